package hero

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// throwRange is how far that STR throws that mass.
func throwRange(str, mass int) int { return (str-10)*2/5 - 2*doublings(mass) }

// throwingSTR is that of the grab if there is one, which may be telekinetic.
func (c *Character) throwingSTR(thrown *Character) int {
	if c.Grip == thrown.ID {
		return c.gripSTR()
	}
	return c.STR
}

// throwTarget is the cell to throw at: of a wall's two, the one beyond it.
func (f *Fight) throwTarget(from grid.Cell, target command.Value) grid.Cell {
	to := f.PlaceOf(target).Cell
	if target.Wall && f.Board.Grid.Distance(from, target.Cells[1]) > f.Board.Grid.Distance(from, to) {
		return target.Cells[1]
	}
	return to
}

func (f *Fight) throwTrace(c, thrown *Character, to grid.Cell, furthest int) table.Trace {
	return f.Trace(table.Hurl{
		Who: thrown.Counter, Line: table.Line{From: thrown.At, To: to}, Cells: min(furthest, f.Board.Grid.Distance(thrown.At, to)),
		Passes: func(other *table.Counter) bool { return other == c.Counter || f.passesOver(other) && other.At != to },
		Wall:   func(table.Impact) (bool, int) { return false, 0 },
	})
}

// checkThrow refuses a throw, wherever it is aimed.
func (f *Fight) checkThrow(c, thrown *Character, push int) error {
	var may, near error
	str := c.throwingSTR(thrown) + push
	switch {
	case thrown == c:
		may = table.Cannot.Refuse("%s cannot throw themselves.", c.Name)
	case c.Opposes(thrown.Counter) && c.Grip != thrown.ID && thrown.Rides != c.ID+1:
		may = table.Cannot.Refuse("%s must grab %s before throwing them.", c.Name, thrown.Name)
	case throwRange(str, thrown.Mass) < 1:
		may = table.Cannot.Refuse("STR %d is too little to throw %s, who weighs %d kg.", str, thrown.Name, thrown.Mass)
	case c.Grip != thrown.ID && !f.Board.Adjacent(c.Place(), thrown.Place()):
		near = table.OutOfReach.Refuse("%s must be next to %s to throw them.", c.Name, thrown.Name)
	}
	return table.First(f.checkReady(c), f.checkPush(push), may, f.checkTime(c, 1, "A throw"), f.Unless(near))
}

// throw sends a grabbed enemy or a willing ally toward a target, with no roll to hit.
func (f *Fight) throw(cmd *command.Command) error {
	c, push := f.who(cmd), cmd.Number("push")
	if f.Named(cmd.Args[1].Text) == nil {
		section, _ := f.Object(cmd.Args[1].Text)
		return f.throwObject(c, section, cmd)
	}
	thrown := f.of(f.Named(cmd.Args[1].Text))
	to := f.throwTarget(thrown.At, cmd.Args[2])
	if err := f.checkThrow(c, thrown, push); err != nil {
		return err
	}
	if to == thrown.At {
		return table.Cannot.Refuse("%s is already at %s.", thrown.Name, to)
	}
	str := c.throwingSTR(thrown)
	d, furthest := strengthDice(str+push), throwRange(str+push, thrown.Mass)
	trace, cost := f.throwTrace(c, thrown, to, furthest), f.strengthCost(str, push)
	if f.Preview != nil {
		f.previewThrow(c, thrown.Name, trace, d, furthest, cost.Total())
		return nil
	}
	c.Fought, thrown.Fought = true, true
	f.acts(c)
	f.spend(c, cost, "Using STR costs END by its points, and at least 1.")
	f.Note("thrown", c.Counter, "%s throws %s toward %s.", c.Name, thrown.Name, to)
	f.Because(fmt.Sprintf("STR %d throws %s up to %s. They and whatever they hit take STR's dice.", str+push, thrown.Name, f.Length(furthest)))
	if c.Grip == thrown.ID {
		f.release(c)
	}
	f.fling(c, thrown, &trace, d)
	f.finishPhase(c)
	// The clock waits for a thrown ally, whose held phase it might otherwise run past.
	if thrown.thrownAt() && thrown.Is(table.Holding) && f.timing.Actor == table.Nobody {
		thrown.Cease(table.Holding)
		f.activate(thrown)
	}
	return nil
}

