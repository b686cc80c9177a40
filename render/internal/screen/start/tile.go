package start

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A tile is something to open from the start screen.
type tile struct {
	title, summary, badge string
	open                  func()
	box                   ui.Box

	// table is pictured on the tile. That of a builtIn is read when it is first needed.
	builtIn string
	table   *view.Table
	album   *paint.Album
	picture *ebiten.Image
	// wanted is the size in pixels that the picture must cover, and made what it was made for.
	wanted, made image.Point
	// version is the album's when the picture was drawn.
	version int
}

// develop makes the picture if it is missing or out of date, and reports whether it did.
func (t *tile) develop() bool {
	if t.wanted == t.made && t.version == t.album.Version() || t.wanted.X <= 0 || t.wanted.Y <= 0 {
		return false
	}
	if t.table == nil && t.builtIn == "" {
		return false
	}
	t.made, t.version = t.wanted, t.album.Version()
	if t.table == nil {
		g, err := game.Open(t.builtIn, nil)
		if err != nil {
			return false // A click on the tile says why.
		}
		t.table = g.Battle().Table()
	}
	// A long, thin map is not enlarged all the way.
	size, longest := t.table.Map.Grid.Size(), float64(2*t.wanted.X)
	zoom := min(max(float64(t.wanted.X)/size.X, float64(t.wanted.Y)/size.Y), longest/max(size.X, size.Y))
	t.picture = stage.Thumbnail(t.table, t.album, int(math.Ceil(size.X*zoom)), int(math.Ceil(size.Y*zoom)))
	return true
}

func (t *tile) drawPicture(c ui.Canvas, box ui.Box) {
	c.Fill(box, 0, paint.Panel)
	place := c.Pixels(box)
	t.wanted = place.Size()
	if t.picture == nil || !c.Shows(box) {
		return
	}
	corner := place.Min.Add(place.Size().Sub(t.picture.Bounds().Size()).Div(2))
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	c.Clipped(box).Image.DrawImage(t.picture, &options)
}

// drawGround gives the summary as a tooltip if the tile has no room for all of it.
func (t *tile) drawGround(c ui.Canvas, ground color.NRGBA, lit, tip bool) {
	if c.Hovered(t.box) {
		ground = paint.Mix(ground, paint.White, 0.08)
	}
	c.Fill(t.box, 10, ground)
	if lit {
		c.Outline(t.box, 10, 2, paint.Accent)
	}
	zone := ui.Zone{Box: t.box, Click: t.open}
	if tip {
		zone.Tip = ui.Tip{Text: t.summary}
	}
	c.Add(zone)
}

func (t *tile) drawBadge(c ui.Canvas, box ui.Box) {
	c.Fill(box, float64(box.H)/2, paint.Accent)
	c.Text(ui.Label.In(paint.Dark).Centred(), t.badge, box)
}

func (t *tile) drawScene(c ui.Canvas, lit bool) {
	const roomyTile = 160
	summary, box := ui.Small.Sized(12), t.box.Inset(8, 8)
	roomy := t.box.H >= roomyTile
	t.drawGround(c, paint.Card, lit, !roomy || len(c.Lines(summary, t.summary, box.W-4)) > 2)
	if roomy {
		words := box.CutBottom(2*summary.Height()).Inset(2, 0)
		c.Clipped(words).Paragraph(summary, t.summary, &words)
	}
	head := box.CutBottom(26).Inset(2, 0)
	head.CutTop(5)
	t.drawPicture(c, box)
	if t.badge != "" {
		t.drawBadge(c, ui.Box{X: box.X + 6, Y: box.Y + 6, W: c.Width(ui.Label, t.badge) + 20, H: 22})
	}
	if t.table != nil && c.Width(ui.Heading, t.title)+c.Width(ui.Small, t.table.Rules)+6 <= head.W {
		c.Text(ui.Small.Right(), t.table.Rules, head)
	}
	c.Fitted(ui.Heading, t.title, head)
}

func (t *tile) drawStrip(c ui.Canvas, lit bool) {
	t.drawGround(c, paint.Card, lit, false)
	row := t.box.Inset(8, 7)
	place := row.CutLeft(76)
	t.drawPicture(c, place)
	if t.picture == nil {
		c.Icon("right", place, 22, paint.Dim)
	}
	row.CutLeft(12)
	t.drawBadge(c, row.CutRight(100).Centred(88, 28))
	c.Text(ui.Title, t.title, row.CutTop(25))
	c.Fitted(ui.Body.In(paint.Dim), t.summary, row)
}

func (t *tile) drawLesson(c ui.Canvas, number string, lit bool) {
	row, summary := t.box.Inset(10, 0), ui.Small.Sized(12)
	mark := row.CutLeft(26).Centred(26, 26)
	row.CutLeft(10)
	roomy := row.H >= 50 && c.Width(summary, t.summary) <= row.W
	t.drawGround(c, paint.Card, lit, !roomy)
	c.Fill(mark, 13, paint.Chosen)
	c.Text(ui.Label.Centred(), number, mark)
	if roomy {
		row = row.Centred(row.W, 40)
		c.Text(summary, t.summary, row.CutBottom(18))
	}
	c.Fitted(ui.Heading, t.title, row)
}

func (t *tile) following(all []*tile, way int) *tile {
	return all[(slices.Index(all, t)+way+len(all))%len(all)]
}

// neighbour is the nearest tile that lies wholly that way, or t itself if there is none.
func (t *tile) neighbour(all []*tile, across, down int) *tile {
	best, least := t, math.MaxInt
	for _, other := range all {
		a, b := t.box, other.box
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
