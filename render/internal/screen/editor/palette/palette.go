// Package palette is the editor's column of tools.
package palette

import (
	"image/color"
	"slices"
	"strings"

	"knockback/game/editor"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/marker"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// The marker's tools stand among the editor's own.
const (
	Pen   = editor.Tool(marker.Pen)
	Label = editor.Tool(marker.Label)
)

// Width is the column's.
const Width = 118

// A slot is a tool with its key, and an icon of lines in a box from −10 to 10.
type slot struct {
	tool editor.Tool
	key  string
	icon [][]float64
}

var slots = []slot{
	{editor.Select, "1", [][]float64{{-5, -9, -5, 6, -1, 2, 2, 9, 4, 8, 1, 1, 6, 1, -5, -9}}},
	{editor.Room, "2", [][]float64{{-9, -7, 9, -7, 9, 7, -9, 7, -9, -7}}},
	{editor.Building, "B", [][]float64{{-7, 9, -7, -9, 7, -9, 7, 9, -7, 9}, {-7, -3, 7, -3}, {-7, 3, 7, 3}, {0, 3, 0, 9}}},
	{editor.Wall, "3", [][]float64{{-9, 6, 9, -6}, {-10, 3, -7, 8}, {7, -8, 10, -3}}},
	{editor.Door, "4", [][]float64{{-10, 7, -5, 7, -5, -6, 0, -5, 4, -1, 6, 7, 10, 7}}},
	{editor.Window, "5", [][]float64{{-7, -8, 7, -8, 7, 8, -7, 8, -7, -8}, {0, -8, 0, 8}, {-7, 0, 7, 0}}},
	{editor.Floor, "O", [][]float64{{-10, 0, 0, -6, 10, 0, 0, 6, -10, 0}, {-10, 4, 0, 10, 10, 4}}},
	{editor.Stairs, "T", [][]float64{{-9, 8, -9, 3, -3, 3, -3, -2, 3, -2, 3, -7, 9, -7, 9, 8, -9, 8}}},
	{editor.Block, "6", [][]float64{{-7, -7, 7, -7, 7, 7, -7, 7, -7, -7}, {-7, -7, 7, 7}, {7, -7, -7, 7}}},
	{editor.Terrain, "7", [][]float64{{-9, -2, -4, -6, 0, -2, 5, -6, 9, -2}, {-9, 6, -4, 2, 0, 6, 5, 2, 9, 6}}},
	{editor.Prop, "P", [][]float64{
		{-10, 4, -10, -1, -6, -2, -4, -7, 4, -7, 6, -2, 10, -1, 10, 4, -10, 4}, {-6, 4, -6, 8}, {6, 4, 6, 8},
	}},
	{editor.Counter, "8", [][]float64{
		{-3, -9, 3, -9, 4, -4, 0, -1, -4, -4, -3, -9}, {-8, 9, -6, 3, 0, 1, 6, 3, 8, 9, -8, 9},
	}},
	{Pen, "M", [][]float64{{-8, 8, -6, 2, 4, -8, 8, -4, -2, 6, -8, 8}}},
	{Label, "L", [][]float64{{-7, -4, -7, -7, 7, -7, 7, -4}, {0, -7, 0, 8}, {-3, 8, 3, 8}}},
	{editor.Eraser, "9", [][]float64{{-9, 3, 2, -8, 9, -1, 1, 7, -5, 7, -9, 3}, {-4, -2, 3, 5}}},
	{editor.Picture, "0", [][]float64{{-9, -7, 9, -7, 9, 7, -9, 7, -9, -7}, {-8, 5, -3, -2, 1, 3, 4, 0, 8, 5}}},
}

// Keys calls use with the tool whose key has been typed.
func Keys(in *ui.Input, use func(editor.Tool)) {
	for _, s := range slots {
		if in.Typed(strings.ToLower(s.key)) {
			use(s.tool)
		}
	}
}

// Draw floats a button for each tool at the top of a column. They call use.
func Draw(c ui.Canvas, column ui.Box, inHand editor.Tool, use func(editor.Tool)) (taken ui.Box) {
	const margin, tallest = 6, 34
	high := min(tallest, (column.H-2*margin)/len(slots))
	taken = column.CutTop(high*len(slots) + 2*margin)
	c.Float(taken, paint.Panel)
	card := taken.Inset(margin, margin)
	for _, s := range slots {
		box, tip := card.CutTop(high).Inset(0, 1), ui.Tip{Title: string(s.tool) + " · " + s.key}
		tip.Text = s.tool.Help() + marker.Tool(s.tool).Help()
		button := widget.Button{Look: widget.Bare, Tip: tip, Click: func() { use(s.tool) }}
		if s.tool == inHand {
			button.Look = widget.Chosen
		}
		button.Draw(c, box)
		_, letters, lesser := button.Look.Colours(false)
		s.drawIcon(c, box.CutLeft(32), letters)
		c.Text(ui.Small.Sized(10).In(lesser).Centred(), s.key, box.CutRight(18))
		c.Text(ui.Label.In(letters), string(s.tool), box)
	}
	return taken
}

func (s slot) drawIcon(c ui.Canvas, box ui.Box, colour color.Color) {
	middle := paint.Middle(c.Pixels(box))
	for _, line := range s.icon {
		var points []paint.Pt
		for pair := range slices.Chunk(line, 2) {
			points = append(points, paint.P(pair[0], pair[1]).Mul(0.85*c.Scale).Add(middle))
		}
		paint.Polyline(c.Image, points, 1.6*c.Scale, colour)
	}
}
