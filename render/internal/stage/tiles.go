package stage

import (
	"cmp"
	"image"
	"image/draw"
	"maps"
	"math"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/paint"
	"knockback/rules/view"
)

const (
	tileSize = 256
	// spareTiles are kept beyond those in view, at half a megabyte each.
	spareTiles = 48
	// settle is how long the zoom must rest before the tiles are drawn anew.
	settle = 0.1
	// frameBudget is spent on new tiles before the rest wait for the next frame.
	frameBudget = 20 * time.Millisecond
	// overviewSize is the longer side of the picture that stands in for missing tiles.
	overviewSize = 768
)

// tiles keeps the ground, the reach and the walls as finished pictures.
type tiles struct {
	source  *view.Map
	picture *mat.Picture
	reach   *view.Reach
	art     *mat.Mat
	bands   mat.Bands

	// stale is the last zoom's level, shown stretched until sharp is complete.
	sharp, stale level
	overview     *ebiten.Image
	// steady is the seconds since the zoom changed.
	steady     float64
	unfinished bool
}

// A level is the tiles of one zoom.
type level struct {
	zoom  float64
	tiles map[image.Point]*tile
}

// A tile keeps its bare ground, since reach and walls change far more often.
type tile struct {
	ground []uint8
	image  *ebiten.Image
	dirty  bool
}

func (t *tiles) wait(seconds float64) { t.steady += seconds }

// show spoils just the tiles that differ from what was shown last.
func (t *tiles) show(m *view.Map, picture *mat.Picture, reach *view.Reach) {
	if t.source != nil && (picture != t.picture || m.Grid != t.source.Grid || m.Area != t.source.Area) {
		t.discard()
	}
	if m != t.source {
		old := t.art
		t.source, t.picture, t.art = m, picture, mat.New(m, picture, old)
		if old != nil {
			ground, walls := t.art.Changes(old)
			t.spoil(ground, true)
			t.spoil(walls, false)
		}
	}
	if !sameReach(reach, t.reach) {
		old := t.bands
		t.bands = mat.NewBands(m.Grid, reach)
		t.sharp.spoil([]ink.Bounds{old.Bounds, t.bands.Bounds}, false)
		t.stale.discard()
	}
	t.reach = reach
}

func sameReach(a, b *view.Reach) bool {
	return a == b || a != nil && b != nil && a.Half == b.Half && a.Full == b.Full && a.Combat == b.Combat &&
		maps.Equal(a.Cells, b.Cells)
}

func (t *tiles) spoil(places []ink.Bounds, ground bool) {
	if len(places) > 0 {
		t.sharp.spoil(places, ground)
		t.stale.discard()
		t.overview = nil
	}
}

func (t *tiles) discard() {
	t.sharp.discard()
	t.stale.discard()
	*t = tiles{}
}

func (t *tiles) draw(dst *ebiten.Image, eye *camera) {
	budget := frameBudget
	if t.sharp.tiles == nil {
		budget = time.Second // The first picture appears whole.
	}
	if t.sharp.tiles == nil || t.sharp.zoom != eye.zoom && t.steady >= settle {
		t.stale.discard()
		t.stale, t.sharp = t.sharp, level{eye.zoom, map[image.Point]*tile{}}
	}
	wanted := t.sharp.wanted(eye)
	if t.sharp.zoom == eye.zoom {
		if !t.render(wanted, budget) {
			t.renderAhead(eye)
		}
		t.sharp.trim(wanted)
	}
	t.unfinished = t.sharp.zoom != eye.zoom || slices.ContainsFunc(wanted, func(at image.Point) bool {
		return t.sharp.tiles[at] == nil
	})
	sheet := ink.Around(ink.Pt{}, eye.size)
	if t.unfinished || !sheet.Holds(eye.toMat(fromPixel(eye.rect.Min))) ||
		!sheet.Holds(eye.toMat(fromPixel(eye.rect.Max))) {
		paint.Rect(dst, eye.rect, tabletop)
	}
	if t.unfinished {
		t.drawOverview(dst, eye)
		t.stale.draw(dst, eye)
	} else {
		t.stale.discard()
	}
	t.sharp.draw(dst, eye)
}

// render redraws every dirty tile, and as many missing ones as there is time for. It reports whether there were any.
func (t *tiles) render(wanted []image.Point, budget time.Duration) bool {
	var dirty, missing []image.Point
	for _, at := range wanted {
		if tile := t.sharp.tiles[at]; tile == nil {
			missing = append(missing, at)
		} else if tile.dirty {
			dirty = append(dirty, at)
		}
	}
	start, cores := time.Now(), runtime.GOMAXPROCS(0)
	for batch := range slices.Chunk(dirty, cores) {
		t.renderBatch(batch)
	}
	for batch := range slices.Chunk(missing, cores) {
		t.renderBatch(batch)
		if time.Since(start) > budget {
			break
		}
	}
	return len(dirty)+len(missing) > 0
}

