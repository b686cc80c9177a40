package hero

import (
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/view"
)

// throwRange is how far that STR throws that mass: 2 cells less for each doubling of 100 kg, and 2 more for each halving.
func throwRange(str, mass int) int {
	cells := str*2/5 - 4 - 2*doublings(mass)
	for mass = max(1, mass); 2*mass <= usualMass; mass *= 2 {
		cells += 2
	}
	return cells
}

// throwingSTR is that of the grab if there is one, which may be telekinetic.
func (c *Character) throwingSTR(thrown *Character) int {
	if c.Grip == thrown.ID {
		return c.gripSTR()
	}
	return c.STR
}

// throwTarget is the cell to throw at: of a wall's two, the one beyond it.
func (f *Fight) throwTarget(from grid.Cell, target syntax.Value) grid.Cell {
	to := f.PlaceOf(target).Cell
	if target.Wall && f.Board.Grid.Distance(from, target.Cells[1]) > f.Board.Grid.Distance(from, to) {
		return target.Cells[1]
	}
	return to
}

// A toss is a throw that has been aimed.
type toss struct {
	name     string
	to       grid.Cell
	dice     dice.Dice
	furthest int
	// trace is the way that it goes, unless it misses a character; then it goes by past.
	trace, past hurl.Trace
	// grip is the roll to throw someone who struggles, and aim the roll to hit someone. Either may be nil.
	grip, aim *Blow
	cost      event.Terms
	str       int
}

// aimThrow follows a throw of a body, or of what the thrower holds if that is the thrower.
func (f *Fight) aimThrow(c, thrown *Character, t *toss) {
	flight := hurl.Body{
		Who: thrown.Counter, Line: table.Line{From: thrown.At, To: t.to},
		Cells:  min(t.furthest, f.Board.Grid.Distance(thrown.At, t.to)),
		Passes: func(other *table.Counter) bool { return other == c.Counter || f.passesOver(other) && other.At != t.to },
		Wall:   func(hurl.Impact) (bool, int) { return false, 0 },
	}
	t.trace = hurl.Follow(f.Table, flight)
	struggles := c.Grip == thrown.ID && c.Opposes(thrown.Counter) && !thrown.Is(table.Unconscious)
	if struggles && !c.Phase.Seized && f.ToHit.ToThrow {
		t.grip = &Blow{Attack: Attack{Name: "a throw", Kind: normal}, Maneuver: strike, Aim: table.Aim{Target: thrown.ID, At: thrown.Place()}}
	}
	if len(t.trace.Impacts) == 0 || !f.ToHit.WithThrown || thrown != c && arrivesReady(c, thrown) {
		return
	}
	target := t.trace.Impacts[0].Other
	if target == nil || target.At != t.to {
		return
	}
	t.aim = &Blow{
		Attack: Attack{Name: t.name, Kind: normal, Ranged: true}, Maneuver: strike,
		Aim: table.Aim{Target: target.ID, At: target.Place()}, thrown: true,
	}
	flight.Passes = func(*table.Counter) bool { return true }
	for t.past.Distance <= t.trace.Impacts[0].Travelled && len(t.past.Impacts) == 0 && !t.past.Edge {
		flight.Cells++
		t.past = hurl.Follow(f.Table, flight)
	}
}

// arrivesReady reports whether someone thrown is an ally who holds a phase, to use on landing beside the target.
func arrivesReady(c, thrown *Character) bool {
	return thrown.Is(table.Holding) && !c.Opposes(thrown.Counter)
}

// letFly rolls to hit anyone at whom a throw is aimed, and gives the way that it then goes.
func (f *Fight) letFly(c *Character, t *toss) hurl.Trace {
	if t.aim == nil {
		return t.trace
	}
	f.All[t.aim.Target].Fought = true
	if f.rollToHit(c, t.aim) > 0 {
		return t.past
	}
	return t.trace
}

