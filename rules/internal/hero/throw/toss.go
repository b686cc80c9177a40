package throw

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/knockback"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/parse"
	"knockback/rules/internal/table/space"
)

// markOf is where a throw is aimed. It is level with the thrower unless its place was written with an altitude.
func markOf(f *fight.Fight, from *fight.Character, target syntax.Value) board.Place {
	to := board.Place{Cell: parse.Place(f.Table, from.Counter, target).Cell, Altitude: from.Altitude}
	if f.Named(target.Text) == nil {
		to.Altitude = target.Altitude(0, from.Altitude)
	}
	// Of a wall's two cells, it is the one beyond.
	if target.Wall && f.Board.Grid.Distance(from.At, target.Cells[1]) > f.Board.Grid.Distance(from.At, to.Cell) {
		to.Cell = target.Cells[1]
	}
	// Of a floor's two places too.
	if target.Floor && parse.Place(f.Table, from.Counter, target).Altitude <= from.Altitude {
		to.Altitude = max(0, parse.Place(f.Table, from.Counter, target).Altitude-1)
	}
	return to
}

// A toss is a throw that has been aimed.
type toss struct {
	name     string
	to       board.Place
	dice     dice.Dice
	furthest int
	// trace is the way that it goes, unless it misses a character; then it goes by past.
	trace, past hurl.Trace
	// grip is the roll to throw someone who struggles, and aim the roll to hit someone. Either may be nil.
	grip, aim *fight.Blow
	cost      event.Terms
	str       int
}

// aimThrow follows a throw of a body, or of what the thrower holds if that is the thrower.
func aimThrow(f *fight.Fight, c, thrown *fight.Character, t *toss) {
	flight := hurl.Body{
		Who: thrown.Counter, Line: hurl.Line{From: thrown.At, To: t.to.Cell}, Missile: thrown == c,
		Cells: min(t.furthest, f.Board.Grid.Distance(thrown.At, t.to.Cell)),
		Passes: func(other *table.Counter) bool {
			return other == c.Counter || knockback.PassesOver(f, other) && !t.isAt(f, other)
		},
		Wall: func(hurl.Impact) (bool, int) { return false, 0 },
	}
	t.trace = t.follow(f, flight)
	struggles := c.Grip == thrown.ID && c.Opposes(thrown.Counter) && !thrown.Is(table.Unconscious)
	if struggles && !c.Phase.Seized && f.ToHit.ToThrow {
		t.grip = &fight.Blow{Attack: sheet.Punch, Maneuver: edition.Strike, Aim: table.AimOn(thrown.Counter), Throws: true}
	}
	if len(t.trace.Impacts) == 0 || !f.ToHit.WithThrown || thrown != c && arrivesReady(c, thrown) {
		return
	}
	i := slices.IndexFunc(t.trace.Impacts[0].Others, func(other *table.Counter) bool { return t.isAt(f, other) })
	if i < 0 {
		return
	}
	target := t.trace.Impacts[0].Others[i]
	t.aim = &fight.Blow{
		Attack: sheet.Attack{Name: t.name, Kind: sheet.Normal, Ranged: true}, Maneuver: edition.Strike,
		Aim: table.AimOn(target), Thrown: true, Sweeps: long(f, c, thrown), Ambush: c.Hidden,
	}
	flight.Passes = func(*table.Counter) bool { return true }
	if t.to.Altitude != thrown.Altitude {
		t.past = t.follow(f, flight)
		if len(t.past.Impacts) == 0 {
			t.past.End = space.Nearest(f.Table, t.to, thrown.Counter)
			t.past.Way, t.past.Distance = append(t.past.Way, t.past.End), f.Board.Distance(thrown.Place(), t.past.End)
		}
		return
	}
	for t.past.Distance <= t.trace.Impacts[0].Travelled && len(t.past.Impacts) == 0 && !t.past.Edge {
		flight.Cells++
		t.past = hurl.Follow(f.Table, flight)
	}
}

// long reports whether what is thrown is longer than a cell.
func long(f *fight.Fight, c, thrown *fight.Character) bool {
	if thrown != c {
		return thrown.Shape.Extent() > 0
	}
	return c.Holds > 0 && f.Board.Section(c.Holds-1).Behind > 0
}

// follow traces a throw: level, or else along the thrower's line of sight.
func (t *toss) follow(f *fight.Fight, flight hurl.Body) hurl.Trace {
	from := flight.Who.Place()
	if t.to.Altitude == from.Altitude {
		return hurl.Follow(f.Table, flight)
	}
	flight.Cells = t.furthest
	other := f.Occupant(t.to.Footprint(), flight.Who)
	eye, spot := f.Board.Clearest(board.End{Footprint: from.Footprint(), Leans: true},
		board.End{Footprint: t.to.Footprint(), Leans: other != nil && !other.Hidden}, f.Board.Senses)
	return hurl.Slant(f.Table, flight, eye, spot, t.to)
}

// isAt reports whether someone is where the throw is aimed.
func (t *toss) isAt(f *fight.Fight, other *table.Counter) bool {
	return f.Board.Overlap(other.Footprint(), t.to.Footprint())
}

// begin pays for a throw, which is an attack like any other.
func begin(f *fight.Fight, c *fight.Character, t *toss) {
	c.Fought, c.Hidden = true, false
	if t.aim == nil || f.NameOf(t.aim.Aim) != c.SetOn.Target {
		c.SetOn = fight.SetOn{}
	}
	f.Acts(c)
	wound.Spend(f, c, t.cost, wound.StrengthRule)
}

// letFly rolls to hit anyone at whom a throw is aimed, and gives the way that it then goes.
func letFly(f *fight.Fight, c *fight.Character, t *toss) hurl.Trace {
	if t.aim == nil {
		return t.trace
	}
	f.All[t.aim.Target].Fought = true
	blow.Surprise(f, c, t.aim)
	if blow.Blocks(f, c, t.aim) || blow.RollToHit(f, c, t.aim, blow.ToHit(f, c, t.aim)).Hits == 0 {
		return t.past
	}
	return t.trace
}
