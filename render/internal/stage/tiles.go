package stage

import (
	"cmp"
	"image"
	"maps"
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/storey"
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

// tiles keeps the ground, the props and the walls as finished pictures. New ones are painted in the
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
	// steady is the seconds since the zoom changed.
	steady     float64
	unfinished bool
	// former is the storey that was in view before, which stays on show until this one's tiles are ready.
	former *tiles
}

// A level is the tiles of one zoom.
type level struct {
	zoom  float64
	tiles map[image.Point]*tile
}

// A tile keeps its bare ground, since what stands on it changes far more often.
type tile struct {
	ground []uint8
	// image is nil until the first painting is done.
	image *ebiten.Image
	dirty bool
	// painting gives the result of work in the background, if there is any.
	painting chan painted
}

type painted struct {
	ground []uint8
	whole  *image.RGBA
}

func (t *tiles) wait(seconds float64) { t.steady += seconds }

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

func (t *tiles) draw(dst *ebiten.Image, eye *camera, hidden []image.Rectangle) {
	first := t.sharp.tiles == nil
	if first || t.sharp.zoom != eye.zoom && (t.steady >= settle || t.former != nil) {
		t.stale.discard()
		t.stale, t.sharp = t.sharp, level{eye.zoom, map[image.Point]*tile{}}
	}
	wanted, busy := t.sharp.wanted(eye, 0), t.sharp.zoom != eye.zoom
	// The first picture appears whole.
	t.repaint(wanted, first && t.former == nil)
	if !busy {
		busy = t.paintAhead(wanted, t.sharp.wanted(eye, tileSize*2/3))
	}
	gaps := slices.ContainsFunc(wanted, func(at image.Point) bool { return !t.sharp.tiles[at].ready() })
	switch {
	case gaps && t.former != nil:
		paint.Rect(dst, eye.rect, paint.Border)
		t.former.sharp.draw(dst, eye, nil)
	case gaps:
		t.drawOverview(dst, eye)
		t.stale.draw(dst, eye, nil)
	case t.sharp.zoom == eye.zoom:
		t.stale.discard()
		t.former = nil
	}
	t.unfinished = gaps || busy
	t.sharp.draw(dst, eye, hidden)
}

func (t *tile) ready() bool { return t != nil && t.image != nil && !t.dirty }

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
	return tile.begin(t.art, image.Pt(tileSize, tileSize), t.sharp.zoom, fromPixel(at).Mul(-tileSize))
}

func (t *tile) begin(art *mat.Stack, size image.Point, zoom float64, shift ink.Pt) func() {
	ground, done := t.ground, make(chan painted, 1)
	t.painting = done
	return func() {
		c := ink.New(size.X, size.Y)
		c.Scale, c.Shift = zoom, shift
		if ground == nil {
			art.Ground(c)
			ground = slices.Clone(c.Image.Pix)
		} else {
			copy(c.Image.Pix, ground)
		}
		art.Walls(c)
		done <- painted{ground, c.Image}
	}
}

// collect takes up the painting if it is done, and reports whether it is still under way.
func (t *tile) collect() (waiting bool) {
	select {
	case p := <-t.painting:
		if t.image == nil {
			// In Ebiten's atlas, a new tile would now and then cost a copy of all the others.
			t.image = ebiten.NewImageWithOptions(p.whole.Rect, &ebiten.NewImageOptions{Unmanaged: true})
		}
		t.image.WritePixels(p.whole.Pix)
		t.ground, t.dirty, t.painting = p.ground, false, nil
	default:
	}
	return t.painting != nil
}

func (t *tile) discard() {
	if t.image != nil {
		t.image.Deallocate()
	}
	*t = tile{}
}

// drawOverview stands in for the tiles that are missing.
func (t *tiles) drawOverview(dst *ebiten.Image, eye *camera) {
	paint.Rect(dst, eye.rect, paint.Border)
	zoom := min(8, overviewSize/max(eye.size.X, eye.size.Y))
	if t.overview.image == nil && t.overview.painting == nil {
		go t.overview.begin(t.art, toPixel(eye.size.Mul(zoom)).Add(image.Pt(1, 1)), zoom, ink.Pt{})()
	}
	if !t.overview.collect() {
		blit(dst, t.overview.image, ink.Pt{}, eye.zoom/zoom, eye)
	}
}

func blit(dst, picture *ebiten.Image, corner ink.Pt, stretch float64, eye *camera) {
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(corner.X, corner.Y)
	options.GeoM.Scale(stretch, stretch)
	options.GeoM.Translate(eye.origin().X, eye.origin().Y)
	dst.DrawImage(picture, &options)
}

// wanted lists the level's tiles that are in view, or within that many pixels of it.
func (l *level) wanted(eye *camera, margin int) []image.Point {
	index := func(p image.Point) image.Point {
		spot := eye.toMat(fromPixel(p)).Mul(l.zoom / tileSize)
		return image.Pt(int(math.Floor(spot.X)), int(math.Floor(spot.Y)))
	}
	var wanted []image.Point
	first, last := index(eye.rect.Inset(-margin).Min), index(eye.rect.Inset(-margin).Max)
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			wanted = append(wanted, image.Pt(x, y))
		}
	}
	return wanted
}

func (l *level) bounds(at image.Point) ink.Bounds {
	inches := tileSize / l.zoom
	return ink.Around(fromPixel(at).Mul(inches), fromPixel(at).Off(1, 1).Mul(inches))
}

func (l *level) draw(dst *ebiten.Image, eye *camera, hidden []image.Rectangle) {
	seen := ink.Around(eye.toMat(fromPixel(eye.rect.Min)), eye.toMat(fromPixel(eye.rect.Max)))
	for at, tile := range l.tiles {
		switch {
		case !tile.ready() || !l.bounds(at).Meets(seen):
		case l.zoom == eye.zoom:
			blitAround(dst, tile.image, toPixel(eye.origin()).Add(at.Mul(tileSize)), hidden)
		default:
			blit(dst, tile.image, fromPixel(at).Mul(tileSize), eye.zoom/l.zoom, eye)
		}
	}
}

func (l *level) spoil(places []ink.Bounds, ground bool) {
	for at, tile := range l.tiles {
		if slices.ContainsFunc(places, l.bounds(at).Grown(3/l.zoom).Meets) {
			// Whatever is being painted is of the old map.
			tile.dirty, tile.painting = true, nil
			if ground {
				tile.ground = nil
			}
		}
	}
}

// trim forgets the tiles furthest from those wanted, once there are too many.
func (l *level) trim(wanted []image.Point) {
	keep := len(wanted) + spareTiles
	if len(l.tiles) <= keep {
		return
	}
	inView := ink.Around(fromPixel(wanted[0]), fromPixel(wanted[len(wanted)-1]))
	far := func(at image.Point) float64 { return inView.Clamp(fromPixel(at)).Sub(fromPixel(at)).Len() }
	nearestFirst := slices.SortedFunc(maps.Keys(l.tiles), func(a, b image.Point) int {
		return cmp.Compare(far(a), far(b))
	})
	for _, at := range nearestFirst[keep:] {
		l.tiles[at].discard()
		delete(l.tiles, at)
	}
}

func (l *level) discard() {
	for _, tile := range l.tiles {
		tile.discard()
	}
	*l = level{}
}