// checkThrow refuses a throw, wherever it is aimed.
func (f *Fight) checkThrow(c, thrown *Character, push int) error {
	var may, near error
	str := c.throwingSTR(thrown) + push
	switch {
	case thrown == c:
		may = refuse.Cannot("%s cannot throw themselves.", c.Name)
	case c.Opposes(thrown.Counter) && c.Grip != thrown.ID && thrown.Rides != c.ID+1:
		may = refuse.Cannot("%s must grab %s before throwing them.", c.Name, thrown.Name)
	case throwRange(str, thrown.Mass) < 1:
		may = refuse.Cannot("STR %d is too little to throw %s, who weighs %d kg.", str, thrown.Name, thrown.Mass)
	case c.Grip != thrown.ID && !f.Board.Adjacent(c.Place(), thrown.Place()):
		near = refuse.OutOfReach("%s must be next to %s to throw them.", c.Name, thrown.Name)
	}
	return refuse.First(f.checkReady(c), f.checkPush(push), may, f.checkTime(c, 1, "A throw"), f.Unless(near))
}

// throw sends a grabbed enemy or a willing ally toward a target.
func (f *Fight) throw(cmd *syntax.Command) error {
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
		return refuse.Cannot("%s is already at %s.", thrown.Name, to)
	}
	str := c.throwingSTR(thrown)
	t := &toss{name: thrown.Name, to: to, dice: strengthDice(str + push), furthest: throwRange(str+push, thrown.Mass)}
	f.aimThrow(c, thrown, t)
	t.str, t.cost = str+push, f.strengthCost(str, push)
	f.Perform(bodyThrow{f, c, thrown, t})
	return nil
}

// A bodyThrow is a legal throw of a person.
type bodyThrow struct {
	f         *Fight
	c, thrown *Character
	*toss
}

func (b bodyThrow) Foresee(p *table.Foresight) { b.f.previewThrow(p, b.c, b.toss) }

func (b bodyThrow) Do() {
	f, c, thrown, t := b.f, b.c, b.thrown, b.toss
	f.Credit(c.Counter)
	defer f.Credit(nil)
	c.Fought, thrown.Fought, c.Hidden = true, true, false
	f.acts(c)
	f.spend(c, t.cost, "Using STR costs END by its points, and at least 1.")
	if t.grip != nil && f.rollToHit(c, t.grip) > 0 {
		if thrown.Rides == c.ID+1 {
			f.unload(c, c.At)
		}
		f.release(c)
		f.finishPhase(c)
		return
	}
	f.Note(event.Thrown, c, "%s throws %s toward %s.", c, thrown, t.to).Public()
	f.Because(fmt.Sprintf("STR %d throws %s up to %s. They and whatever they hit take STR's dice.", t.str, thrown.Name, f.Length(t.furthest)))
	if c.Grip == thrown.ID {
		f.release(c)
	}
	trace := f.letFly(c, t)
	f.fling(c, thrown, &trace, t.dice)
	f.finishPhase(c)
	// The clock waits for a thrown ally, whose held phase it might otherwise run past.
	if thrown.thrownAt() && thrown.Is(table.Holding) && f.timing.Actor == table.Nobody {
		thrown.Cease(table.Holding)
		f.activate(thrown)
	}
}

// fling lands someone who was thrown. An ally who holds a phase arrives unhurt, ready to use it.
func (f *Fight) fling(c, thrown *Character, trace *hurl.Trace, d dice.Dice) {
	from, ready := thrown.Place(), arrivesReady(c, thrown)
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
		hurl.TellLanded(f.Table, thrown.Counter, trace, event.Glide)
		f.arrive(thrown, from)
		return
	}
	// The roll goes by either name, as it is both a blow and an impact.
	h := f.rollHarm(c.Counter, f.Cup.Either(dice.DamageRoll, dice.ImpactRoll), plainHarm(d))
	h.source = "impact"
	thrown.Floor()
	if len(trace.Impacts) == 0 {
		hurl.TellLanded(f.Table, thrown.Counter, trace, event.Tumble)
		if !f.Board.Aloft(thrown.Place()) && f.Board.Terrain(thrown.Place())&soft == 0 && !trace.Caught {
			f.tellGround(thrown, d)
			f.hurt(thrown, h)
		}
	} else {
		f.crash(thrown, trace, h)
	}
	f.arrive(thrown, from)
}

