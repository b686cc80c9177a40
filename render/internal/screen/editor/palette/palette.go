// Package palette is the editor's column of tools.
package palette

import (
	"fmt"
	"slices"

	"knockback/game/editor"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// digits pick the tools, in their order.
const digits = "1234567890"

// Keys calls use with the tool whose digit has been typed.
func Keys(in *ui.Input, use func(editor.Tool)) {
	for i, tool := range editor.Tools() {
		if in.Typed(digits[i : i+1]) {
			use(tool)
		}
	}
}

// Draw draws a button for each tool, which calls use.
func Draw(c ui.Canvas, column ui.Box, inHand editor.Tool, use func(editor.Tool)) {
	for i, tool := range editor.Tools() {
		box := column.CutTop(40)
		column.CutTop(4)
		tip := ui.Tip{Title: fmt.Sprintf("%s (%c)", tool, digits[i]), Text: tool.Help()}
		button := ui.Button{Tip: tip, Click: func() { use(tool) }}
		if tool == inHand {
			button.Look = ui.Chosen
		}
		c.Button(box, button)
		drawToolIcon(c, tool, box.CutLeft(40))
		c.Text(ui.Label, string(tool), box)
	}
}

// toolIcons are lines in a box from −10 to 10.
var toolIcons = map[editor.Tool][][]float64{
	editor.Select:  {{-5, -9, -5, 6, -1, 2, 2, 9, 4, 8, 1, 1, 6, 1, -5, -9}},
	editor.Room:    {{-9, -7, 9, -7, 9, 7, -9, 7, -9, -7}},
	editor.Wall:    {{-9, 6, 9, -6}, {-10, 3, -7, 8}, {7, -8, 10, -3}},
	editor.Door:    {{-10, 7, -5, 7, -5, -6, 0, -5, 4, -1, 6, 7, 10, 7}},
	editor.Window:  {{-7, -8, 7, -8, 7, 8, -7, 8, -7, -8}, {0, -8, 0, 8}, {-7, 0, 7, 0}},
	editor.Block:   {{-7, -7, 7, -7, 7, 7, -7, 7, -7, -7}, {-7, -7, 7, 7}, {7, -7, -7, 7}},
	editor.Terrain: {{-9, -2, -4, -6, 0, -2, 5, -6, 9, -2}, {-9, 6, -4, 2, 0, 6, 5, 2, 9, 6}},
	editor.Counter: {{-3, -9, 3, -9, 4, -4, 0, -1, -4, -4, -3, -9}, {-8, 9, -6, 3, 0, 1, 6, 3, 8, 9, -8, 9}},
	editor.Eraser:  {{-9, 3, 2, -8, 9, -1, 1, 7, -5, 7, -9, 3}, {-4, -2, 3, 5}},
	editor.Picture: {{-9, -7, 9, -7, 9, 7, -9, 7, -9, -7}, {-8, 5, -3, -2, 1, 3, 4, 0, 8, 5}},
}

func drawToolIcon(c ui.Canvas, tool editor.Tool, box ui.Box) {
	middle := paint.Middle(c.Pixels(box))
	for _, line := range toolIcons[tool] {
		var points []paint.Pt
		for pair := range slices.Chunk(line, 2) {
			points = append(points, paint.P(pair[0], pair[1]).Mul(c.Scale).Add(middle))
		}
		paint.Polyline(c.Image, points, 1.7*c.Scale, paint.Text)
	}
}
