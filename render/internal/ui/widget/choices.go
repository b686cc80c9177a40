package widget

import (
	"image/color"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// A Well is a colour to choose. Hex is "#rrggbb".
type Well struct{ Name, Hex string }

// Wells lays out a row of colours. The first is the usual one, which is chosen as "".
func Wells(c ui.Canvas, row ui.Box, usual color.NRGBA, others []Well, chosen string, choose func(hex string)) {
	wells := append([]Well{{Name: "The usual colour"}}, others...)
	for i, well := range wells {
		box := row.CutLeft(row.W / (len(wells) - i))
		disc, shown := box.Centred(22, 22), ink.Parse(well.Hex, usual)
		c.Fill(disc.Inset(-1, -1), 12, paint.Dim)
		c.Fill(disc, 11, shown)
		if well.Hex == chosen {
			c.Icon("check", disc, 11, paint.On(shown))
		}
		c.Add(ui.Zone{Box: box, Tip: ui.Tip{Text: well.Name}, Click: func() { choose(well.Hex) }})
	}
}

// A Segment is one of a few choices that stand side by side.
type Segment struct {
	Label, Help string
	Chosen      bool
	Take        func()
}

// SegmentHeight suits Segments.
const SegmentHeight = 30

// Segments draws choices across a column, on as many lines as they need.
func Segments(c ui.Canvas, column *ui.Box, segments []Segment) {
	const gap = 4
	row := column.CutTop(SegmentHeight)
	for _, segment := range segments {
		width := min(c.Width(ui.Label, segment.Label)+24, column.W)
		if width > row.W {
			column.CutTop(gap)
			row = column.CutTop(SegmentHeight)
		}
		button := Button{Label: segment.Label, Tip: ui.Tip{Text: segment.Help}, Click: segment.Take}
		if segment.Chosen {
			button.Look = Chosen
		}
		button.Draw(c, row.CutLeft(width))
		row.CutLeft(gap)
	}
}
