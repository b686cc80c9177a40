package paint

import (
	"image/color"

	"knockback/render/internal/art/ink"
)

// A plating is one part of a giant robot, and its twin on the other side. The figure runs from −1 to 1 each way.
type plating struct {
	paint color.NRGBA
	// Its box, and how far the corners are rounded.
	left, top, right, bottom, round float64
}

var (
	brightSteel = ink.RGB(0xdfe3ec)
	dullSteel   = ink.RGB(0x9aa0b8)
	darkSteel   = ink.RGB(0x3d4260)
)

// robot is drawn from the back to the front.
var robot = []plating{
	{darkSteel, 0.07, 0.25, 0.27, 0.55, 0.03}, {brightSteel, 0.05, 0.47, 0.31, 0.78, 0.05},
	{dullSteel, 0.03, 0.74, 0.37, 0.89, 0.06},
	{darkSteel, 0.47, -0.2, 0.61, 0.1, 0.02}, {dullSteel, 0.43, -0.02, 0.66, 0.25, 0.05},
	{brightSteel, 0.4, 0.2, 0.7, 0.47, 0.08},
	{darkSteel, -0.27, 0.14, 0.27, 0.33, 0.04},
	{brightSteel, -0.39, -0.46, 0.39, 0.19, 0.16},
	{dullSteel, 0.33, -0.5, 0.72, -0.14, 0.15},
	{darkSteel, -0.22, -0.25, 0.22, 0.05, 0.05},
	{brightSteel, -0.2, -0.85, 0.2, -0.42, 0.11},
}

// drawRobot stands one on a giant's counter, with its side's colour on its shoulders.
func (c Counter) drawRobot(canvas *ink.Canvas, centre Pt, size float64) {
	scale, shift := canvas.Scale, canvas.Shift
	canvas.Scale, canvas.Shift = size, centre
	line := max(canvas.Px(1), 0.022)
	tint := func(paint color.NRGBA) color.NRGBA {
		if c.grey {
			return ink.Mix(paint, c.Color, 0.6)
		}
		return paint
	}
	for _, part := range robot {
		shapes := [][]Pt{part.outline(1), part.outline(-1)}
		canvas.Fill(Fade(Ink, 0.3), ink.Moved(shapes, P(0.035, 0.05))...)
		canvas.Inked(ink.Shade(tint(part.paint), -0.14), Ink, line, shapes...)
		canvas.Within(shapes, func() { canvas.Fill(tint(part.paint), ink.Moved(shapes, P(-0.035, -0.04))...) })
	}
	for _, side := range []float64{-1, 1} {
		canvas.Inked(c.Color, Ink, 0.7*line, canvas.Round(P(0.525*side, -0.32), 0.07))
		for _, x := range []float64{0.5, 0.6} {
			canvas.Stroke(Ink, 0.8*line, ink.Pts(x*side, 0.35, x*side, 0.47))
		}
		for _, x := range []float64{0.05, 0.14} {
			canvas.Stroke(tint(Orange), 0.045, ink.Pts(x*side, -0.18, x*side, -0.02))
		}
	}
	canvas.Inked(tint(Accent), Ink, line, ink.Pts(-0.14, -0.72, 0, -0.68, 0.14, -0.72, 0.14, -0.63, 0, -0.6, -0.14, -0.63))
	canvas.Stroke(Ink, 0.8*line, ink.Pts(-0.08, -0.51, 0.08, -0.51))
	canvas.Scale, canvas.Shift = scale, shift
}

func (p plating) outline(side float64) []Pt {
	return ink.Clockwise(ink.Rounded(ink.Box(side*p.left, p.top, side*(p.right-p.left), p.bottom-p.top), p.round))
}
