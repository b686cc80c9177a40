package blow

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/slam"
	"knockback/rules/internal/table/hurl"
)

// SlamLine is the way that a slam would send the target.
func SlamLine(f *fight.Fight, b *Blow) hurl.Line {
	if len(b.Toward) > 0 {
		return hurl.Along(f.Table, b.Foe.At, b.Toward[0])
	}
	return hurl.Away(f.Table, b.By.Footprint(), b.Foe.Footprint(), b.By.Facing)
}

// charging is a charger going on from their own cell, with all the areas of this round behind them.
func charging(f *fight.Fight, b *Blow, line hurl.Line, cells int) slam.Rush {
	c := b.By
	return slam.Rush{
		Who: c, Line: line, Cells: cells, Passes: b.Foe,
		Force: func(travelled int) event.Terms { return f.Momentum(b.Rank, f.Areas(c.Path.Cost+travelled)) },
	}
}

// Overrun is where a miss carries a charger, turned that many times to the right.
func Overrun(f *fight.Fight, b *Blow, veer int) slam.Rush {
	c, g := b.By, f.Board.Grid
	line := hurl.Level(f.Table, c.At, b.Foe.At, c.Facing)
	if veer != 0 {
		heading, _ := g.Toward(line.From, line.To)
		line = hurl.Along(f.Table, c.At, g.Turn(heading, veer))
	}
	areas := (c.Speed(f.ModeOf(c))*f.Charge.OverrunPercent + 99) / 100
	return charging(f, b, line, areas*f.Scene.Area)
}

// IntoWall is a charge at a wall: one step, by the heading that meets it most squarely.
func IntoWall(f *fight.Fight, b *Blow) slam.Rush {
	return charging(f, b, hurl.Along(f.Table, b.By.At, squarest(f, b)), 1)
}

func squarest(f *fight.Fight, b *Blow) grid.Heading {
	c, g := b.By, f.Board.Grid
	switch {
	case b.AtFloor() && b.At.Altitude > c.Altitude:
		return grid.Up
	case b.AtFloor():
		return grid.Down
	}
	wall, _ := f.Struck(b.Aim)
	square, _ := g.Toward(b.Step[0], b.Step[1])
	heading, least := square, len(g.Headings())
	for _, h := range g.Headings() {
		met, _ := f.Board.Hindrance(c.FootprintAt(board.Place{Cell: c.At, Altitude: b.At.Altitude}), h, nil)
		if slices.Contains(met.Sections, wall.Toughest) && g.Turns(h, square) < least {
			heading, least = h, g.Turns(h, square)
		}
	}
	return heading
}
