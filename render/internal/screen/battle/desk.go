package battle

import (
	"image"
	"slices"
	"time"

	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
)

// A desk is where the panels lie.
type desk struct {
	placed []placed
	// layout is the room of each region, and taken what its panels took of that at the last frame.
	layout, taken layout
	floor         panel.Floor
	// hidden says that the panels have been put away, but for who is up.
	hidden bool
}

// A placed panel is one with its region of the screen.
type placed struct {
	region Region
	panel.Panel
}

// drawPanels notes the room that each region's panels take, and gives the pixels that they cover.
func (d *desk) drawPanels(c ui.Canvas, shown panel.Shown, bare panel.Floor) []image.Rectangle {
	rooms := d.layout
	d.floor = bare
	d.floor.Take(d.layout[Narration])
	d.taken, shown.Floor = layout{}, &d.floor
	for _, p := range d.placed {
		before := len(d.floor.Panels)
		if room := &rooms[p.region]; !room.Empty() {
			p.Draw(c, room, shown)
		}
		for _, box := range d.floor.Panels[before:] {
			d.taken[p.region] = d.taken[p.region].Around(box)
		}
	}
	return d.floor.Pixels(c)
}

func (d *desk) tickPanels(elapsed time.Duration) {
	for _, p := range d.placed {
		if timed, is := p.Panel.(panel.Timed); is {
			timed.Tick(elapsed)
		}
	}
}

// PlaceFor makes the screen a shell.Crowded.
func (d *desk) PlaceFor(usual ui.Box, menus ...ui.Box) ui.Box {
	room, floor := d.layout[Map], d.floor
	floor.Panels = slices.Concat(floor.Panels, menus)
	top := usual.Moved(0, room.Y-usual.Y)
	places := append([]ui.Box{usual, top, room.Centred(usual.W, usual.H)}, panel.Corners(room, usual.W, usual.H)...)
	return floor.Quietest(append(places, panel.Throughout(room, usual.W, usual.H)...)...)
}

// above is a panel that only ends its room above whatever the panels of some regions have taken of it.
func (d *desk) above(others ...Region) drawn {
	return func(_ ui.Canvas, room *ui.Box, _ panel.Shown) {
		for _, r := range others {
			endAbove(room, d.taken[r])
		}
	}
}

func endAbove(room *ui.Box, box ui.Box) {
	if box.Meets(*room) {
		room.H = box.Y - (panel.Gap - 2) - room.Y
	}
}

// A drawn panel is only a function.
type drawn func(c ui.Canvas, room *ui.Box, shown panel.Shown)

func (draw drawn) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) { draw(c, room, shown) }

// A keysOnly panel is drawn by another.
type keysOnly struct{ panel.Keyed }

func (keysOnly) Draw(ui.Canvas, *ui.Box, panel.Shown) {}

// A sometime panel is drawn only while it is wanted, but always hears its keys and the time.
type sometime struct {
	panel.Panel
	wanted func() bool
}

func when(wanted func() bool, p panel.Panel) panel.Panel { return sometime{p, wanted} }

func (p sometime) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	if p.wanted() {
		p.Panel.Draw(c, room, shown)
	}
}

func (p sometime) Keys(in *ui.Input) {
	if keyed, is := p.Panel.(panel.Keyed); is {
		keyed.Keys(in)
	}
}

func (p sometime) Tick(elapsed time.Duration) {
	if timed, is := p.Panel.(panel.Timed); is {
		timed.Tick(elapsed)
	}
}
