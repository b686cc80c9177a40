// Package briefing is the card that tells the scene's story until someone acts,
// and that of whoever is being looked at. It gives way to the forecast.
package briefing

import (
	"slices"
	"strings"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules"
	"knockback/rules/view"
)

// A Sitting is what the panel needs of one.
type Sitting interface {
	Game() *game.Game
	Actor() string
	Selected() string
	Forecast() (game.Plan, bool)
	Refused() *game.Refused
	Select(name string)
}

// A Panel floats in whichever part of its room's edge hides the least.
type Panel struct {
	sitting Sitting
	card    panel.Card[subject]
	// box is where the card stays for as long as it is about the same thing, in the same room.
	box, room ui.Box
	about     subject
	// read says that the scene's story has been put away.
	read bool
}

type subject struct {
	table *view.Table
	who   string
	scene bool
}

// New makes the panel.
func New(s Sitting) *Panel { return &Panel{sitting: s} }

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	if shown.Acting {
		return
	}
	about, flow := p.pick(shown.Table)
	if flow == nil {
		p.about = subject{}
		return
	}
	height := func(width int) int { return min(p.card.Set(c, width, about, flow), room.H) }
	if about != p.about || *room != p.room || height(p.box.W) != p.box.H || !shown.Floor.Free(p.box) {
		p.about, p.room = about, *room
		var places []ui.Box
		for _, width := range []int{usualWidth, min(wideWidth, room.W)} {
			places = append(places, alongEdges(*room, width, height(width))...)
		}
		p.box = shown.Floor.Quietest(places...)
		height(p.box.W)
	}
	shown.Floor.Take(p.box)
	p.card.Draw(c, p.box)
}

// The card is wide and low only if that hides less, as it may on a small screen.
const usualWidth, wideWidth = 270, 490

// alongEdges are the corners of a room, and then places along its head and its foot. The foot reaches down to the hint.
func alongEdges(room ui.Box, width, height int) []ui.Box {
	const stride, toHint = 40, 34
	places := panel.Corners(room, width, height)
	for _, y := range []int{room.Y, room.Bottom() - height, room.Bottom() - height + toHint} {
		for x := room.X; x+width <= room.Right(); x += stride {
			places = append(places, ui.Box{X: x, Y: y, W: width, H: height})
		}
	}
	return places
}

// PutAway takes the scene's story off the map, if it is there.
func (p *Panel) PutAway() { p.read = p.read || p.about.scene }

// drawHead draws a title, and a cross that closes the card.
func drawHead(c ui.Canvas, title string, column *ui.Box, closed func()) {
	row := column.CutTop(20)
	cross := row.CutRight(20)
	if c.Hovered(cross) {
		c.Fill(cross, ui.ButtonRadius, paint.Sand)
	}
	c.Icon("cross", cross, 10, paint.Ink)
	c.Add(ui.Zone{Box: cross, Click: closed, Tip: ui.Tip{Title: "Put away · Esc"}})
	if long := panel.CardTitle.Sized(12); c.Width(long, strings.ToUpper(title)) > row.W {
		top := row.Y
		c.Paragraph(long, title, &row)
		column.CutTop(max(row.Y-top-20, 0))
	} else {
		c.Shouted(panel.CardTitle, title, row)
	}
	panel.Rule(c, column)
}

func (p *Panel) pick(table *view.Table) (subject, ui.Flow) {
	s := p.sitting
	if _, aimed := s.Forecast(); aimed {
		return subject{}, nil
	}
	if who, known := table.Character(s.Selected()); known && who.Name != s.Actor() {
		return subject{table: table, who: who.Name}, characterFlow(who, func() { s.Select(s.Actor()) })
	}
	if p.read || anyoneHasActed(s.Game()) || s.Refused() != nil || table.Briefing == "" {
		return subject{}, nil
	}
	return subject{table: table, scene: true}, func(c ui.Canvas, column *ui.Box) {
		drawHead(c, "BRIEFING", column, func() { p.read = true })
		c.Paragraph(panel.CardText, table.Briefing, column)
	}
}

func anyoneHasActed(g *game.Game) bool {
	return slices.ContainsFunc(g.Steps()[g.Opening():], func(step rules.Step) bool { return step.Who != "" })
}

func characterFlow(who view.Character, closed func()) ui.Flow {
	return func(c ui.Canvas, column *ui.Box) {
		drawHead(c, who.Name, column, closed)
		about := ui.Capital(who.Side)
		if !who.Secret { // The summary of a secret sheet is only its side.
			about += " · " + who.Summary
		}
		c.Paragraph(panel.CardLesser, about, column)
		for _, detail := range who.Details {
			column.CutTop(3)
			c.Paragraph(panel.CardText.Sized(12), detail, column)
		}
		for _, condition := range who.Conditions {
			column.CutTop(5)
			c.Paragraph(panel.CardLesser.In(paint.DeepViolet), ui.Capital(condition.Name)+": "+condition.Help, column)
		}
	}
}
