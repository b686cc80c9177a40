package hero

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
	"knockback/rules/internal/words"
)

// defend is a Dodge, a Block or a Dive for Cover, in one's own phase or by aborting.
func (f *Fight) defend(cmd *syntax.Command) error {
	c := f.who(cmd)
	defence, _ := cmd.Usage.Verb.Defence()
	return f.takeDefence(c, defence, c.Sheet.attack(cmd.Text("with")), cmd)
}

// takeDefence carries a defence out. If art is not nil, it is the martial manoeuvre to do it with.
func (f *Fight) takeDefence(c *Character, defence command.Verb, art *Attack, cmd *syntax.Command) error {
	_, aborts := cmd.Usage.Verb.Defence()
	var dive *move.Leg
	var may, time, way error
	if aborts {
		may = f.checkAbort(c)
	} else {
		may, time = f.checkReady(c), f.checkTime(c, 1, "A "+words.Capital(string(defence)))
	}
	if defence == command.Dive {
		dive, way = f.planDive(c, cmd.Args[1].Cells[0])
	}
	if art != nil && art.Kind != string(defence) {
		way = refuse.Cannot("%s is not a %s.", art.Name, defence)
	}
	if err := refuse.First(may, way, time); err != nil {
		return err
	}
	held := f.ready(c)
	if aborts {
		f.abort(c)
	}
	f.acts(c)
	c.ManeuverDCV, c.Blocks, c.BlockOCV = 0, 0, 0
	if art != nil {
		c.ManeuverDCV, c.BlockOCV = art.DCV, art.OCV
		if defence == command.Dodge {
			c.ManeuverDCV -= f.Maneuvers.Dodge.DCV
		}
	}
	c.Cease(table.Dodging | table.Blocking)
	switch defence {
	case command.Dodge:
		c.Become(table.Dodging)
		f.Announce(c, "Dodging", "%s dodges: DCV %d.", c, f.dcv(nil, c).Total()).PublicAs("%s dodges.", c)
	case command.Block:
		c.Become(table.Blocking)
		f.Announce(c, "Blocking", "%s is ready to block.", c).Public()
	default:
		f.dive(c, dive)
	}
	f.spend(c, f.defenceCost(defence, art), "A plain Dodge or Block may cost END, and a martial one only if its sheet says so.")
	if held {
		f.finishPhase(c)
	}
	return nil
}

func (f *Fight) checkAbort(c *Character) error {
	switch {
	case f.timing.Actor == c.ID && !f.FreePlay:
		return refuse.Cannot("It is %s's own phase: dodge, block or dive without aborting.", c.Name)
	case c.Is(table.Unconscious):
		return refuse.Cannot("%s is unconscious.", c.Name)
	case c.Is(table.Stunned):
		return refuse.Cannot("%s is Stunned, and cannot abort.", c.Name)
	case c.ActedAt == f.moment():
		return refuse.Cannot("%s has already acted in segment %d, and cannot abort until the next.", c.Name, f.Segment)
	case c.Is(table.Aborted) && !c.Is(table.Holding):
		return refuse.Cannot("%s has already given up the next phase.", c.Name)
	case c.Delayed != nil && !c.Done && c.hasPhase(f.Turn, f.Segment):
		return refuse.Cannot("%s's next phase is already spent on the %s.", c.Name, c.Delayed.title())
	}
	return nil
}

// abort pays for a defence out of turn, with a held phase or else the next.
func (f *Fight) abort(c *Character) {
	if c.Is(table.Holding) {
		f.Note(event.Aborted, c, "%s aborts, with the held phase.", c).Public()
	} else {
		c.Become(table.Aborted)
		f.Note(event.Aborted, c, "%s aborts, giving up the next phase.", c).Public()
	}
	f.Because(f.Explain("aborted"))
	f.spoil(c, "forced to abort")
}

// planDive finds the way to a cell within a half move. It needs no turning room, and is no part of the phase's path.
func (f *Fight) planDive(c *Character, to grid.Cell) (*move.Leg, error) {
	if err := f.checkFree(c); err != nil {
		return nil, err
	}
	m := f.usualMode(c)
	_, half := f.rate(c, m, pace{})
	diving := &table.Mode{Name: "diving", Verb: "dive", Footing: m.Footing, Dives: m.Dives}
	gait := table.Gait{Mode: diving, Rate: half, Half: half, Allowed: half}
	return move.Plan(f.Table, c.Counter, gait, move.Order{Cells: []grid.Cell{to}, Altitude: c.Altitude})
}

func (f *Fight) dive(c *Character, leg *move.Leg) {
	var met *table.Counter
	needs := characteristicRoll(c.DEX, "DEX").Add(-leg.Path.Cost, "distance")
	if f.roll(c, test{name: dice.PlainRoll, kind: "dive", purpose: "to dive for cover", needs: needs}) {
		leg, met = move.ShortOfUnseen(f.Table, c.Counter, leg)
	} else {
		leg = nil
	}
	if leg != nil {
		f.Put(c.Counter, leg.To)
		f.Note(event.Dived, c, "%s dives to %s.", c, c.At).Public()
		f.Cue(event.Cue{Motion: event.Leap, Who: c.Name, Path: leg.Cells})
	} else {
		f.Note(event.Dived, c, "%s sprawls at %s.", c, c.At).Public()
	}
	f.Because("A Dive for Cover is a DEX roll at −1 for each cell. The diver ends prone, there or, on a failure, where they stood.")
	move.Discover(f.Table, c.Counter, met)
	flying := c.Is(table.Flying)
	c.Floor()
	f.sufferTerrain(c, c.Place())
	f.fall(c, flying)
}

// blocks lets a blocker try to stop a blow, and reports whether they did.
func (f *Fight) blocks(c *Character, b *Blow) bool {
	needs, may := f.toBlock(c, b)
	if !may {
		return false
	}
	target := f.All[b.Target]
	if !f.roll(target, test{name: dice.BlockRoll, kind: "block", purpose: "to block " + c.Name, needs: needs, other: c.Counter}) {
		target.Cease(table.Blocking)
		return false
	}
	target.Blocks++
	if parry := (Parry{Blocker: target.ID, Attacker: c.ID}); f.Time.BlockerActsFirst && !slices.Contains(f.Parries, parry) {
		f.Parries = append(slices.Clip(f.Parries), parry)
	}
	f.CueAttack(c.Counter, b.Aim, !byHand(&b.Attack))
	f.Cue(event.Cue{Motion: event.Say, Who: target.Name, Label: "Blocked"})
	return true
}

func (e *Edition) defenceCost(defence command.Verb, art *Attack) event.Terms {
	switch {
	case art != nil:
		return event.Terms{}.Add(max(0, art.END), "for "+art.Name)
	case defence == command.Dodge, defence == command.Block:
		return event.Terms{}.Add(e.Effort.DefenseEND, "for a "+words.Capital(string(defence)))
	}
	return nil
}
