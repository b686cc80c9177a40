package faserip

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
	"knockback/rules/internal/words"
)

var modes = []*table.Mode{table.Flight, table.Running, table.Swimming}

// speed is in areas.
func (s *Sheet) speed(m *table.Mode) int {
	switch m {
	case table.Flight:
		return s.Flight
	case table.Swimming:
		return s.Swimming
	}
	return s.Running
}

func (f *Fight) areas(cells int) int { return cells / f.Scene.Area }

// halfSpeed is in cells: all that someone has who does anything but move or charge.
func (f *Fight) halfSpeed(c *Character, m *table.Mode) int { return (c.speed(m)*f.Scene.Area + 1) / 2 }

func (f *Fight) modeFor(c *Character, cmd *syntax.Command) *table.Mode {
	if by, named := cmd.Key("by"); named {
		return table.ModeNamed(modes, by.Text)
	}
	return f.UsualMode(c.Counter)
}

// checkMobile refuses a move to the prone, the carried and the held.
func (f *Fight) checkMobile(c *Character) error {
	switch {
	case c.pinned():
		return checkUnpinned(c)
	case c.Is(table.Grabbed) && !f.outmatchesHolder(c):
		return refuse.Cannot("%s is in a partial hold, where only the stronger can move: escape first.", c.Name)
	case c.Rides > 0:
		return refuse.Cannot("%s is being carried, and must get down first.", c.Name)
	case c.Is(table.Prone):
		return refuse.Cannot("%s is prone, and must stand up first.", c.Name)
	}
	return nil
}

// Gait says how the mover of a move command may move.
func (f *Fight) Gait(counter *table.Counter, move *syntax.Command, fresh bool) (table.Gait, error) {
	c := f.of(counter)
	if fresh {
		c.freshAction()
	} else if err := refuse.First(f.checkReady(c), f.checkMobile(c)); err != nil {
		return table.Gait{}, err
	}
	gait, err := f.gait(c, f.modeFor(c, move))
	if f.checkMobile(c) != nil {
		gait.Allowed = 0
	}
	return gait, err
}

func (f *Fight) gait(c *Character, m *table.Mode) (table.Gait, error) {
	if c.speed(m) == 0 {
		return table.Gait{}, refuse.Cannot("%s has no %s.", c.Name, m.Name)
	}
	rate := c.speed(m) * f.Scene.Area
	gait := table.Gait{Mode: m, Rate: rate, Combat: rate, Allowed: rate, Half: f.halfSpeed(c, m), ClimbCost: f.Movement.ClimbCost}
	if m == table.Flight {
		gait.Steering = path.Steering{Swing: f.Movement.SharpestTurn * len(f.Board.Grid.Headings()) / 360}
	}
	if c.Mode == m.Name {
		gait.SoFar = c.Path
	}
	switch {
	case c.Mode != "" && c.Mode != m.Name:
		gait.Allowed, gait.NoTime = 0, fmt.Sprintf("%s has moved by %s, and has one way of moving in a round", c.Name, c.Mode)
	case c.Busy:
		gait.Allowed, gait.NoTime = gait.Half, fmt.Sprintf("%s has done more than move, and so has half the speed", c.Name)
	}
	return gait, nil
}

func (f *Fight) move(cmd *syntax.Command) error {
	c := f.who(cmd)
	gait, err := f.Gait(c.Counter, cmd, false)
	if err != nil {
		return err
	}
	return f.moveLeg(c, gait, move.OrderOf(c.Counter, cmd))
}

