package paint

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"knockback/render/internal/art/ink"
	"knockback/rules/view"
)

// A touch is one stroke of an emblem, in a box from −11 to 11. Its path is written as in SVG, with
// absolute M, L, Q and C, and with O for a circle's centre and radius.
type touch struct {
	path string
	// width is that of a line; with none, the path is filled.
	width float64
	// cut draws in the colour behind the emblem.
	cut bool
	// copies repeats the touch evenly round the centre, and mirrored repeats it from right to left.
	copies   int
	mirrored bool
}

func filled(path string) touch               { return touch{path: path} }
func lined(width float64, path string) touch { return touch{path: path, width: width} }

func (t touch) out() touch {
	t.cut = true
	return t
}

func (t touch) round(copies int) touch {
	t.copies = copies
	return t
}

func (t touch) twice() touch {
	t.mirrored = true
	return t
}

// drawEmblem draws an emblem that reaches about radius from its centre.
func drawEmblem(canvas *ink.Canvas, emblem view.Emblem, centre Pt, radius float64, sign, behind color.NRGBA) {
	scale, shift := canvas.Scale, canvas.Shift
	canvas.Scale, canvas.Shift = radius/11, centre
	for _, t := range emblems[emblem] {
		c := sign
		if t.cut {
			c = behind
		}
		for _, line := range t.lines() {
			if t.width > 0 {
				canvas.Stroke(c, t.width, line)
			} else {
				canvas.Fill(c, line)
			}
		}
	}
	canvas.Scale, canvas.Shift = scale, shift
}

func (t touch) lines() [][]Pt {
	const turn = 2 * math.Pi
	lines := tracePath(t.path)
	for _, line := range lines {
		for k := 1; k < t.copies; k++ {
			spin := turn * float64(k) / float64(t.copies)
			lines = append(lines, mapped(line, func(p Pt) Pt { return ink.Polar(p.Len(), p.Angle()+spin) }))
		}
		if t.mirrored {
			lines = append(lines, mapped(line, func(p Pt) Pt { return P(-p.X, p.Y) }))
		}
	}
	return lines
}

func mapped(points []Pt, change func(Pt) Pt) []Pt {
	changed := make([]Pt, len(points))
	for i, p := range points {
		changed[i] = change(p)
	}
	return changed
}

var pathSteps = strings.NewReplacer("M", "|M", "L", "|L", "Q", "|Q", "C", "|C", "O", "|O")

func tracePath(path string) (lines [][]Pt) {
	for _, step := range strings.Split(pathSteps.Replace(path), "|")[1:] {
		var numbers []float64
		for field := range strings.FieldsSeq(step[1:]) {
			number, err := strconv.ParseFloat(field, 64)
			if err != nil {
				panic(err) // The paths are compiled in.
			}
			numbers = append(numbers, number)
		}
		points, last := ink.Pts(numbers...), len(lines)-1
		switch step[0] {
		case 'O':
			circle := ink.Regular(points[0], numbers[2], 32, 0)
			lines = append(lines, append(circle, circle[0]))
		case 'M':
			lines = append(lines, points)
		case 'L':
			lines[last] = append(lines[last], points...)
		default:
			from := lines[last][len(lines[last])-1]
			lines[last] = append(lines[last], curve(append([]Pt{from}, points...))...)
		}
	}
	return lines
}

// curve follows a Bézier curve, leaving its first point out.
func curve(controls []Pt) []Pt {
	const steps = 10
	points := make([]Pt, steps)
	for i := range points {
		hull := append([]Pt(nil), controls...)
		for n := len(hull) - 1; n > 0; n-- {
			for k := range n {
				hull[k] = hull[k].Lerp(hull[k+1], float64(i+1)/steps)
			}
		}
		points[i] = hull[0]
	}
	return points
}
