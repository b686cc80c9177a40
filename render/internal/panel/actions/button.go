package actions

import (
	"image"
	"image/color"
	"strings"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

var (
	labelStyle  = ui.Strong.Sized(12.5)
	detailStyle = ui.Small.Sized(10)
)

// A form is how a button's key, label and detail are set out.
type form int

const (
	keyFirst form = iota // the key, and then the label over the detail
	whole                // the label, over the key and the detail
	stacked              // the same, with as much of the detail as fits
)

const (
	padding = 6
	// longestLabel is as wide as a button grows for its label, and longestDetail for its detail.
	longestLabel, longestDetail = 150, 150
)

func keyWidth(c ui.Canvas, key string) int {
	if key == "" {
		return 0
	}
	return widget.KeyCapWidth(c, key) + 4
}

func (f form) width(c ui.Canvas, button widget.Button) int {
	label := min(c.Width(labelStyle, button.Label), longestLabel)
	detail, key := min(c.Width(detailStyle, button.Detail), longestDetail), keyWidth(c, button.Key)
	switch f {
	case keyFirst:
		return key + 2 + max(label, detail) + 2*padding
	case whole:
		return max(label, key+detail) + 2*padding
	default:
		return max(label*7/8+2, 46) + 2*padding
	}
}

// asPlace fits an abort or a martial art into the place of its defence. The tooltip has its whole name.
func asPlace(button widget.Button, action game.Button) widget.Button {
	if defence, aborts := action.Order.Verb.Defence(); aborts {
		button.Label, button.Detail = ui.Capital(string(defence)), "abort"
	} else if len(action.Order.Keys) > 0 {
		button.Label, button.Detail = ui.Capital(string(action.Order.Verb)), "martial"
	}
	return button
}

func drawButton(c ui.Canvas, box ui.Box, button widget.Button, shape form) {
	ground, text, lesser := button.Look.Colours(c.Hovered(box))
	c.Fill(box, ui.ButtonRadius, ground)
	c.Add(ui.Zone{Box: box, Click: button.Click, Tip: button.Tip})
	label, detail, inside := labelStyle.In(text), detailStyle.In(lesser), box.Inset(padding-2, 3)
	if shape != keyFirst {
		drawLabel(c, label.Centred(), button.Label, inside.CutTop(17))
		drawUnder(c, detail, button, inside, ground)
		return
	}
	inside.CutLeft(2)
	if button.Key != "" {
		widget.KeyCap(c, button.Key, &inside, ground)
		inside.CutLeft(6)
	}
	if said := fitting(c, detail, button.Detail, inside.W); said != "" {
		c.Text(detail, said, inside.CutBottom(16))
	}
	drawLabel(c, label, button.Label, inside)
}

func drawLabel(c ui.Canvas, style ui.Style, label string, box ui.Box) {
	if c.Width(c.Shrunk(style, label, box.W), label) <= box.W {
		c.Fitted(style, label, box)
		return
	}
	c.Name(style, label, box.Moved(0, 1))
}

// drawUnder centres the key and the detail in a row.
func drawUnder(c ui.Canvas, style ui.Style, button widget.Button, row ui.Box, ground color.NRGBA) {
	key := keyWidth(c, button.Key)
	detail := fitting(c, style, button.Detail, row.W-key+2)
	if detail == "" {
		row = row.Centred(key-4, row.H)
	} else {
		row = row.Centred(key+c.Width(style, detail), row.H)
	}
	if key > 0 {
		widget.KeyCap(c, button.Key, &row, ground)
		row.CutLeft(4)
	}
	c.Text(style, detail, row)
}

// fitting gives as many whole parts of a detail as fit. The tooltip has them all.
func fitting(c ui.Canvas, style ui.Style, detail string, width int) string {
	for detail != "" && c.Width(style, detail) > width {
		detail = detail[:max(strings.LastIndex(detail, " · "), strings.LastIndex(detail, " + "), 0)]
	}
	return detail
}

// drawPointer marks the action that is being aimed, with a point towards the map.
func drawPointer(c ui.Canvas, box ui.Box) {
	x := box.Middle().X
	c.Outline(box, ui.ButtonRadius, 2, paint.Accent)
	c.Shape(paint.Accent, image.Pt(x-8, box.Y+1), image.Pt(x, box.Y-9), image.Pt(x+8, box.Y+1))
}

func drawEnd(c ui.Canvas, box ui.Box, button widget.Button) {
	ground, text, _ := button.Look.Colours(c.Hovered(box))
	c.Fill(box, ui.ButtonRadius, ground)
	if button.Ringed {
		c.Outline(box, ui.ButtonRadius, 2, paint.Cream)
	}
	c.Add(ui.Zone{Box: box, Click: button.Click, Tip: button.Tip})
	box = box.Inset(4, 4)
	c.Shouted(ui.Shout.Sized(14).In(text).Centred(), button.Label, box.CutTop(19))
	c.Text(ui.Label.Sized(10).In(text).Centred(), button.Key, box)
}
