// Package attack is the attack command: it declares a blow, judges it, runs up, pays, and hands it to its shape.
package attack

import (
	"fmt"
	"slices"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/shape"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/guard"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/throw"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/parse"
)

// Command declares a blow, pays for it, and lands it or sets it going.
func Command(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := f.CheckReady(c); err != nil {
		return err
	}
	b, e := blow.Declare(f, c, cmd)
	if effect.Of(&b.Attack).Guards {
		return guard.Take(f, c, command.Verb(b.Kind), &b.Attack, cmd)
	}
	return launch(f, c, b, e, cmd, aim(f, c, b, cmd))
}

// launch judges a blow that has been aimed, or whose aim has been refused, and carries it out.
func launch(f *fight.Fight, c *fight.Character, b *fight.Blow, e blow.Effort, cmd *syntax.Command, aimed error) error {
	base, cost, err := blow.Power(f, c, b, e)
	if b.Rams && e.Push > 0 {
		err = refuse.Cannot("A vehicle cannot be pushed.")
	}
	bill := blow.Bill(f, c, b, cost)
	err = refuse.First(aimed, f.CheckPush(e.Push), err, checkBlow(b), checkChoices(f, c, b, base, cmd), CheckSolid(c, b), bill.Check(c))
	if err != nil {
		return err
	}
	if linked := c.Attack(b.Linked); linked != nil {
		b.Along = []sheet.Attack{blow.Ready(f, c, linked, b.At)}
	}
	if cmd.Text("then") == "squeeze" {
		squeeze := sheet.Attack{Kind: sheet.Normal, STR: b.Force, Ranged: b.Ranged, NoKnockback: true}
		b.Along = []sheet.Attack{blow.Ready(f, c, &squeeze, b.At)}
	}
	b.Dice = blow.Dice(f, c, b, base)
	f.Foresee(func(p *table.Foresight) { shape.PreviewTitle(f, p, c, b) })
	if _, asked := cmd.Key("runup"); asked {
		interruptions := f.Interruptions
		if err := runUp(f, c, b, cmd); err != nil {
			return err
		}
		if !f.Trying() && foiled(f, c, b, interruptions) {
			return nil
		}
	}
	if b.Maneuver.Moving() {
		b.Velocity = pace.Velocity(f, c)
	}
	b.Dice = blow.Dice(f, c, b, base)
	f.Foresee(func(p *table.Foresight) { shape.PreviewTitle(f, p, c, b) })
	for _, each := range b.Each() {
		err = refuse.First(CheckMuffled(f, c, each), CheckWindows(f, c, each), CheckTime(f, c, b), f.Unless(CheckRange(f, c, each)))
		if err != nil {
			return err
		}
	}
	if unlinkMuffled(f, c, b) {
		bill = blow.Bill(f, c, b, cost)
	}
	f.Perform(assault{f, c, b, bill})
	return nil
}

// unlinkMuffled lets a blow go without its linked attack, if the terrain stops only that, and reports whether it did.
func unlinkMuffled(f *fight.Fight, c *fight.Character, b *fight.Blow) bool {
	muffled := func(each *fight.Blow) bool { return CheckMuffled(f, c, each.With(b.Along[0])) != nil }
	if b.Linked == "" || len(b.Along) == 0 || !slices.ContainsFunc(b.Each(), muffled) {
		return false
	}
	const stopped = "The terrain stops %s, so %s goes alone"
	f.Foresee(func(p *table.Foresight) { p.Note(table.ActorsSheet, fmt.Sprintf(stopped, b.Linked, b.Name)) })
	f.Note(event.Power, c, stopped+".", b.Linked, b.Name).Private()
	b.Linked, b.Along = "", nil
	return true
}

// An assault is a legal attack, and its cost.
type assault struct {
	f    *fight.Fight
	c    *fight.Character
	b    *fight.Blow
	bill limit.Bill
}

func (a assault) Foresee(p *table.Foresight) {
	shape.Forecast(a.f, p, a.c, a.b, a.bill, func() {
		if a.b.Throws {
			throw.ForeseeAtOnce(a.f, p, a.c, a.b)
		}
	})
}

func (a assault) Do() {
	f, c, b := a.f, a.c, a.b
	_, c.ManeuverDCV = blow.ManeuverCV(f.Edition, b)
	c.Fought, c.Helps = true, nil
	f.Acts(c)
	a.bill.Pay(f, c, payRule)
	c.Stance.Multiple = c.Stance.Multiple || len(b.Also) > 0
	switch {
	case !activates(f, c, b):
	case f.Late(b):
		windUp(f, c, b)
	default:
		land(f, c, b)
	}
	if slices.ContainsFunc(b.Each(), func(each *fight.Blow) bool { return f.NameOf(each.Aim) != c.SetOn.Target }) {
		c.SetOn = fight.SetOn{}
	}
	c.Phase.Struck = true
	if !b.Maneuver.Moving() {
		phase.Finish(f, c)
	}
}

const payRule = "An attack costs END by the points used, and at least 1. Extra dice from a manoeuvre are free."

// activates makes a blow's activation roll, and that of any attack along with it, which may fail alone.
func activates(f *fight.Fight, c *fight.Character, b *fight.Blow) bool {
	works := func(a sheet.Attack) bool {
		if limit.Activates(f, c, a.Name, &a.Limits) {
			return true
		}
		limit.Fizzle(f, c, a.Name)
		return false
	}
	if !works(b.Attack) {
		return false
	}
	b.Along = slices.DeleteFunc(b.Along, func(a sheet.Attack) bool { return !works(a) })
	return true
}

// land delivers a blow, and throws whoever it has grabbed if that was the plan.
func land(f *fight.Fight, c *fight.Character, b *fight.Blow) {
	seized := c.Phase.Seized
	c.Phase.Seized = false
	shape.Deliver(f, c, b, func() {
		if b.Throws && c.Phase.Seized {
			throw.AtOnce(f, c, b)
		}
	})
	c.Phase.Seized = c.Phase.Seized || seized
}

// aim points a blow at a character, a cell or a wall.
func aim(f *fight.Fight, c *fight.Character, b *fight.Blow, cmd *syntax.Command) error {
	var err error
	b.Aim, err = parse.Aim(f.Table, c.Counter, cmd.Args[1])
	if err != nil {
		return err
	}
	if altitude, given := cmd.Key("altitude"); given && b.Target == table.Nobody && b.Step == nil && b.Area {
		b.At.Altitude = min(cmd.Args[1].Altitude(0, altitude.Number), f.Scene.Ceiling)
	}
	if effect.Of(&b.Attack).Builds != nil && b.Step == nil && b.Target == table.Nobody {
		b.At = f.Board.Surface(b.At)
	}
	// An attack that changes the terrain may be aimed at a cell alone.
	b.Area = b.Area || b.Target == table.Nobody && b.Step == nil && (b.Makes != 0 || b.Clears != 0)
	tangle, _ := cmd.Key("entangle")
	b.AtTangle = b.Target != table.Nobody && (tangle.Yes || b.Target == c.ID && !effect.Of(&b.Attack).Friendly) && !b.Area
	b.To = b.At.Cell
	if to, given := cmd.Key("to"); given && (b.Throws || effect.Of(&b.Attack).Builds != nil) {
		b.To, b.ToAltitude = to.Cells[0], to.Altitude(0, -1)+1
	}
	for _, key := range cmd.Keys {
		if other := f.Named(key.Text); key.Key == "also" {
			b.Also = append(b.Also, table.AimOn(other))
		}
	}
	for _, each := range b.Each() {
		err = refuse.First(err, checkAim(f, c, each))
	}
	return err
}
