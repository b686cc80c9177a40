package faserip

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
)

// A rush is a body going along a line, and charging each wall in its way.
type rush struct {
	who   *Character
	line  table.Line
	cells int
	// force is that of a wall met after so many cells. Without it, walls just stop the body.
	force func(travelled int) event.Terms
	// passes is the one character whom it goes by.
	passes *Character
}

// trace follows a rush. A wall gives way to a force greater than its strength, and shortens the travel.
func (f *Fight) trace(r rush) hurl.Trace {
	return hurl.Follow(f.Table, hurl.Body{
		Who: r.who.Counter, Line: r.line, Cells: r.cells,
		Passes: func(other *table.Counter) bool { return r.passes != nil && other == r.passes.Counter },
		Wall: func(wall hurl.Impact) (bool, int) {
			strength, slowing := wall.Obstacle.Toughness, f.Walls.SlowingFrom
			left := wall.Cells - (1+reached(strength, slowing))*f.Scene.Area
			if reached(strength, slowing) == len(slowing) {
				left = 0
			}
			return r.force != nil && r.force(wall.Travelled).Total() > strength, left
		},
	})
}

// hurl carries a rush out.
func (f *Fight) hurl(r rush, motion event.Motion, prone bool) {
	c, trace := r.who, f.trace(r)
	from := c.At
	c.At = trace.End
	f.tearLoose(c, &trace)
	trace.Impacts = slices.DeleteFunc(trace.Impacts, func(impact hurl.Impact) bool { return impact.Other != nil || r.force == nil })
	for i, impact := range trace.Impacts {
		wall, force := impact.Obstacle, r.force(impact.Travelled)
		outcome := "slams into %s, and it holds"
		if impact.Through {
			outcome = "bursts through %s"
			f.Break(wall.Sections)
		}
		f.tellImpact(c, "wall", fmt.Sprintf(outcome, f.WallName(wall.Toughest)), force, impact.Through)
		f.Cue(trace.Cues(c.Counter, motion, i)...)
		f.hurt(c, "impact", charge, collision(force.Total(), wall.Toughness))
	}
	flying := c.Is(table.Flying)
	if prone {
		c.Floor()
	}
	hurl.TellLanded(f.Table, c.Counter, &trace, motion)
	for _, cell := range trace.Cells[1:] {
		f.burn(c, board.Place{Cell: cell, Altitude: c.Altitude})
	}
	f.topple(c)
	f.fall(c, flying || c.At != from)
}

func (f *Fight) tellImpact(c *Character, into, does string, force event.Terms, through bool) {
	f.Tell(func() event.Event {
		return event.Event{
			Type: event.Impact, Who: c.Name, Text: fmt.Sprintf("%s, with force %d, %s.", c.Name, force.Total(), does),
			Rule: "A body charges whatever it meets, with no roll. A wall breaks if the force is greater than its strength.",
			Sums: []event.Sum{{Label: "Force", Terms: force}},
			Fields: story.Fields(struct {
				Into    string `json:"into"`
				Force   int    `json:"force"`
				Through bool   `json:"through"`
			}{into, force.Total(), through}),
		}
	}, c).PublicAs("%s %s.", c, does).WithRule()
}

func (f *Fight) slamLine(b *blow) table.Line {
	if len(b.toward) > 0 {
		return f.Along(b.target.At, b.toward[0])
	}
	return f.Away(b.by.At, b.target.At, b.by.Facing)
}

// slammed is a body sent that many cells. Every wall meets the force of the whole length.
func (f *Fight) slammed(c *Character, line table.Line, cells int) rush {
	force := func(int) event.Terms { return f.momentum(f.charge(c).Rank, f.areas(cells)) }
	return rush{who: c, line: line, cells: cells, force: force}
}

// slamOf is what the result of a slam check does, if it is not none.
func (f *Fight) slamOf(c *Character, result string, by *Character, line table.Line) rush {
	switch result {
	case stagger:
		return rush{who: c, line: line, cells: 1}
	case oneArea:
		return f.slammed(c, line, f.Scene.Area)
	}
	return f.slammed(c, line, f.rankOf(by.Strength).Land*f.Scene.Area)
}

func (f *Fight) slam(c *Character, result string, by *Character, line table.Line) {
	if result != none {
		f.hurl(f.slamOf(c, result, by, line), event.Tumble, result != stagger)
	}
}

// charging is a charger going on from their own cell, with all the areas of this round behind them.
func (f *Fight) charging(b *blow, heading grid.Heading, cells int) rush {
	c := b.by
	return rush{
		who: c, line: f.Along(c.At, heading), cells: cells, passes: b.target,
		force: func(travelled int) event.Terms { return f.momentum(b.Rank, f.areas(c.Path.Cost+travelled)) },
	}
}

// overrunOf is where a miss carries a charger, turned that many times to the right.
func (f *Fight) overrunOf(b *blow, veer int) rush {
	c, g := b.by, f.Board.Grid
	line := f.Away(c.At, b.target.At, c.Facing)
	heading, _ := g.Toward(line.From, line.To)
	mode := cmp.Or(table.ModeNamed(modes, c.Mode), f.UsualMode(c.Counter))
	areas := (c.speed(mode)*f.Charge.OverrunPercent + 99) / 100
	return f.charging(b, g.Turn(heading, veer), areas*f.Scene.Area)
}

// overrun follows a charge that misses.
func (f *Fight) overrun(b *blow) {
	c := b.by
	if !b.target.Done {
		b.target.MissedBy = append(slices.Clip(b.target.MissedBy), c.ID)
	}
	if c.Diving && !f.manage(c, "to pull out of the dive") {
		force := f.damage(b)
		f.Put(c.Counter, board.Place{Cell: c.At})
		c.Floor()
		f.tellImpact(c, "ground", "ploughs into the ground", force, false)
		f.Cue(event.Cue{Motion: event.Fall, Who: c.Name, Path: []grid.Cell{c.At, c.At}})
		f.hurt(c, "impact", charge, collision(force.Total(), f.Materials[f.Scene.Ground]))
		return
	}
	veer := b.veer
	if veer != 0 && !f.manage(c, "to veer") {
		veer = 0
	}
	f.Note(event.Overrun, c, "%s overruns.", c).Public()
	f.Because("A charger who misses goes on for half their speed. A target who has yet to act may still strike back in this round.")
	f.hurl(f.overrunOf(b, veer), event.Glide, false)
}

// ramOf is a charge at a wall: one step, by the heading that meets it most squarely.
func (f *Fight) ramOf(b *blow) rush {
	c, g := b.by, f.Board.Grid
	wall, _ := f.Board.Obstacle(b.Step[0], b.Step[1], 0)
	square, _ := g.Toward(b.Step[0], b.Step[1])
	heading, least := square, len(g.Headings())
	for _, h := range g.Headings() {
		if met, _ := f.Board.Obstacle(c.At, g.Step(c.At, h), 0); slices.Contains(met.Sections, wall.Toughest) && g.Turns(h, square) < least {
			heading, least = h, g.Turns(h, square)
		}
	}
	return f.charging(b, heading, 1)
}

func (f *Fight) ram(b *blow) {
	f.Note(event.Charge, b.by, "%s charges %s.", b.by, f.NameOf(b.Aim)).Public()
	f.hurl(f.ramOf(b), event.Glide, false)
}
