// Package sideview is the panel that cuts through the map when heights differ: along an attack, a knockback
// or a move before the click, and along a knockback while the map acts it out.
package sideview

import (
	"image"
	"slices"
	"time"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/view"
)

const (
	width, headHeight, noteHeight, axisWidth = 284, 24, 15, 46
	shortestPicture, tallestPicture          = 96, 110
	// lingers is how long what has happened stays on show.
	lingers = 4 * time.Second
)

// A Stage says where the map has things, and how far it has acted a command out.
type Stage interface {
	Body(name string) (at grid.Inches, altitude float64, ok bool)
	MapNow() *view.Map
	Position(grid.Cell) image.Point
}

// Links are what the panel needs of its screen.
type Links struct {
	Stage Stage
	// Plan is what is being previewed on the map. It may be nil.
	Plan    func() game.Plan
	Storeys func() []game.Storey
	// Home is the room in whose lower left corner the panel would rather be. It may be nil.
	Home func() ui.Box
}

// A Panel floats over the map, and lets the mouse through.
type Panel struct {
	window panel.Window
	links  Links
	// foreseen is the story of the subject, and told that of the last command. Either may be nil.
	foreseen, told *story
	subject        subject
	// toldOf is the table that the last command led to, and left is how much longer it stays on show.
	toldOf *view.Table
	left   time.Duration
	// box is where the story that was placed is drawn.
	placed *story
	box    ui.Box
	cache  ui.Cache[*story]
}

type subject struct {
	table   *view.Table
	command string
}

// New makes the panel.
func New(w panel.Window, links Links) *Panel { return &Panel{window: w, links: links} }

// ActOut follows the cues that lead to a table, if they hurl someone to another height.
func (p *Panel) ActOut(after *view.Table, cues []event.Cue) {
	p.told, p.toldOf, p.left = recount(after, cues), after, lingers
}

func (p *Panel) Tick(elapsed time.Duration) {
	if p.told == nil {
		return
	}
	p.window.StayAwake()
	if p.left -= elapsed; p.left <= 0 {
		p.told = nil
		p.window.Redraw()
	}
}

func (p *Panel) story(shown panel.Shown) *story {
	if !shown.Acting && p.links.Plan != nil {
		plan := p.links.Plan()
		if about := (subject{shown.Table, plan.Command}); about != p.subject {
			p.subject, p.foreseen = about, foresee(shown.Table, plan)
		}
		if p.foreseen != nil && (p.told == nil || p.left < lingers/2) {
			return p.foreseen
		}
	}
	if !shown.Acting && shown.Table != p.toldOf {
		p.told = nil
	}
	return p.told
}

// Wanted is the box at Home that the panel would take if it were drawn now. It is empty if there is nothing to show.
func (p *Panel) Wanted(shown panel.Shown) ui.Box {
	s := p.story(shown)
	if s == nil {
		return ui.Box{}
	}
	return p.atHome(s.wordsHeight() + s.pictureHeight())
}

func (p *Panel) atHome(height int) ui.Box {
	if p.links.Home == nil {
		return ui.Box{}
	}
	return new(new(p.links.Home()).CutBottom(height)).CutLeft(width)
}

// Draw is given the map's clear room. Unless it can stay at Home, it keeps to the corner that hides the least.
func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	s := p.story(shown)
	if s == nil {
		p.placed = nil
		return
	}
	if p.placed != s || !shown.Acting || !shown.Floor.Free(p.box) { // It holds still while the camera follows a body.
		floor := p.busy(c, s, *shown.Floor)
		p.placed, p.box = s, p.place(c, *room, s.wordsHeight()+s.pictureHeight(), floor)
		if p.box.Empty() {
			p.box = p.place(c, *room, s.wordsHeight()+shortestPicture, floor)
		}
	}
	if p.box.Empty() {
		return
	}
	shown.Floor.Take(p.box)
	if shown.Acting {
		p.draw(c, p.box, s, shown)
	} else {
		p.cache.Float(c, p.box, s, func(c ui.Canvas, box ui.Box) { p.draw(c, box, s, shown) })
	}
}

func (s *story) wordsHeight() int { return headHeight + 12 + len(s.notes)*noteHeight }

// busy is the floor with the story's own line on it, which it would be worse to hide than anyone else.
func (p *Panel) busy(c ui.Canvas, s *story, floor panel.Floor) *panel.Floor {
	floor.Counters = slices.Clone(floor.Counters)
	for _, place := range s.places() {
		middle := p.links.Stage.Position(place.Cell)
		box := c.Logical(image.Rectangle{Min: middle, Max: middle}.Inset(-16))
		floor.Counters = append(floor.Counters, box, box)
	}
	return &floor
}

// place is empty if the other panels leave no room.
func (p *Panel) place(c ui.Canvas, room ui.Box, height int, floor *panel.Floor) ui.Box {
	home, corners := p.atHome(height), panel.Corners(room, width, height)
	taken := func(box ui.Box) bool { return box.Empty() || !floor.Free(box) || box.Inset(-20, -20).Has(c.Mouse()) }
	if !taken(home) {
		return home
	}
	places := slices.DeleteFunc([]ui.Box{corners[2], corners[3], corners[1], corners[0]}, taken)
	if len(places) == 0 {
		return ui.Box{}
	}
	return floor.Quietest(places...)
}

func (p *Panel) draw(c ui.Canvas, box ui.Box, s *story, shown panel.Shown) {
	c.Sheet(box, sky)
	box = box.Inset(8, 4)
	head := box.CutTop(headHeight).Inset(0, 2)
	widget.Plate(c, ui.Shout.Sized(11.5), "SIDE VIEW", paint.Accent, &head)
	c.Fitted(panel.CardLesser, s.along, head.Inset(6, 0))

	frame, m := box.CutTop(p.box.H-s.wordsHeight()), p.links.Stage.MapNow()
	frame.CutBottom(4)
	axis := frame.CutLeft(axisWidth)
	axis.CutRight(4)
	picture := layOut(c, s, frame)
	picture.drawAxis(axis, shown.Table.Unit, p.links.Storeys())
	picture.drawBuilding(m)
	picture.drawLines()
	picture.drawPeople(shown.Table, shown.Counters, p.links.Stage)
	picture.drawChances()
	box.CutTop(3)
	for _, n := range s.notes {
		row, style := box.CutTop(noteHeight), ui.Strong.Sized(11).In(paint.Ink)
		if n.fall {
			style = style.In(paint.DeepViolet)
		}
		c.Text(style.Right(), view.Percent(n.chance), row.CutRight(40))
		c.Name(style, ui.Capital(n.words), row)
	}
}
