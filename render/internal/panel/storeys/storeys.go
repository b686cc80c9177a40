// Package storeys is the switch under the rail that brings a storey into view.
package storeys

import (
	"slices"
	"strings"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/tools"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

const (
	margin = 3
	// A button is as tall as there is room for, and has a sketch of the building if it is the tallest.
	tallest, shortest = 34, 20
)

var name = ui.Strong.Sized(9.5).Centred()

// A Sitting is what the panel needs of one.
type Sitting interface {
	Storeys() []game.Storey
	SetStorey(altitude int)
	NextStorey(way int)
}

// A Panel is the switch. On a map without floors it takes no room.
type Panel struct {
	sitting Sitting
	inView  func() int
	rail    func() ui.Box
	cache   ui.Cache[state]
}

type state struct {
	*panel.Moment
	inView int
}

// New makes the panel. InView gives the altitude of the storey that the map shows, and rail where the rail is.
func New(s Sitting, inView func() int, rail func() ui.Box) *Panel {
	return &Panel{sitting: s, inView: inView, rail: rail}
}

func (p *Panel) Keys(in *ui.Input) {
	switch {
	case in.Typed("]"):
		p.sitting.NextStorey(1)
	case in.Typed("["):
		p.sitting.NextStorey(-1)
	}
}

// Draw is given the rail's whole room. The switch goes under the rail if all its buttons fit there, and otherwise beside it.
func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	all := p.sitting.Storeys()
	if len(all) == 0 {
		return
	}
	place := placeFor(len(all), *room, p.rail())
	at := slices.IndexFunc(all, func(storey game.Storey) bool { return storey.Altitude == p.inView() })
	count := min(len(all), max((place.H-2*margin)/shortest, 3))
	first := min(max(at-count/2, 0), len(all)-count) // A tower shows the storeys around the one in view.
	pitch := min(max((place.H-2*margin)/count, shortest), tallest)
	box := place.CutTop(count*pitch + 2*margin)
	shown.Floor.Take(box)
	p.cache.Float(c, box, state{shown.Moment, at}, func(c ui.Canvas, box ui.Box) {
		c.Float(box, paint.Panel)
		c.Add(ui.Zone{Box: box, Step: p.sitting.NextStorey})
		box = box.Inset(margin, margin)
		for i := first; i < first+count; i++ {
			p.drawButton(c, shown, all, i, i == at, box.CutBottom(pitch).Inset(0, 1))
		}
	})
}

// placeFor is the column under the rail, or else the one to its left.
func placeFor(count int, room, rail ui.Box) ui.Box {
	room.CutTop(rail.H + panel.Gap)
	if room.H >= count*shortest+2*margin {
		return room.CutRight(tools.Width)
	}
	return ui.Box{X: rail.X - panel.Gap - tools.Width, Y: rail.Y, W: tools.Width, H: rail.H}
}

func (p *Panel) drawButton(c ui.Canvas, shown panel.Shown, all []game.Storey, i int, chosen bool, place ui.Box) {
	storey, look := all[i], widget.Bare
	if chosen {
		look = widget.Primary
	}
	ground, colour, _ := look.Colours(c.Hovered(place))
	c.Fill(place, ui.ButtonRadius, ground)
	c.Add(ui.Zone{
		Box: place, Tip: tipFor(shown, all, i), Step: p.sitting.NextStorey,
		Click: func() { p.sitting.SetStorey(storey.Altitude) },
	})
	if place.H >= tallest-2 {
		sketch := place.CutTop(17).Centred(18, 12).Moved(0, 2)
		for bar := range 3 {
			shade := paint.Fade(colour, 0.3)
			if bar == third(i, len(all)) {
				shade = colour
			}
			c.Fill(sketch.CutBottom(4).Centred(18, 3), 1, shade)
		}
	}
	c.Text(c.Shrunk(name.In(colour), storey.Name, place.W), storey.Name, place)
}

// third is 0 for the ground, 2 for the top storey and 1 for any between.
func third(i, count int) int {
	if i == count-1 {
		return 2
	}
	return min(i, 1)
}

func tipFor(shown panel.Shown, all []game.Storey, i int) ui.Tip {
	tip := ui.Tip{Title: all[i].Name + " · [ and ]", Text: "Nobody is here."}
	if all[i].Altitude > 0 {
		tip.Title = all[i].Name + ", " + shown.Table.Unit.Length(all[i].Altitude) + " up · [ and ]"
	}
	var names []string
	for _, who := range shown.Table.Characters {
		if who.Altitude >= all[i].Altitude && (i == len(all)-1 || who.Altitude < all[i+1].Altitude) {
			names = append(names, who.Name)
		}
	}
	if len(names) > 0 {
		tip.Text = strings.Join(names, ", ")
	}
	return tip
}
