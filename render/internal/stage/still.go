package stage

import (
	"image"
	"image/draw"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage/pixel"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Still is a picture of a whole table, with those of its pictures that are ready and nothing that is hidden.
// Paint it, and then add its counters.
type Still struct {
	Image *image.RGBA

	table         *view.Table
	pictures      mat.Pictures
	counters      map[string]paint.Counter
	width, height int
	radius        float64
	// waiting are the counters that have yet to be added.
	waiting []placedCounter
}

type placedCounter struct {
	paint.Counter
	centre ink.Pt
}

// NewStill readies a picture of that size.
func NewStill(table *view.Table, album *paint.Album, width, height int) *Still {
	s := &Still{table: table, counters: album.Counters(table), width: max(1, width), height: max(1, height)}
	if fog := table.Map.Fog; fog == nil || fog.Faint { // Pictures show what the fog hides.
		s.pictures = picturesOf(table.Map, album)
	}
	return s
}

// Paint paints the ground and the walls, which is slow, on any goroutine.
func (s *Still) Paint() {
	g := s.table.Map.Grid
	canvas, size, box := ink.New(s.width, s.height), ink.Pt(g.Size()), paint.P(s.width, s.height)
	canvas.Scale = max(0.01, min(box.X/size.X, box.Y/size.Y))
	canvas.Shift = box.Sub(size.Mul(canvas.Scale)).Mul(0.5)
	public := *s.table.Map
	public.Marks = slices.DeleteFunc(slices.Clone(public.Marks), func(m view.Mark) bool { return m.Hidden })
	plan, inView := storey.Survey(&public), busiestStorey(s.table)
	art := mat.NewStack(plan, inView, s.pictures, nil)
	art.Ground(canvas)
	art.Walls(canvas)
	const legible = 24 // A counter is drawn larger than its cell only up to this radius.
	s.Image, s.radius = canvas.Image, max(0.45*canvas.Scale, min(box.Y/32, legible))
	for _, who := range s.table.Characters {
		if !who.Hidden && plan.Presence(grid.Place{Cell: who.At, Altitude: who.Altitude}, inView).Shows() {
			centre := ink.Pt(g.Centre(who.At)).Mul(canvas.Scale).Add(canvas.Shift)
			s.waiting = append(s.waiting, placedCounter{s.counters[who.Name], centre})
		}
	}
}

// AddCounters adds a frame's worth of counters to the Image, and reports whether that was the last of them.
func (s *Still) AddCounters() (done bool) {
	const inAFrame = 6
	half := int(1.5*s.radius) + 4
	pixels := image.NewRGBA(image.Rect(0, 0, 2*half, 2*half))
	patch := ebiten.NewImage(2*half, 2*half)
	defer patch.Deallocate()
	for range min(inAFrame, len(s.waiting)) {
		counter := s.waiting[0]
		corner := pixel.Of(counter.centre).Sub(image.Pt(half, half))
		patch.Clear()
		counter.Draw(patch, counter.centre.Sub(pixel.Pt(corner)), s.radius)
		patch.ReadPixels(pixels.Pix)
		draw.Draw(s.Image, pixels.Rect.Add(corner), pixels, image.Point{}, draw.Over)
		s.waiting = s.waiting[1:]
	}
	return len(s.waiting) == 0
}

// Thumbnail gives a small Still that has been painted, with all its counters at once.
func (s *Still) Thumbnail() *ebiten.Image {
	thumbnail := ebiten.NewImageFromImage(s.Image)
	for _, counter := range s.waiting {
		counter.Draw(thumbnail, counter.centre, s.radius)
	}
	return thumbnail
}

// busiestStorey is the one from which most people show.
func busiestStorey(table *view.Table) (best int) {
	plan, most := storey.Survey(table.Map), 0
	for _, altitude := range append([]int{0}, plan.Altitudes...) {
		count := 0
		for _, who := range table.Characters {
			if !who.Hidden && plan.Presence(grid.Place{Cell: who.At, Altitude: who.Altitude}, altitude).Shows() {
				count++
			}
		}
		if count > most {
			best, most = altitude, count
		}
	}
	return best
}