// fling lands someone who was thrown. An ally who holds a phase arrives unhurt, ready to use it.
func (f *Fight) fling(c, thrown *Character, trace *table.Trace, d dice.Dice) {
	from, ready := thrown.Place(), thrown.Is(table.Holding) && !c.Opposes(thrown.Counter)
	if len(trace.Impacts) == 0 && !ready {
		f.catchLedge(thrown, trace)
	}
	thrown.At, thrown.Rides = trace.End, 0
	f.Put(thrown.Counter, thrown.Place())
	trace.End = thrown.At
	f.spoil(thrown, "thrown")
	if ready {
		thrown.helpedBy(c, &Attack{Kind: normal, Dice: d}, true)
		trace.Impacts = nil
		f.TellLanded(thrown.Counter, trace, event.Glide)
		f.arrive(thrown, from)
		return
	}
	// The roll goes by either name, as it is both a blow and an impact.
	h := f.rollDamage(c.Counter, f.Cup.Either("damage", "impact"), &Attack{Kind: normal, Dice: d})
	h.source = "impact"
	thrown.Floor()
	if len(trace.Impacts) == 0 {
		f.TellLanded(thrown.Counter, trace, event.Tumble)
		if thrown.Altitude == 0 && f.Board.Terrain(thrown.Place())&soft == 0 && !trace.Caught {
			f.tellGround(thrown, d)
			f.hurt(thrown, h)
		}
	} else {
		f.crash(thrown, trace, h)
	}
	f.arrive(thrown, from)
}

// crash resolves a thrown body hitting someone, or a wall, which takes it as an attack.
func (f *Fight) crash(thrown *Character, trace *table.Trace, h harm) {
	impact := &trace.Impacts[0]
	wall := impact.Obstacle
	impact.Through = impact.Other == nil && f.breaks(wall, &h)
	if beyond := (board.Place{Cell: impact.Beyond, Altitude: thrown.Altitude}); impact.Through && f.Board.Grid.Contains(beyond.Cell) && f.Occupant(beyond, nil) == nil {
		trace.Cells, trace.End, trace.Distance = append(trace.Cells, beyond.Cell), beyond.Cell, impact.Travelled+1
		thrown.At = trace.End
	}
	f.tellImpact(thrown, *impact, h.dice)
	f.Working(func() ([]event.Sum, []event.Roll) { return nil, nil })
	f.Because("Someone thrown and whatever they hit both take the thrower's STR dice.")
	f.Cue(trace.Cues(thrown.Counter, event.Tumble, 0)...)
	f.hurt(thrown, h)
	if impact.Other != nil {
		f.hurt(f.of(impact.Other), h)
	} else {
		f.wear(wall, &h)
	}
	f.TellLanded(thrown.Counter, trace, event.Tumble)
}

func (f *Fight) previewThrow(c *Character, thrown string, trace table.Trace, d dice.Dice, furthest, end int) {
	f.Preview.Title = fmt.Sprintf("%s throws %s · %s", c.Name, thrown, d)
	f.previewBurn(c, end)
	forecast := &view.Forecast{From: c.At, To: trace.Cells[0], Hit: 1, Needs: "no roll to hit", Figures: []view.Figure{{Label: "Furthest", Value: f.Length(furthest)}}}
	var outcomes table.Outcomes
	outcomes.Add(trace, 1)
	if len(trace.Impacts) > 0 && trace.Impacts[0].Other == nil {
		outcomes.ThroughWall = f.chanceToBreak(trace.Impacts[0].Obstacle, &Attack{Kind: normal, Dice: d})
	}
	f.ShowOutcomes(&outcomes, forecast)
	if outcomes.IntoWall > 0 {
		f.Preview.Notes = append(f.Preview.Notes, "A wall ends a throw: short of it, or one cell on if it breaks")
	}
	forecast.Figures = append(forecast.Figures, view.Figure{Label: "Costs", Value: fmt.Sprint(end, " END")})
	f.Preview.Forecast = forecast
}
