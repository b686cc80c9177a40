package movement

import (
	"fmt"

	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// ModeFor is the way of moving that a command asks for, or the usual one.
func ModeFor(f *fight.Fight, c *fight.Character, cmd *syntax.Command) *table.Mode {
	if by, named := cmd.Key("by"); named {
		return table.ModeNamed(sheet.Modes, by.Text)
	}
	return f.UsualMode(c.Counter)
}

// CheckMobile refuses a move to the prone, the carried and the held.
func CheckMobile(f *fight.Fight, c *fight.Character) error {
	switch {
	case c.Pinned():
		return turn.CheckUnpinned(c)
	case c.Is(table.Grabbed) && !outmatchesHolder(f, c):
		return refuse.Cannot("%s is in a partial hold, where only the stronger can move: escape first.", c.Name)
	case c.Rides > 0:
		return refuse.Cannot("%s is being carried, and must get down first.", c.Name)
	case c.Is(table.Prone):
		return refuse.Cannot("%s is prone, and must stand up first.", c.Name)
	}
	return nil
}

func outmatchesHolder(f *fight.Fight, c *fight.Character) bool {
	holder := f.Holder(c)
	return holder != nil && c.Strength > holder.Strength
}

// GaitFor says how the mover of a move command may move.
func GaitFor(f *fight.Fight, counter *table.Counter, move *syntax.Command, fresh bool) (table.Gait, error) {
	c := f.Of(counter)
	if fresh {
		c.FreshAction()
	} else if err := refuse.First(turn.CheckReady(f, c), CheckMobile(f, c)); err != nil {
		return table.Gait{}, err
	}
	gait, err := Gait(f, c, ModeFor(f, c, move))
	if CheckMobile(f, c) != nil {
		gait.Allowed = 0
	}
	return gait, err
}

// Gait says how far a character may still go in a mode.
func Gait(f *fight.Fight, c *fight.Character, m *table.Mode) (table.Gait, error) {
	if c.Speed(m) == 0 {
		return table.Gait{}, refuse.Cannot("%s has no %s.", c.Name, m.Name)
	}
	rate := c.Speed(m) * f.Scene.Area
	gait := table.Gait{
		Mode: m, Rate: rate, Combat: rate, Allowed: rate,
		Half: turn.HalfSpeed(f, c, m), ClimbCost: f.Movement.ClimbCost,
	}
	if m == table.Flight {
		gait.Steering = path.Steering{Swing: f.Movement.SharpestTurn * len(f.Board.Grid.Headings()) / 360}
	}
	if c.Mode == m.Name {
		gait.SoFar = c.Path
	}
	switch {
	case c.Mode != "" && c.Mode != m.Name:
		gait.Allowed = 0
		gait.NoTime = fmt.Sprintf("%s has moved by %s, and has one way of moving in a round", c.Name, c.Mode)
	case c.Busy:
		gait.Allowed = gait.Half
		gait.NoTime = fmt.Sprintf("%s has done more than move, and so has half the speed", c.Name)
	}
	return gait, nil
}

// goOn says how someone whose move a trigger has interrupted may finish it.
func goOn(f *fight.Fight, c *fight.Character, m *table.Mode) (table.Gait, error) {
	if !c.Able() {
		return table.Gait{}, refuse.Cannot("%s is in no state to go on.", c.Name)
	}
	gait, err := Gait(f, c, m)
	return gait, refuse.First(CheckMobile(f, c), err)
}
