// Package slam sends a body along a line and through walls, whether slammed or charging.
package slam

import (
	"knockback/rules/event"
	"knockback/rules/internal/faserip/book"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
)

// A Rush is a body going along a line, and charging each wall in its way.
type Rush struct {
	Who   *fight.Character
	Line  hurl.Line
	Cells int
	// Force is that of a wall met after so many cells. Without it, walls just stop the body.
	Force func(travelled int) event.Terms
	// Passes is the one character whom it goes by.
	Passes *fight.Character
}

// Trace follows a rush. A wall gives way to a force greater than its strength, and shortens the travel.
func Trace(f *fight.Fight, r Rush) hurl.Trace {
	return hurl.Follow(f.Table, hurl.Body{
		Who: r.Who.Counter, Line: r.Line, Cells: r.Cells,
		Passes: func(other *table.Counter) bool { return r.Passes != nil && other == r.Passes.Counter },
		Wall: func(wall hurl.Impact) (bool, int) {
			strength, slowing := wall.Obstacle.Toughness, f.Walls.SlowingFrom
			left := wall.Cells - (1+universal.Reached(strength, slowing))*f.Scene.Area
			if universal.Reached(strength, slowing) == len(slowing) {
				left = 0
			}
			return r.Force != nil && harm.Breaks(r.Force(wall.Travelled).Total(), strength), left
		},
	})
}

// Slammed is a body sent that many cells. Every wall meets the force of the whole length.
func Slammed(f *fight.Fight, c *fight.Character, line hurl.Line, cells int) Rush {
	force := func(int) event.Terms { return f.Momentum(fight.Charge(f.Book, c).Rank, f.Areas(cells)) }
	return Rush{Who: c, Line: line, Cells: cells, Force: force}
}

// Of is what the result of a slam check does, if it is not none.
func Of(f *fight.Fight, c *fight.Character, result universal.Result, by *fight.Character, line hurl.Line) Rush {
	switch result {
	case universal.Stagger:
		return Rush{Who: c, Line: line, Cells: 1}
	case universal.OneArea:
		return Slammed(f, c, line, f.Scene.Area)
	}
	return Slammed(f, c, line, f.RankOf(by.Strength).Land*f.Scene.Area)
}

// A Knock is a rush meeting a wall.
type Knock struct {
	hurl.Impact
	// Strength is the wall's, or the ground's.
	Strength int
	Force    event.Terms
}

// Bruise is what the knock takes off a character's Health.
func (k Knock) Bruise(b *book.Book, c *fight.Character) int {
	return harm.Bruise(b, c, k.Force.Total(), k.Strength)
}

// Knocks lists the walls that a rush charges on its traced way.
func (r Rush) Knocks(f *fight.Fight, trace hurl.Trace) (knocks []Knock) {
	for _, impact := range trace.Impacts {
		if !r.charges(impact) {
			continue
		}
		knock := Knock{impact, impact.Obstacle.Toughness, r.Force(impact.Travelled)}
		if impact.Into == hurl.Ground {
			knock.Strength = f.Materials[f.Scene.Ground]
		}
		knocks = append(knocks, knock)
	}
	return knocks
}

// charges reports whether an impact hurts. People only stop a body.
func (r Rush) charges(impact hurl.Impact) bool { return impact.Other == nil && r.Force != nil }
