package tile

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/ui"
)

// A Focus is the tile that Enter opens.
type Focus struct {
	Lit *Tile
	// moved says that it has yet to be scrolled to.
	moved bool
}

// Keys move among tiles and open one, and reports whether they did.
func (f *Focus) Keys(in *ui.Input, all []*Tile) (used bool) {
	across := in.Axis(ebiten.KeyArrowLeft, ebiten.KeyArrowRight)
	down := in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown)
	at, tab := slices.Index(all, f.Lit), in.Pressed(ebiten.KeyTab)
	switch {
	case len(all) == 0 || at < 0 && across == 0 && down == 0 && !tab:
		return false
	case at < 0:
		f.Lit, f.moved = all[0], true
	case across != 0 || down != 0:
		f.Lit, f.moved = f.Lit.neighbour(all, across, down), true
	case tab:
		f.Lit, f.moved = all[(at+in.Way()+len(all))%len(all)], true
	case in.Enter(), in.Pressed(ebiten.KeySpace):
		f.Lit.Open()
	case in.Typed("m") && f.Lit.More != nil:
		f.Lit.More(f.Lit.Box)
	default:
		return false
	}
	return true
}

// neighbour is the nearest tile that lies wholly that way, or t itself if there is none.
func (t *Tile) neighbour(all []*Tile, across, down int) *Tile {
	best, least := t, math.MaxInt
	for _, other := range all {
		a, b := t.Box, other.Box
		beyond := across > 0 && b.X >= a.Right() || across < 0 && b.Right() <= a.X ||
			down > 0 && b.Y >= a.Bottom() || down < 0 && b.Bottom() <= a.Y
		gap := image.Pt(max(b.X-a.Right(), a.X-b.Right(), 0), max(b.Y-a.Bottom(), a.Y-b.Bottom(), 0))
		if across != 0 {
			gap.X, gap.Y = gap.Y, gap.X
		}
		// Straying to the side counts for much more than going on.
		if far := 20*gap.X + gap.Y; beyond && far < least {
			best, least = other, far
		}
	}
	return best
}

// A Grid lays tiles out in rows, and scrolls if it must.
type Grid struct {
	Tiles []*Tile
	// Characters are drawn as cards, and otherwise the tiles are scenes.
	Characters bool
	scroll     ui.Scroll
}

// gap lies between tiles, and rim around them all, for a shadow or the focus.
const gap, rim = 12, 5

// glimpse is the room left for the top of a further row.
const glimpse = 42

// Draw fills a box. Three rows of three scenes fill it, but for a glimpse of any more.
func (g *Grid) Draw(c ui.Canvas, box ui.Box, focus *Focus) {
	const characterWidth, characterHeight, leastScene, roomyScene = 262, 94, 112, 164
	width := ui.Inside(box)
	columns, rows := 3, 3
	if len(g.Tiles) > columns*rows {
		columns = max(width/290, columns)
	}
	down := max((box.H-2*rim+gap)/rows, leastScene+gap)
	if len(g.Tiles) > columns*rows && down-gap >= roomyScene {
		down = max(down-glimpse/rows, roomyScene+gap)
	}
	if g.Characters {
		columns, down = max((width+gap)/(characterWidth+gap), 1), characterHeight+gap
	}
	across, lines := (width+gap)/columns, 0
	if down-gap >= roomyScene {
		lines = 2
	}
	if at := slices.Index(g.Tiles, focus.Lit); at >= 0 && focus.moved {
		top := at / columns * down
		g.scroll.Offset, focus.moved = max(min(g.scroll.Offset, top), top+down-gap+2*rim-box.H, 0), false
	}
	height := (len(g.Tiles)+columns-1)/columns*down - gap + 2*rim
	g.scroll.Draw(c, box, height, func(c ui.Canvas, column *ui.Box) {
		for i, t := range g.Tiles {
			x, y := column.X+i%columns*across, column.Y+rim+i/columns*down
			t.Box = ui.Box{X: x, Y: y, W: across - gap, H: down - gap}
			switch {
			case !c.Shows(t.Box):
			case g.Characters:
				t.drawCharacter(c, t == focus.Lit)
			default:
				t.drawScene(c, t == focus.Lit, lines)
			}
		}
	})
}
