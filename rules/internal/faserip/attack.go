package faserip

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/command"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

// A blow is one attack, as declared.
type blow struct {
	Attack
	by *Character
	// target is nil for a blow at a wall.
	target *Character
	table.Aim
	modifier int
	// most is the greatest result that the attacker will take.
	most color
	// veer is −1 for left and 1 for right.
	veer   int
	toward []grid.Heading
}

func (f *Fight) declare(c *Character, cmd *command.Command) (*blow, error) {
	b := &blow{Attack: Attack{Name: "Punch", Kind: blunt, Rank: c.Strength}, by: c, modifier: cmd.Number("modifier")}
	with, armed := cmd.Key("with")
	if armed {
		b.Attack = *c.Sheet.attack(with.Text)
	}
	if scenario.Fold(cmd.Text("maneuver")) == charge {
		if b.Attack = c.charge(); armed {
			return b, table.Cannot.Refuse("A charge is made with the body, not with %s.", with.Text)
		}
	}
	if power, lowered := cmd.Key("power"); lowered {
		b.Rank = min(b.Rank, power.Number)
	}
	b.most = cmp.Or(map[string]color{hit: green, slam: yellow}[cmd.Text("effect")], red)
	b.veer = map[string]int{"left": -1, "right": 1}[cmd.Text("veer")]
	toward, _ := cmd.Key("toward")
	b.toward = toward.Steps

	var err error
	switch b.Aim, err = f.AimAt(c.Counter, cmd.Args[1]); {
	case err != nil:
		return b, err
	case b.Target == c.ID:
		return b, table.Cannot.Refuse("%s cannot be their own target.", c.Name)
	case b.Target != table.Nobody:
		b.target = f.All[b.Target]
	case b.Step == nil:
		return b, table.Cannot.Refuse("Aim %s at a character or a wall, not at a cell.", b.Name)
	}
	return b, nil
}

// charge is the attack that a body makes, before its speed is added.
func (s *Sheet) charge() Attack {
	return Attack{Name: "Charge", Kind: charge, Rank: max(s.Endurance, s.Armor)}
}

func (f *Fight) attack(cmd *command.Command) error {
	c := f.who(cmd)
	if err := f.checkReady(c); err != nil {
		return err
	}
	b, err := f.declare(c, cmd)
	if err != nil {
		return err
	}
	if f.Preview != nil {
		f.Preview.Title = fmt.Sprintf("%s → %s · %s", c.Name, f.NameOf(b.Aim), b.Name)
	}
	if _, asked := cmd.Key("runup"); asked {
		if err := f.runUp(b, cmd); err != nil || !c.able() && f.Preview == nil {
			return err
		}
	}
	if err := f.checkBlow(b); err != nil {
		return err
	}
	if f.Preview != nil {
		f.forecast(b)
		return nil
	}
	f.Credit(c.Counter)
	defer f.Credit(nil)
	if f.begin(c); b.ranged() {
		f.ShootThrough(c.Counter, b.At)
	}
	switch {
	case !c.able():
	case b.target != nil:
		f.strike(b)
	case b.Kind == charge:
		f.ram(b)
	default:
		f.batter(b)
	}
	f.finish(c)
	return nil
}

// within reports whether the attacker could strike by hand from a place.
func (f *Fight) within(p board.Place, b *blow) bool {
	return f.Beside(p, b.Aim) || b.Kind != charge && slices.Contains(b.by.MissedBy, b.Target)
}

func (f *Fight) runUp(b *blow, cmd *command.Command) error {
	c, least := b.by, 0
	if b.Kind == charge {
		least = f.Charge.LeastAreas * f.Scene.Area
	}
	via, _ := cmd.Key("via")
	if len(via.Cells) == 0 && (b.ranged() || f.within(c.Place(), b) && c.Path.Cost >= least) {
		return nil
	}
	gait, err := f.gait(c, f.modeFor(c, cmd))
	if err = table.First(checkUpright(c), err); err != nil {
		return err
	}
	order, err := f.RunUp(c.Counter, gait, table.Approach{Aim: b.Aim, Via: via.Cells, Least: least, Ranged: b.ranged()})
	if err != nil {
		return err
	}
	return f.moveLeg(c, gait, order)
}

func (f *Fight) checkBlow(b *blow) error {
	c := b.by
	var windows, time error
	if b.ranged() {
		windows = f.CheckWindows(c.Place(), b.At)
	}
	if b.Kind != charge {
		time = f.checkHalfSpeed(c, "An attack")
	}
	switch err, away := table.First(windows, time), f.rangeOf(b); {
	case err != nil:
		return err
	case b.ranged() && away > b.Range:
		return table.OutOfReach.Refuse("%s reaches %s, and %s is %s away.", b.Name, table.Plural(b.Range, "area"), f.NameOf(b.Aim), table.Plural(away, "area"))
	case b.ranged():
		return f.CheckSight(c.Counter, b.Aim)
	case !f.within(c.Place(), b):
		return f.NotBeside(c.Counter, b.Aim, b.Name)
	case b.Kind == charge && f.areas(c.Path.Cost) < f.Charge.LeastAreas:
		return table.OutOfReach.Refuse("A charge needs a run-up of %s, which is %s; %s has moved %s.",
			table.Plural(f.Charge.LeastAreas, "area"), f.Length(f.Charge.LeastAreas*f.Scene.Area), c.Name, f.Length(c.Path.Cost))
	}
	return nil
}