func (f *Fight) moveLeg(c *Character, gait table.Gait, order move.Order) error {
	leg, err := move.Plan(f.Table, c.Counter, gait, order)
	leaves := "leaves any action"
	if leg.Full() {
		leaves = "leaves only a charge"
	}
	f.Foresee(func(p *table.Foresight) {
		if p.Route == nil {
			return
		}
		areas := words.Plural(f.areas(leg.Path.Cost), "area")
		p.Route.Summary = fmt.Sprintf("%s %s · %s · %s", f.Length(leg.Path.Cost), gait.Name, areas, leaves)
		if p.Title == "" {
			p.Entitle(p.Route.Summary, "")
		}
	})
	if err != nil {
		return err
	}
	f.begin(c)
	from := leg.From.Cell
	for leg = range move.Stretches(f.Table, c.Counter, leg, func() (table.Gait, error) { return f.goOn(c, gait.Mode) }) {
		f.travel(c, leg)
	}
	// Whatever a trigger did to the mover has brought its own fall.
	if !leg.Paused {
		f.fall(c, c.At != from)
	}
	f.loosen()
	return nil
}

func (f *Fight) travel(c *Character, leg *move.Leg) {
	action := "half"
	if leg.Full() {
		action = "full"
	}
	if c.Mode != leg.Gait.Name {
		c.Earlier += c.Path.Cost
	}
	c.Diving = leg.To.Altitude < leg.From.Altitude
	move.Travel(f.Table, c.Counter, leg, action)
	c.Cease(table.Flying)
	if leg.Gait.Mode == table.Flight {
		c.Become(table.Flying)
	}
	for _, cell := range leg.Cells[1:] {
		f.burn(c, board.Place{Cell: cell, Altitude: leg.Altitude})
	}
}

// goOn says how someone whose move a trigger has interrupted may finish it.
func (f *Fight) goOn(c *Character, m *table.Mode) (table.Gait, error) {
	if !c.able() {
		return table.Gait{}, refuse.Cannot("%s is in no state to go on.", c.Name)
	}
	gait, err := f.gait(c, m)
	return gait, refuse.First(f.checkMobile(c), err)
}

// checkHalfSpeed refuses anything but moving or charging to someone who has gone too far.
func (f *Fight) checkHalfSpeed(c *Character, what string) error {
	if m := table.ModeNamed(modes, c.Mode); m != nil && c.Path.Cost > f.halfSpeed(c, m) {
		return refuse.NoTime("%s allows half the speed, %s, and %s has moved %s. Only a charge is left.",
			what, f.Length(f.halfSpeed(c, m)), c.Name, f.Length(c.Path.Cost))
	}
	return nil
}

// checkTime refuses what is neither a move nor an attack, if the action has no room left for it.
func (f *Fight) checkTime(c *Character, what string) error {
	if c.Escaped != white {
		return f.Unless(justEscaped(c))
	}
	return f.Unless(f.checkHalfSpeed(c, what))
}

func (f *Fight) checkAttackTime(c *Character, a *Attack) error {
	switch {
	case c.Escaped == yellow:
		return f.Unless(justEscaped(c))
	case a.Kind == charge:
		return nil
	}
	return f.Unless(f.checkHalfSpeed(c, "An attack"))
}

// busy does something that halves the speed but does not finish the action.
func (f *Fight) busy(c *Character, what string) error {
	if err := f.checkTime(c, what); err != nil {
		return err
	}
	f.begin(c)
	c.Busy = true
	return nil
}

func (f *Fight) stand(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := f.checkActs(c); err != nil {
		return err
	}
	if !c.Is(table.Prone) {
		return refuse.Cannot("%s is not prone.", c.Name)
	}
	if err := f.busy(c, "Standing up"); err != nil || !c.able() {
		return err
	}
	c.Cease(table.Prone)
	f.Note(event.Stood, c, "%s stands up.", c).Public()
	f.Because(f.Explain("prone"))
	return nil
}

func (f *Fight) useDoor(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := f.checkActs(c); err != nil {
		return err
	}
	return f.UseDoor(c.Counter, cmd, func() error { return f.busy(c, "A door") })
}

func (f *Fight) land(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := f.checkActs(c); err != nil {
		return err
	}
	if err := f.Land(c.Counter); err != nil {
		return err
	}
	f.fall(c, true)
	return nil
}
