package bodies

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/prop"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/loose"
	"knockback/render/internal/stage/piece"
	"knockback/render/internal/stage/pixel"
)

// liveried vehicles keep their own colours. Any other has its side's.
var liveried = []string{"taxi", "police car", "bus"}

func propOf(e *easel.Easel, p *piece.Piece) prop.Prop {
	look := prop.Vehicle(p.Name, p.Look, len(p.Cells))
	if look.Color = p.Color; !slices.Contains(liveried, look.Look) {
		look.Color = cmp.Or(p.Color, ink.Hex(e.Counter(p.Name).Color))
	}
	switch {
	case p.Is("wrecked"):
		look.State = prop.Wrecked
	case len(p.Gauges) > 0 && p.Gauges[0].Value < p.Gauges[0].Max:
		look.State = prop.Damaged
	}
	return look
}

// drawVehicle bends the prop's picture along the spine.
func drawVehicle(e *easel.Easel, p *piece.Piece) {
	look := propOf(e, p)
	sprite, size := loose.Sprite(look, e.Zoom)
	opacity := float32(1 - p.Fade)
	if p.Hidden || p.Is("invisible") {
		opacity /= 2
	}
	slats := 4*len(p.Cells) + 1
	var vertices []ebiten.Vertex
	var indices []uint16
	for i := range slats + 1 {
		x := float64(i) / float64(slats)
		share := 0.5 - (x-0.5)*size.X/look.Length
		at, aside := p.Spine.Along(share), p.Spine.Sideways(share).Mul(size.Y/2*e.Zoom)
		for y, corner := range []ink.Pt{at.Sub(aside), at.Add(aside)} {
			vertices = append(vertices, ebiten.Vertex{
				DstX: float32(corner.X), DstY: float32(corner.Y),
				SrcX: float32(x) * float32(sprite.Bounds().Dx()), SrcY: float32(y * sprite.Bounds().Dy()),
				ColorR: 1, ColorG: 1, ColorB: 1, ColorA: opacity,
			})
		}
		if k := uint16(2 * i); i < slats {
			indices = append(indices, k, k+1, k+2, k+1, k+3, k+2)
		}
	}
	e.Dst.DrawTriangles(vertices, indices, sprite, &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear})
}

// drawHull draws a line round a vehicle, so many pixels outside it.
func drawHull(e *easel.Easel, p *piece.Piece, outside, width float64, c color.NRGBA) {
	const steps = 12
	half, past := 0.44*e.Zoom+outside, outside/p.Spine.Length()
	hull := make([]ink.Pt, 2*steps+2)
	for i := range steps + 1 {
		share := (1+2*past)*float64(i)/steps - past
		at, aside := p.Spine.Along(share), p.Spine.Sideways(share).Mul(half)
		if i == 0 || i == steps {
			aside = aside.Mul(0.72)
		}
		hull[i], hull[len(hull)-1-i] = at.Add(aside), at.Sub(aside)
	}
	paint.InkedOutline(e.Dst, hull, width, e.Px(1.2), c)
}

// drawVehicleGauge shows what is left of one that has been hurt, across its nose.
func drawVehicleGauge(e *easel.Easel, p *piece.Piece) {
	if len(p.Gauges) == 0 || e.HideBars[p.Name] || !e.Detailed(p) || p.Is("wrecked") {
		return
	}
	if gauge := p.Gauges[0]; gauge.Value < gauge.Max {
		box := pixel.Around(p.Spine.Along(0.2*e.Zoom/p.Spine.Length()), ink.P(0.3*e.Zoom, e.Inch(0.045, 2)))
		paint.RoundRect(e.Dst, box.Inset(-int(e.Px(1.5))), float64(box.Dy()), paint.Ink)
		paint.Gauge(e.Dst, box, gauge.Value, gauge.Max, paint.Green)
	}
}
