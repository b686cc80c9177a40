package ui

import (
	"image/color"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
)

// A Well is a colour to choose. Hex is "#rrggbb".
type Well struct{ Name, Hex string }

// Wells lays out a row of colours. The first is the usual one, which is chosen as "".
func (c Canvas) Wells(row Box, usual color.NRGBA, others []Well, chosen string, choose func(hex string)) {
	wells := append([]Well{{Name: "The usual colour"}}, others...)
	for i, well := range wells {
		box := row.CutLeft(row.W / (len(wells) - i))
		disc, shown := box.Centred(22, 22), ink.Parse(well.Hex, usual)
		c.Fill(disc.Inset(-1, -1), 12, paint.Dim)
		c.Fill(disc, 11, shown)
		if well.Hex == chosen {
			c.Icon("check", disc, 11, paint.On(shown))
		}
		c.Add(Zone{Box: box, Tip: Tip{Text: well.Name}, Click: func() { choose(well.Hex) }})
	}
}
