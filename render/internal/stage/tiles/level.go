package tiles

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/stage/camera"
	"knockback/render/internal/stage/pixel"
)

// A level is the tiles of one zoom.
type level struct {
	zoom  float64
	tiles map[image.Point]*tile
}

// wanted lists the level's tiles that are in view, or within that many pixels of it.
func (l *level) wanted(eye *camera.Lens, margin int) []image.Point {
	index := func(p image.Point) image.Point {
		spot := eye.ToMat(pixel.Pt(p)).Mul(l.zoom / tileSize)
		return image.Pt(int(math.Floor(spot.X)), int(math.Floor(spot.Y)))
	}
	var wanted []image.Point
	first, last := index(eye.Rect.Inset(-margin).Min), index(eye.Rect.Inset(-margin).Max)
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			wanted = append(wanted, image.Pt(x, y))
		}
	}
	return wanted
}

func (l *level) bounds(at image.Point) ink.Bounds {
	inches := tileSize / l.zoom
	return ink.Around(pixel.Pt(at).Mul(inches), pixel.Pt(at).Off(1, 1).Mul(inches))
}

func (l *level) draw(dst *ebiten.Image, eye *camera.Lens, hidden []image.Rectangle) {
	seen := eye.Shown()
	for at, tile := range l.tiles {
		switch {
		case !tile.ready() || !l.bounds(at).Meets(seen):
		case l.zoom == eye.Zoom:
			blitAround(dst, tile.image, pixel.Of(eye.Origin).Add(at.Mul(tileSize)), hidden)
		default:
			blit(dst, tile.image, pixel.Pt(at).Mul(tileSize), eye.Zoom/l.zoom, eye)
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
	inView := ink.Around(pixel.Pt(wanted[0]), pixel.Pt(wanted[len(wanted)-1]))
	far := func(at image.Point) float64 { return inView.Clamp(pixel.Pt(at)).Sub(pixel.Pt(at)).Len() }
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

func (t *tile) ready() bool { return t != nil && t.image != nil && !t.dirty }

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
