// Package movement says how far a character may go, and moves them.
package movement

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/hold"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/door"
	"knockback/rules/internal/table/move"
	"knockback/rules/internal/words"
)

// Move carries out a move command.
func Move(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	return move.Legs(f.Table, c.Counter, cmd,
		func() (table.Gait, error) { return GaitFor(f, c.Counter, cmd, false) },
		func(gait table.Gait, order move.Order) error { return Leg(f, c, gait, order) })
}

func travel(f *fight.Fight, c *fight.Character, leg *move.Leg) {
	action := "half"
	if leg.Full() {
		action = "full"
	}
	if c.Mode != leg.Gait.Name {
		c.Earlier += c.Path.Cost
	}
	c.Diving = leg.To.Altitude < leg.From.Altitude && leg.Gait.Dives
	move.Travel(f.Table, c.Counter, leg, action)
	c.Cease(table.Flying)
	if leg.Gait.Mode == table.Flight {
		c.Become(table.Flying)
	}
	for _, p := range leg.Way[1:] {
		harm.Burn(f, c, p)
	}
}

// Stand gets a prone character up, which halves the speed.
func Stand(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := turn.CheckActs(f, c); err != nil {
		return err
	}
	if !c.Is(table.Prone) {
		return refuse.Cannot("%s is not prone.", c.Name)
	}
	if err := turn.Busy(f, c, "Standing up"); err != nil || !c.Able() {
		return err
	}
	c.Cease(table.Prone)
	f.Note(event.Stood, c, "%s stands up.", c).Public()
	f.Because(f.Explain("prone"))
	return nil
}

// UseDoor opens or closes one, which halves the speed.
func UseDoor(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := turn.CheckActs(f, c); err != nil {
		return err
	}
	return door.Use(f.Table, c.Counter, cmd, func() error { return turn.Busy(f, c, "A door") })
}

// Land ends a flight.
func Land(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := turn.CheckActs(f, c); err != nil {
		return err
	}
	if err := move.Land(f.Table, c.Counter); err != nil {
		return err
	}
	harm.Fall(f, c, true)
	return nil
}

// Leg plans one leg of a move, and makes it.
func Leg(f *fight.Fight, c *fight.Character, gait table.Gait, order move.Order) error {
	leg, err := move.Plan(f.Table, c.Counter, gait, order)
	leaves := "leaves any action"
	if leg.Full() {
		leaves = "leaves only a charge"
	}
	f.Foresee(func(p *table.Foresight) {
		if p.Route == nil {
			return
		}
		areas := words.Plural(f.Areas(leg.Path.Cost), "area")
		p.Route.Summary = fmt.Sprintf("%s %s · %s · %s", f.Length(leg.Path.Cost), gait.Name, areas, leaves)
		if p.Title == "" {
			p.Entitle(p.Route.Summary, "")
		}
	})
	if err != nil {
		return err
	}
	turn.Begin(f, c)
	// A preview goes on, to show the move that the fire under the mover would prevent.
	if !c.Able() && !f.Trying() {
		return nil
	}
	from := leg.From.Cell
	resumed := func() (table.Gait, error) { return goOn(f, c, gait.Mode) }
	for leg = range move.Stretches(f.Table, c.Counter, leg, resumed) {
		travel(f, c, leg)
	}
	// Whatever a trigger did to the mover has brought its own fall.
	if !leg.Paused && !f.OnAWall(c.Counter) {
		harm.Fall(f, c, c.At != from)
	}
	hold.Loosen(f)
	return nil
}
