// Package tile shows scenes and characters as the panels of a comic, to be picked by mouse or keys.
package tile

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A Tile is something to pick.
type Tile struct {
	Title, Summary, Badge string
	// Trouble says why it cannot be used, in the place of its picture.
	Trouble string
	Ticked  bool
	// Open is for a click, and More, if there is one, opens its menu.
	Open func()
	More func(beside ui.Box)
	// Box is where it was last drawn.
	Box ui.Box

	// Table is pictured on the tile. That of a builtIn is read when it is first needed.
	Table   *view.Table
	Album   *paint.Album
	builtIn string
	picture *ebiten.Image
	// difficulty is known for a built-in alone.
	difficulty maps.Difficulty
	// wanted is the size in pixels that the picture must cover, and made what it was made for.
	wanted, made image.Point
	// version is the album's when the picture was drawn.
	version  int
	painting bool
}

// OfBuiltIn makes the tile of a scene that comes with the program.
func OfBuiltIn(builtIn maps.BuiltIn, open func()) *Tile {
	return &Tile{
		Title: builtIn.Title, Summary: builtIn.Summary, Open: open, builtIn: builtIn.Name, difficulty: builtIn.Difficulty,
	}
}

// Develop has pictures painted in the background, with a frame between one and the next, so that tiles can be seen
// and used before they are ready.
func Develop(w *shell.Window, tiles []*Tile) {
	if w.Stale() || slices.ContainsFunc(tiles, func(t *Tile) bool { return t.painting }) {
		return
	}
	for _, t := range tiles {
		if still := t.nextStill(); still != nil {
			t.painting = true
			w.Chores.Do(func() func() {
				still.Paint()
				return func() {
					t.picture, t.painting = still.Thumbnail(), false
					w.Redraw()
				}
			})
			return
		}
	}
}

// nextStill readies the picture, if it is missing or out of date.
func (t *Tile) nextStill() *stage.Still {
	if t.wanted == t.made && t.version == t.Album.Version() || t.wanted.X <= 0 || t.wanted.Y <= 0 {
		return nil
	}
	if t.Table == nil && t.builtIn == "" {
		return nil
	}
	t.made, t.version = t.wanted, t.Album.Version()
	if t.Table == nil {
		g, err := game.Open(t.builtIn, nil)
		if err != nil {
			return nil // A click on the tile says why.
		}
		t.Table = g.Battle().Table()
	}
	// A long, thin map is not enlarged all the way.
	size, longest := t.Table.Map.Grid.Size(), float64(3*t.wanted.X)
	zoom := min(max(float64(t.wanted.X)/size.X, float64(t.wanted.Y)/size.Y), longest/max(size.X, size.Y))
	return stage.NewStill(t.Table, t.Album, int(math.Ceil(size.X*zoom)), int(math.Ceil(size.Y*zoom)))
}

// drawPicture shows as much of the map as fits, from around those who are on it.
func (t *Tile) drawPicture(c ui.Canvas, box ui.Box) {
	if !c.Shows(box) {
		return
	}
	c.Fill(box, 0, paint.Card)
	place := c.Pixels(box)
	t.wanted = place.Size()
	if t.picture == nil {
		return
	}
	whole, across, down := t.picture.Bounds().Size(), 0.5, 0.5
	if middle, peopled := middleOfCast(t.Table); peopled {
		across, down = middle.X, middle.Y
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(
		float64(place.Min.X+slide(place.Dx(), whole.X, across)), float64(place.Min.Y+slide(place.Dy(), whole.Y, down)))
	c.Clipped(box).Image.DrawImage(t.picture, &options)
}

// slide places a length in a frame, with that share of it as near the middle as leaves no gap.
func slide(frame, length int, share float64) int {
	if length <= frame {
		return (frame - length) / 2
	}
	return max(min(frame/2-int(share*float64(length)), 0), frame-length)
}

// middleOfCast is in shares of the map's width and height. The hidden have no say in it.
func middleOfCast(table *view.Table) (middle paint.Pt, peopled bool) {
	size, count := table.Map.Grid.Size(), 0.0
	for _, who := range table.Characters {
		if !who.Hidden {
			at := table.Map.Grid.Centre(who.At)
			middle, count = middle.Add(paint.P(at.X/size.X, at.Y/size.Y)), count+1
		}
	}
	return middle.Mul(1 / max(count, 1)), count > 0
}
