// Package guard has Dodge, Block, Dive for Cover and rolling with a blow, in one's phase or by aborting.
package guard

import (
	"cmp"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/move"
	"knockback/rules/internal/table/space"
	"knockback/rules/internal/words"
)

// Defend is a Dodge, a Block or a Dive for Cover, in one's own phase or by aborting.
func Defend(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	defence, _ := cmd.Usage.Verb.Defence()
	return Take(f, c, defence, c.Sheet.Attack(cmd.Text("with")), cmd)
}

// Take carries a defence out. If art is not nil, it is the martial manoeuvre to do it with.
func Take(
	f *fight.Fight, c *fight.Character, defence command.Verb, art *sheet.Attack, cmd *syntax.Command,
) error {
	_, aborts := cmd.Usage.Verb.Defence()
	var dive *move.Leg
	var may, time, way error
	if aborts {
		may = CheckAbort(f, c)
	} else {
		halves := phase.HalvesFor(c, cmp.Or(art, &sheet.Punch))
		may, time = f.CheckReady(c), phase.CheckTime(f, c, halves, "A "+words.Capital(string(defence)))
	}
	if defence == command.Dive {
		dive, way = planDive(f, c, cmd.Args[1].Place(c.Altitude))
	}
	if art != nil && art.Kind != string(defence) {
		way = refuse.Cannot("%s is not a %s.", art.Name, defence)
	}
	bill := BillFor(f.Edition, defence, art)
	if art != nil && aborts && art.Time != "" {
		time = refuse.Cannot("%s takes a whole phase, so nobody can abort to it.", art.Name)
	}
	if err := refuse.First(may, way, bill.Check(c), time); err != nil {
		return err
	}
	held := f.Ready(c)
	if aborts {
		abort(f, c)
	}
	f.Acts(c)
	c.LowerGuard()
	if art == nil || limit.Activates(f, c, art.Name, &art.Limits) {
		raise(f, c, defence, art, dive)
	} else {
		limit.Fizzle(f, c, art.Name)
	}
	bill.Pay(f, c, "A plain Dodge or Block may cost END, and a martial one only if its sheet says so.")
	if held {
		phase.Finish(f, c)
	}
	return nil
}

// Roll is the defence of rolling with a blow.
const Roll command.Verb = "roll"

// raise puts a defence up.
func raise(f *fight.Fight, c *fight.Character, defence command.Verb, art *sheet.Attack, dive *move.Leg) {
	if art != nil {
		c.ManeuverDCV, c.BlockOCV, c.BlockWith = art.DCV, art.OCV, art.Name
		if defence == command.Dodge {
			c.ManeuverDCV -= f.Maneuvers.Dodge.DCV
		}
	}
	switch defence {
	case Roll:
		c.Rolling, c.ManeuverDCV = true, -2
		f.Announce(c, "Rolling", "%s is ready to roll with a blow.", c).Public()
	case command.Dodge:
		c.Become(table.Dodging)
		f.Announce(c, "Dodging", "%s dodges: DCV %d.", c, blow.DCV(f, nil, c).Total()).PublicAs("%s dodges.", c)
	case command.Block:
		c.Become(table.Blocking)
		f.Announce(c, "Blocking", "%s is ready to block.", c).Public()
	default:
		diveFor(f, c, dive)
	}
}

// CheckAbort refuses someone who cannot give up a phase to defend out of turn.
func CheckAbort(f *fight.Fight, c *fight.Character) error {
	switch {
	case c.Vehicle:
		return fight.NoPhase(c)
	case f.Timing.Actor == c.ID && !f.FreePlay:
		return refuse.Cannot("It is %s's own phase: dodge, block or dive without aborting.", c.Name)
	case c.Is(table.Unconscious):
		return refuse.Cannot("%s is unconscious.", c.Name)
	case c.Is(table.Stunned):
		return refuse.Cannot("%s is Stunned, and cannot abort.", c.Name)
	case c.ActedAt == f.Moment():
		return refuse.Cannot("%s has already acted in segment %d, and cannot abort until the next.", c.Name, f.Segment)
	case c.Is(table.Aborted) && !c.Is(table.Holding):
		return refuse.Cannot("%s has already given up the next phase.", c.Name)
	case c.Delayed != nil && !c.Done && c.HasPhase(f.Turn, f.Segment):
		return refuse.Cannot("%s's next phase is already spent on the %s.", c.Name, c.Delayed.Title())
	}
	return nil
}

// abort pays for a defence out of turn, with a held phase or else the next.
func abort(f *fight.Fight, c *fight.Character) {
	if c.Is(table.Holding) {
		f.Note(event.Aborted, c, "%s aborts, with the held phase.", c).Public()
	} else {
		c.Become(table.Aborted)
		f.Note(event.Aborted, c, "%s aborts, giving up the next phase.", c).Public()
	}
	f.Because(f.Explain("aborted"))
	wound.Spoil(f, c, "forced to abort")
}

// planDive finds the way to a cell within a half move. It needs no turning room, and is no part of the phase's path.
func planDive(f *fight.Fight, c *fight.Character, to board.Place) (*move.Leg, error) {
	if err := pace.CheckFree(c); err != nil {
		return nil, err
	}
	m := pace.UsualMode(f, c)
	_, half := pace.Rate(f, c, m, pace.Pace{})
	diving := &table.Mode{Name: "diving", Verb: "dive", Footing: m.Footing, Dives: m.Dives}
	gait := table.Gait{Mode: diving, Rate: half, Half: half, Allowed: half}
	return move.Plan(f.Table, c.Counter, gait, move.To(to))
}

// ToDive is what the roll to dive so many cells needs.
func ToDive(c *fight.Character, cells int) event.Terms {
	return check.CharacteristicRoll(c.DEX, "DEX").Add(-cells, "distance")
}

func diveFor(f *fight.Fight, c *fight.Character, leg *move.Leg) {
	var met *table.Counter
	needs := ToDive(c, leg.Path.Cost)
	if check.Roll(f, c, check.Test{Name: dice.PlainRoll, Kind: "dive", Purpose: "to dive for cover", Needs: needs}) {
		leg, met = move.ShortOfUnseen(f.Table, c.Counter, leg)
	} else {
		leg = nil
	}
	if leg != nil {
		space.Put(f.Table, c.Counter, leg.To)
		f.Note(event.Dived, c, "%s dives to %s.", c, c.At).Public()
		f.Cue(table.CueOf(event.Leap, c.Name, leg.Way...))
	} else {
		f.Note(event.Dived, c, "%s sprawls at %s.", c, c.At).Public()
	}
	f.Because("A Dive for Cover is a DEX roll at −1 for each cell. " +
		"The diver ends prone, there or, on a failure, where they stood.")
	move.Discover(f.Table, c.Counter, met)
	flying := c.Is(table.Flying)
	fall.Prone(f.Table, c.Counter)
	wound.SufferTerrain(f, c, c.Footprint())
	wound.Fall(f, c, flying)
}

// BillFor is the cost of a defence, which is a plain one if art is nil.
func BillFor(e *edition.Edition, defence command.Verb, art *sheet.Attack) limit.Bill {
	switch {
	case art != nil:
		return limit.Bill{Uses: []limit.Use{limit.OfAttack(art, max(0, art.END))}}
	case defence == command.Dodge, defence == command.Block:
		return limit.Bill{Effort: event.Terms{}.Add(e.Effort.DefenseEND, "for a "+words.Capital(string(defence)))}
	}
	return limit.Bill{}
}
