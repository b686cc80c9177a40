package start

import (
	"strconv"

	"knockback/maps"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/shelf"
	"knockback/render/internal/shell"
	"knockback/render/internal/tile"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules"
)

// lessons are listed under the choice of the edition to take them in. The first is the tour.
type lessons struct {
	window *shell.Window
	tiles  []*tile.Tile
}

func newLessons(w *shell.Window, take func(maps.BuiltIn)) *lessons {
	l := &lessons{window: w}
	for _, builtIn := range maps.Lessons() {
		open := func() { take(builtIn) }
		l.tiles = append(l.tiles, &tile.Tile{Title: builtIn.Title, Summary: builtIn.Summary, Open: open})
	}
	return l
}

func (l *lessons) draw(c ui.Canvas, column ui.Box, lit *tile.Tile) {
	const between = 4
	l.drawTour(c, column.CutTop(58), lit)
	column.CutTop(gap)
	widget.Plate(c, ui.Shout, "LESSONS", paint.Cobalt, new(column.CutTop(plateHeight)))
	column.CutTop(8)
	l.drawEditions(c, column.CutTop(widget.SegmentHeight))
	column.CutTop(8)
	for i, t := range l.tiles[1:] {
		t.Box = column.CutTop(column.H / (len(l.tiles) - 1 - i))
		t.Box.H -= between
		drawLesson(c, t, strconv.Itoa(i+1), t == lit)
	}
}

func (l *lessons) drawEditions(c ui.Canvas, row ui.Box) {
	const help = "Lessons are taken in this edition, with its figures and its units."
	all, usual := rules.Editions(rules.RuleSets()[0]), shelf.Usual(l.window)
	spare := row.W + 3
	for _, ruleSet := range all {
		spare -= c.Width(ui.Label, shelf.Title(ruleSet)) + 3
	}
	for _, ruleSet := range all {
		button := widget.Button{Label: shelf.Title(ruleSet), Tip: ui.Tip{Text: help}}
		button.Click = func() { shelf.Prefer(l.window, ruleSet) }
		if ruleSet == usual {
			button.Look = widget.Chosen
		}
		button.Draw(c, row.CutLeft(c.Width(ui.Label, button.Label)+spare/len(all)))
		row.CutLeft(3)
	}
}

// drawTour makes the first lesson stand out, until it has been taken or turned down.
func (l *lessons) drawTour(c ui.Canvas, box ui.Box, lit *tile.Tile) {
	tour := l.tiles[0]
	tour.Box = box
	if l.window.Settings.TourOffered {
		drawLesson(c, tour, "?", tour == lit)
		return
	}
	box = tour.DrawGround(c, tour == lit, ui.Tip{})
	decline := widget.Button{Icon: "cross", Tip: ui.Tip{Text: "No thanks. It stays in this list."}}
	decline.Click = l.window.Settings.SettleTour
	decline.Draw(c, box.CutRight(40).Centred(26, 26))
	box = box.Inset(12, 6)
	c.Text(ui.Shout.Sized(18).In(paint.DeepRed), "New here?", box.CutTop(23))
	c.Text(ui.Body.In(paint.Ink), "Take the one-minute tour.", box)
}

func drawLesson(c ui.Canvas, t *tile.Tile, number string, lit bool) {
	row, summary, ground := t.Box.Inset(8, 0), ui.Small.Sized(12), paint.Card
	mark := row.CutLeft(30).Centred(30, 24)
	row.CutLeft(8)
	if c.Hovered(t.Box) {
		ground = paint.Raised
	}
	c.Sheet(t.Box, ground)
	if lit {
		c.Outline(t.Box, ui.SheetRadius, ui.InkWidth, paint.Accent)
	}
	zone := ui.Zone{Box: t.Box, Click: t.Open}
	c.Slab(mark, paint.Cream)
	c.Text(ui.Shout.Sized(15).In(paint.Ink).Centred(), number, mark)
	if row.H >= 39 && c.Width(summary, t.Summary) <= row.W {
		row = row.Centred(row.W, min(36, row.H-6))
		c.Text(summary, t.Summary, row.CutBottom(16))
	} else {
		zone.Tip.Text = t.Summary
	}
	c.Add(zone)
	c.Fitted(ui.Heading, t.Title, row)
}
