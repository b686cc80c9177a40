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
}

// A Panel floats over the map, and lets the mouse through.
type Panel struct {
	window panel.Frames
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
func New(w panel.Frames, links Links) *Panel { return &Panel{window: w, links: links} }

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

// DrawAtHome draws the panel at the lower left of a room, above any panel that is there. It gives its box, which is
// empty if there is nothing to show, or no room, or if it would hide someone.
func (p *Panel) DrawAtHome(c ui.Canvas, home ui.Box, shown panel.Shown) ui.Box {
	s := p.story(shown)
	if s == nil {
		return ui.Box{}
	}
	box := ui.Box{X: home.X, Y: home.Bottom() - s.height(), W: width, H: s.height()}
	for box.Y >= home.Y && !shown.Floor.Free(box.Inset(0, 2-panel.Gap)) {
		box.Y -= 2
	}
	// It holds still while the camera follows a body.
	if stays := shown.Acting && box.X == p.box.X; box.Y < home.Y || !stays && !p.busy(c, s, *shown.Floor).Spares(box) {
		return ui.Box{}
	}
	p.placed, p.box = s, box
	p.show(c, s, shown)
	return box
}

// Draw is given the map's clear room, and keeps to the part of it that hides the least.
func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	s := p.story(shown)
	if s == nil {
		p.placed = nil
		return
	}
	if p.placed != s || !shown.Acting || !shown.Floor.Free(p.box) { // It holds still while the camera follows a body.
		floor := p.busy(c, s, *shown.Floor)
		p.placed, p.box = s, place(c, *room, s.height(), floor)
		if p.box.Empty() {
			p.box = place(c, *room, s.wordsHeight()+shortestPicture, floor)
		}
	}
	if !p.box.Empty() {
		p.show(c, s, shown)
	}
}

func (p *Panel) show(c ui.Canvas, s *story, shown panel.Shown) {
	shown.Floor.Take(p.box)
	if shown.Acting {
		p.draw(c, p.box, s, shown)
	} else {
		p.cache.Float(c, p.box, s, func(c ui.Canvas, box ui.Box) { p.draw(c, box, s, shown) })
	}
}

func (s *story) height() int { return s.wordsHeight() + s.pictureHeight() }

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
func place(c ui.Canvas, room ui.Box, height int, floor *panel.Floor) ui.Box {
	corners := panel.Corners(room, width, height)
	places := append([]ui.Box{corners[2], corners[3], corners[1], corners[0]}, panel.Throughout(room, width, height)...)
	places = slices.DeleteFunc(places, func(box ui.Box) bool { return !floor.Free(box) || box.Inset(-20, -20).Has(c.Mouse()) })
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