// crash resolves a thrown body hitting someone, or a wall, which takes it as an attack.
func (f *Fight) crash(thrown *Character, trace *hurl.Trace, h harm) {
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
	f.catchLedge(thrown, trace)
	thrown.At = trace.End
	hurl.TellLanded(f.Table, thrown.Counter, trace, event.Tumble)
}

func (f *Fight) previewThrow(p *table.Foresight, c *Character, t *toss) {
	end := t.cost.Total()
	p.Entitle(fmt.Sprintf("%s throws %s", c, t.name), fmt.Sprint(" · ", t.dice))
	f.previewBurn(p, c, end)
	forecast := &view.Forecast{
		From: c.At, To: t.trace.Cells[0], Hit: 1, Needs: "no roll to hit",
		Figures: []view.Figure{{Label: "Furthest", Value: f.Length(t.furthest)}},
	}
	thrown := 1.0
	if t.grip != nil {
		forecast.Terms = f.toHit(c, t.grip)
		forecast.Needs = fmt.Sprintf("to throw: %d or less", forecast.Terms.Total())
		thrown = dice.Under(forecast.Terms.Total())
		forecast.Hit = thrown
	}
	if t.aim != nil {
		if t.grip != nil {
			forecast.Figures = append(forecast.Figures, view.Figure{Label: "Thrown at all", Value: view.Percent(thrown)})
		}
		p.Concerns(f.Aimed(t.aim.Aim))
		forecast.Terms = f.toHit(c, t.aim)
		forecast.Needs = fmt.Sprintf("to hit: %d or less", forecast.Terms.Total())
		forecast.Hit *= dice.Under(forecast.Terms.Total())
	}
	var outcomes hurl.Outcomes
	f.foreseeThrow(&outcomes, t.trace, t.dice, forecast.Hit)
	if t.aim != nil {
		f.foreseeThrow(&outcomes, t.past, t.dice, thrown-forecast.Hit)
	}
	if why := f.shortfall(t); why != "" {
		forecast.Hit, forecast.Needs = 0, why
	}
	hurl.ShowOutcomes(f.Table, &outcomes, forecast)
	if outcomes.IntoWall > 0 {
		p.Note(table.AllSheets, "A wall ends a throw: short of it, or one cell on if it breaks")
	}
	p.Forecast = forecast
	p.Figure(table.ActorsSheet, "Costs", fmt.Sprint(end, " END"))
}

// foreseeThrow counts one way that a throw may go.
func (f *Fight) foreseeThrow(o *hurl.Outcomes, trace hurl.Trace, d dice.Dice, chance float64) {
	o.Add(trace, chance)
	if len(trace.Impacts) > 0 && trace.Impacts[0].Other == nil {
		wall := trace.Impacts[0].Obstacle
		chance *= f.chanceToBreak(wall, plainHarm(d))
		o.ThroughWall += chance
		o.Breaks(wall, chance)
	}
}

// shortfall says why a throw will not get to where it is aimed, if it will not.
func (f *Fight) shortfall(t *toss) string {
	switch impacts := t.trace.Impacts; {
	case len(impacts) == 0 && !slices.Contains(t.trace.Cells, t.to):
		return "falls short, at " + t.trace.End.String()
	case len(impacts) == 0 || impacts[0].Beyond == t.to:
		return ""
	case impacts[0].Other != nil:
		return impacts[0].Other.Name + " is in the way"
	default:
		return f.WallName(impacts[0].Obstacle.Toughest) + " is in the way"
	}
}