// renderAhead draws one tile that is nearly in view, so that a pan never has a whole row to draw at once.
func (t *tiles) renderAhead(eye *camera) {
	wider := *eye
	wider.rect = eye.rect.Inset(-tileSize / 2)
	for _, at := range t.sharp.wanted(&wider) {
		if t.sharp.tiles[at] == nil {
			t.renderBatch([]image.Point{at})
			return
		}
	}
}

func (t *tiles) renderBatch(batch []image.Point) {
	canvases := make([]*ink.Canvas, len(batch))
	var work sync.WaitGroup
	for i, at := range batch {
		if t.sharp.tiles[at] == nil {
			t.sharp.tiles[at] = &tile{image: ebiten.NewImage(tileSize, tileSize)}
		}
		tile := t.sharp.tiles[at]
		work.Go(func() { canvases[i] = t.paint(tile, at) })
	}
	work.Wait()
	for i, c := range canvases {
		tile := t.sharp.tiles[batch[i]]
		tile.image.WritePixels(c.Image.Pix)
		tile.dirty = false
		if font := paint.Bold(0.34 * c.Scale); c.Scale >= 20 {
			for _, mark := range t.art.Marks(c.Seen()) {
				at := mark.At.Mul(c.Scale).Add(c.Shift)
				font.DrawCentred(tile.image, font.Fit(mark.Text, int(0.9*c.Scale)), at, mark.Color)
			}
		}
	}
}

func (t *tiles) paint(tile *tile, at image.Point) *ink.Canvas {
	c := ink.New(tileSize, tileSize)
	c.Scale, c.Shift = t.sharp.zoom, fromPixel(at).Mul(-tileSize)
	if tile.ground == nil {
		draw.Draw(c.Image, c.Image.Rect, image.NewUniform(tabletop), image.Point{}, draw.Src)
		t.art.Ground(c)
		tile.ground = slices.Clone(c.Image.Pix)
	} else {
		copy(c.Image.Pix, tile.ground)
	}
	t.bands.Draw(c)
	t.art.Walls(c)
	return c
}

func (t *tiles) drawOverview(dst *ebiten.Image, eye *camera) {
	zoom := min(8, overviewSize/max(eye.size.X, eye.size.Y))
	if t.overview == nil {
		c := ink.New(int(eye.size.X*zoom)+1, int(eye.size.Y*zoom)+1)
		c.Scale = zoom
		draw.Draw(c.Image, c.Image.Rect, image.NewUniform(tabletop), image.Point{}, draw.Src)
		t.art.Ground(c)
		t.art.Walls(c)
		t.overview = ebiten.NewImageFromImage(c.Image)
	}
	blit(dst, t.overview, ink.Pt{}, eye.zoom/zoom, eye)
}

func blit(dst, picture *ebiten.Image, corner ink.Pt, stretch float64, eye *camera) {
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(corner.X, corner.Y)
	options.GeoM.Scale(stretch, stretch)
	options.GeoM.Translate(eye.origin().X, eye.origin().Y)
	dst.DrawImage(picture, &options)
}

// wanted lists the level's tiles that are in view and on the mat.
func (l *level) wanted(eye *camera) []image.Point {
	whole := ink.Around(ink.Pt{}, eye.size).Grown(mat.Margin)
	index := func(p image.Point) image.Point {
		spot := whole.Clamp(eye.toMat(fromPixel(p))).Mul(l.zoom / tileSize)
		return image.Pt(int(math.Floor(spot.X)), int(math.Floor(spot.Y)))
	}
	var wanted []image.Point
	first, last := index(eye.rect.Min), index(eye.rect.Max)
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

func (l *level) draw(dst *ebiten.Image, eye *camera) {
	seen := ink.Around(eye.toMat(fromPixel(eye.rect.Min)), eye.toMat(fromPixel(eye.rect.Max)))
	for at, tile := range l.tiles {
		if l.bounds(at).Meets(seen) {
			blit(dst, tile.image, fromPixel(at).Mul(tileSize), eye.zoom/l.zoom, eye)
		}
	}
}

func (l *level) spoil(places []ink.Bounds, ground bool) {
	for at, tile := range l.tiles {
		if slices.ContainsFunc(places, l.bounds(at).Grown(3/l.zoom).Meets) {
			tile.dirty = true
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
		l.tiles[at].image.Deallocate()
		delete(l.tiles, at)
	}
}

func (l *level) discard() {
	for _, tile := range l.tiles {
		tile.image.Deallocate()
	}
	*l = level{}
}
