package tiles

import (
	"image"
	"runtime"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage/camera"
	"knockback/render/internal/stage/pixel"
)

const (
	tileSize = 256
	// spareTiles are kept beyond those in view and round it, at half a megabyte each.
	spareTiles = 24
	// settle is how long the zoom must rest before the tiles are drawn anew.
	settle = 0.1
	// overviewSize is the longer side of the picture that stands in for missing tiles.
	overviewSize = 768
)

// tiles are those of one storey. New ones are painted in the
// background, ahead of a pan, so that no frame waits for them. Only a change to the map is waited for.
type tiles struct {
	// plan, altitude and pictures are what art was made from.
	plan     *storey.Plan
	altitude int
	pictures mat.Pictures
	art      *mat.Stack

	// stale is the last zoom's level, shown stretched until sharp is complete.
	sharp, stale level
	overview     tile
	unfinished   bool
	// former is the storey that was in view before, which stays on show until this one's tiles are ready.
	former *tiles
}

// show spoils just the tiles that differ from what was shown last.
func (t *tiles) show(art *mat.Stack) {
	old := t.art
	if t.art = art; old != nil {
		ground, walls := art.Changes(old)
		t.spoil(ground, true)
		t.spoil(walls, false)
	}
}

func (t *tiles) spoil(places []ink.Bounds, ground bool) {
	if len(places) > 0 {
		t.sharp.spoil(places, ground)
		t.stale.discard()
		t.overview.discard()
	}
}

func (t *tiles) discard() {
	t.sharp.discard()
	t.stale.discard()
	t.overview.discard()
	*t = tiles{}
}

func (t *tiles) draw(dst *ebiten.Image, eye *camera.Lens, settled bool, hidden []image.Rectangle) {
	first := t.sharp.tiles == nil
	if first || t.sharp.zoom != eye.Zoom && (settled || t.former != nil) {
		t.stale.discard()
		t.stale, t.sharp = t.sharp, level{eye.Zoom, map[image.Point]*tile{}}
	}
	wanted, busy := t.sharp.wanted(eye, 0), t.sharp.zoom != eye.Zoom
	// The first picture appears whole.
	t.repaint(wanted, first && t.former == nil)
	if !busy {
		busy = t.paintAhead(wanted, t.sharp.wanted(eye, tileSize*2/3))
	}
	gaps := slices.ContainsFunc(wanted, func(at image.Point) bool { return !t.sharp.tiles[at].ready() })
	switch {
	case gaps && t.former != nil:
		paint.Rect(dst, eye.Rect, paint.Border)
		t.former.sharp.draw(dst, eye, nil)
	case gaps:
		t.drawOverview(dst, eye)
		t.stale.draw(dst, eye, nil)
	case t.sharp.zoom == eye.Zoom:
		t.stale.discard()
		t.former = nil
	}
	t.unfinished = gaps || busy
	t.sharp.draw(dst, eye, hidden)
}

// repaint paints the spoilt tiles among those wanted, or all of them, and waits for them.
func (t *tiles) repaint(wanted []image.Point, all bool) {
	var due []*tile
	var work sync.WaitGroup
	for _, at := range wanted {
		if all {
			t.sharp.tiles[at] = &tile{dirty: true}
		}
		if tile := t.sharp.tiles[at]; tile != nil && tile.dirty {
			due = append(due, tile)
			work.Go(t.begin(tile, at))
		}
	}
	work.Wait()
	for _, tile := range due {
		tile.collect()
	}
}

// paintAhead takes up finished tiles and begins others, those in view first. It reports whether any are unfinished.
func (t *tiles) paintAhead(wanted, ahead []image.Point) (busy bool) {
	working := 0
	for _, tile := range t.sharp.tiles {
		if tile.collect() {
			working++
		}
	}
	for i, at := range slices.Concat(wanted, ahead) {
		// Those in view are in a hurry. The others are painted one at a time, to leave the frame its cores.
		most := 1
		if i < len(wanted) {
			most = 2 * runtime.GOMAXPROCS(0)
		}
		next := t.sharp.tiles[at]
		if working >= most || next.ready() || next != nil && next.painting != nil {
			continue
		}
		if next == nil {
			next = &tile{}
			t.sharp.tiles[at] = next
		}
		working++
		go t.begin(next, at)()
	}
	t.sharp.trim(ahead)
	return working > 0
}

// begin gives the work of painting a tile, which may be done on any goroutine.
func (t *tiles) begin(tile *tile, at image.Point) func() {
	return tile.begin(t.art, image.Pt(tileSize, tileSize), t.sharp.zoom, pixel.Pt(at).Mul(-tileSize))
}

// drawOverview stands in for the tiles that are missing.
func (t *tiles) drawOverview(dst *ebiten.Image, eye *camera.Lens) {
	paint.Rect(dst, eye.Rect, paint.Border)
	zoom := min(8, overviewSize/max(eye.Size.X, eye.Size.Y))
	if t.overview.image == nil && t.overview.painting == nil {
		go t.overview.begin(t.art, pixel.Of(eye.Size.Mul(zoom)).Add(image.Pt(1, 1)), zoom, ink.Pt{})()
	}
	if !t.overview.collect() {
		blit(dst, t.overview.image, ink.Pt{}, eye.Zoom/zoom, eye)
	}
}

func blit(dst, picture *ebiten.Image, corner ink.Pt, stretch float64, eye *camera.Lens) {
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(corner.X, corner.Y)
	options.GeoM.Scale(stretch, stretch)
	options.GeoM.Translate(eye.Origin.X, eye.Origin.Y)
	dst.DrawImage(picture, &options)
}