func (f *Fight) rangeOf(b *blow) int { return f.areas(f.Board.Distance(b.by.Place(), b.At)) }

// toHit gives the ability that a blow is rolled on, and its column shifts.
func (f *Fight) toHit(b *blow) (ability string, shifts event.Terms) {
	switch ability = "agility"; b.Kind {
	case charge:
		ability, shifts = "endurance", shifts.Add(min(f.areas(b.by.Path.Cost), f.Charge.MostShift), "run-up")
	case shooting:
		shifts = shifts.AddIf(true, -f.rangeOf(b), "range")
	case energy, force:
		shifts = shifts.AddIf(true, -max(0, f.rangeOf(b)-f.rankOf(b.Rank).Range), "range")
	default:
		ability = "fighting"
	}
	dodged := b.target.Is(table.Dodging) && (b.ranged() || b.Kind == charge)
	return ability, shifts.AddIf(dodged, b.target.Dodge, "dodge").AddIf(true, b.modifier, "GM's modifier")
}

// featOf is the roll to hit, with the results that the attacker will take.
func (f *Fight) featOf(b *blow) feat {
	ability, shifts := f.toHit(b)
	ft := feat{name: "hit", purpose: "to hit " + b.target.Name, column: f.column(*b.by.ability(ability), shifts.Total())}
	for c := range ft.results {
		ft.results[c] = attackResults[b.Kind][min(color(c), b.most)]
	}
	return ft
}

func (f *Fight) rollToHit(b *blow) string {
	c, ft := b.by, f.featOf(b)
	roll := f.rollD100(c, &ft)
	outcome := ft.column.color(roll.Total)
	f.Tell(func() event.Event {
		ability, shifts := f.toHit(b)
		e := event.Event{
			Type: "attack", Who: c.Name, Rolls: ft.shown(roll),
			Text: fmt.Sprintf("%s attacks %s with %s: %d on %s is %s. %s.", c.Name, b.target.Name, b.Name, roll.Total, ft.column.name, outcome, table.Capital(ft.results[outcome])),
			Rule: fmt.Sprintf("This is d100 on %s, %s, after column shifts. White misses.", table.Capital(ability), f.written(*c.ability(ability))),
			Fields: table.Fields(struct {
				Target string `json:"target"`
				Rank   string `json:"rank"`
				Rolled int    `json:"rolled"`
				Color  string `json:"color"`
				Result string `json:"result"`
			}{b.target.Name, ft.column.name, roll.Total, outcome.String(), ft.results[outcome]}),
		}
		if len(shifts) > 0 {
			e.Sums = []event.Sum{{Label: "Column shifts", Terms: shifts}}
		}
		return e
	})
	f.CueAttack(c.Counter, b.Aim, b.ranged())
	if outcome == white {
		f.Cue(event.Cue{Motion: event.Say, Who: b.target.Name, Label: "Miss"})
	}
	return ft.results[outcome]
}

// strike resolves a blow at a character.
func (f *Fight) strike(b *blow) {
	result := f.rollToHit(b)
	if result == miss {
		if b.Kind == charge {
			f.overrun(b)
		}
		return
	}
	line := f.slamLine(b)
	f.hurt(b.target, "attack", b.Kind, f.wound(b))
	if rebound := f.rebound(b); rebound != nil {
		f.hurt(b.by, "recoil", charge, rebound)
	}
	if f.tells(b) {
		switch result {
		case slam:
			f.slam(b.target, f.endure(b.target, slam, slamResults), b.by, line)
		case stun:
			f.stun(b.target, f.endure(b.target, stun, stunResults))
		case kill:
			f.killCheck(b.target, b.Kind)
		}
	}
	f.topple(b.target)
	f.topple(b.by)
}

// batter resolves a blow at a wall, which breaks if the damage is more than its strength.
func (f *Fight) batter(b *blow) {
	wall, stands := f.Board.Obstacle(b.Step[0], b.Step[1], 0)
	if !stands {
		return
	}
	outcome, motion := "holds", event.Thud
	if b.Rank > wall.Toughness {
		outcome, motion = "breaks", event.Burst
		f.Break(wall.Sections)
	}
	f.Note("wall", b.by.Counter, "%s hits %s with %s for %d, and it %s.", b.by.Name, f.WallName(wall.Toughest), b.Name, b.Rank, outcome)
	f.Because("An attack on a wall needs no roll, and breaks it if the damage is more than its strength.")
	f.CueAttack(b.by.Counter, b.Aim, b.ranged())
	f.Cue(event.Cue{Motion: motion, Sections: wall.Sections, Path: b.Step})
}
