package stage

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/prop"
	"knockback/render/internal/stage/motion"
	"knockback/rules/grid"
)

// overhang is how far a vehicle reaches past the middles of its first and last cells.
const overhang = 0.47

// spineOf is a smooth line down a vehicle, from bumper to bumper, in inches.
func spineOf(f *motion.Figure, g grid.Grid) []ink.Pt {
	spine := slices.Clone(f.Body)
	ahead := pt(g.Centre(g.Step(f.At, f.Facing))).Sub(pt(g.Centre(f.At))).Unit()
	behind := ahead.Mul(-1)
	if last := len(spine) - 1; last > 0 {
		ahead, behind = spine[0].Sub(spine[1]).Unit(), spine[last].Sub(spine[last-1]).Unit()
	} else {
		spine = []ink.Pt{{}}
	}
	spine = slices.Concat([]ink.Pt{spine[0].Add(ahead.Mul(overhang))}, spine,
		[]ink.Pt{spine[len(spine)-1].Add(behind.Mul(overhang))})
	spine = smoothed(smoothed(spine))
	pivot := along(spine, 0.5)
	for i, p := range spine {
		arm := p.Sub(pivot)
		// A hurled vehicle slews, where a person would spin.
		spine[i] = f.Spot.Add(pivot).Add(ink.Polar(arm.Len(), arm.Angle()+0.4*math.Sin(f.Spin)))
	}
	return spine
}

// smoothed cuts the corners of a line, and keeps its ends.
func smoothed(line []ink.Pt) []ink.Pt {
	smooth := []ink.Pt{line[0]}
	for i := 1; i < len(line); i++ {
		smooth = append(smooth, line[i-1].Lerp(line[i], 0.25), line[i-1].Lerp(line[i], 0.75))
	}
	return append(smooth, line[len(line)-1])
}

func lengthOf(line []ink.Pt) (length float64) {
	for i := 1; i < len(line); i++ {
		length += line[i].Sub(line[i-1]).Len()
	}
	return length
}

// along is the point that share of the way down a line. Beyond either end, the line goes straight on.
func along(line []ink.Pt, share float64) ink.Pt {
	left := share * lengthOf(line)
	for i := 1; ; i++ {
		step := line[i].Sub(line[i-1])
		if left <= step.Len() || i == len(line)-1 {
			return line[i-1].Add(step.Unit().Mul(left))
		}
		left -= step.Len()
	}
}

// sideways is the unit vector to a vehicle's right, that share of the way from its head.
func sideways(spine []ink.Pt, share float64) ink.Pt {
	return along(spine, share+0.04).Sub(along(spine, share-0.04)).Unit().Left()
}

// seat puts those aboard on their vehicles, the driver first, and leaves the nose clear for a click on the vehicle.
func seat(pieces []piece, eye *camera) {
	for i := range pieces {
		vehicle := &pieces[i]
		if vehicle.spine == nil {
			continue
		}
		var riders []*piece
		for k := range pieces {
			if p := &pieces[k]; p.Aboard == vehicle.Name && p.Name == vehicle.Driver {
				riders = slices.Insert(riders, 0, p)
			} else if p.Aboard == vehicle.Name {
				riders = append(riders, p)
			}
		}
		seatRiders(vehicle, riders, eye)
	}
}

func seatRiders(vehicle *piece, riders []*piece, eye *camera) {
	length := lengthOf(vehicle.spine)
	nose, pitch, abreast := min(0.5*eye.zoom, 0.25*length), 0.6*eye.zoom, 1
	if float64(len(riders))*pitch*0.8 > length-nose {
		abreast, pitch = 2, 0.48*eye.zoom
	}
	pitch = min(pitch, (length-nose)/math.Ceil(float64(len(riders))/float64(abreast)))
	for k, p := range riders {
		share := (nose + pitch*(float64(k/abreast)+0.5)) / length
		aside := (float64(k%abreast) - float64(abreast-1)/2) * pitch
		p.centre = along(vehicle.spine, share).Add(sideways(vehicle.spine, share).Mul(aside))
		p.ground, p.radius, p.air = p.centre, max(0.47*pitch, 3*eye.scale), 0
		p.presence, p.Cells = vehicle.presence, vehicle.Cells
	}
}

// liveried vehicles keep their own colours. Any other has its side's.
var liveried = []string{"taxi", "police car", "bus"}

func (f *frame) propOf(p *piece) prop.Prop {
	look := prop.Vehicle(p.Name, p.Look, len(p.Cells))
	if look.Color = p.Color; !slices.Contains(liveried, look.Look) {
		look.Color = cmp.Or(p.Color, ink.Hex(f.counterOf(p.Name).Color))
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
func (f *frame) drawVehicle(p *piece) {
	look := f.propOf(p)
	sprite, size := spriteOf(look, f.eye.zoom)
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
		at, aside := along(p.spine, share), sideways(p.spine, share).Mul(size.Y/2*f.eye.zoom)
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
	f.dst.DrawTriangles(vertices, indices, sprite, &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear})
}

// drawHull draws a line round a vehicle, so many pixels outside it.
func (f *frame) drawHull(p *piece, outside, width float64, c color.NRGBA) {
	const steps = 12
	half, past := 0.44*f.eye.zoom+outside, outside/lengthOf(p.spine)
	hull := make([]ink.Pt, 2*steps+2)
	for i := range steps + 1 {
		share := (1+2*past)*float64(i)/steps - past
		at, aside := along(p.spine, share), sideways(p.spine, share).Mul(half)
		if i == 0 || i == steps {
			aside = aside.Mul(0.72)
		}
		hull[i], hull[len(hull)-1-i] = at.Add(aside), at.Sub(aside)
	}
	paint.InkedOutline(f.dst, hull, width, f.px(1.2), c)
}

// drawVehicleGauge shows what is left of one that has been hurt, across its nose.
func (f *frame) drawVehicleGauge(p *piece) {
	if len(p.Gauges) == 0 || f.HideBars[p.Name] || !f.detailed(p) || p.Is("wrecked") {
		return
	}
	if gauge := p.Gauges[0]; gauge.Value < gauge.Max {
		box := boxAround(along(p.spine, 0.2*f.eye.zoom/lengthOf(p.spine)), ink.P(0.3*f.eye.zoom, f.inch(0.045, 2)))
		paint.RoundRect(f.dst, box.Inset(-int(f.px(1.5))), float64(box.Dy()), paint.Ink)
		paint.Gauge(f.dst, box, gauge.Value, gauge.Max, paint.Green)
	}
}
