package ui

import (
	"image"
	"slices"
)

// A Zone is a part of the screen that answers the mouse. One with only a Box
// keeps the mouse from what lies beneath.
type Zone struct {
	Box Box
	// Click is for the left button, and Menu for the right.
	Click, Menu func()
	// Once takes a double click as one, where the first half brings something else under the mouse.
	Once bool
	// Wheel is given the notches turned; up is positive.
	Wheel func(notches float64)
	// Step is given the wheel in whole steps, for a number or an option.
	Step func(steps int)
	// Drag is given the mouse for as long as a press that began here is held.
	Drag func(mouse image.Point)
	Tip  Tip
}

// A Tip is a tooltip.
type Tip struct{ Title, Text, Warning string }

// Zones are those of one frame, the topmost last.
type Zones struct {
	all    []Zone
	drag   func(image.Point)
	solids solids
}

// Add names a zone. Later zones lie over earlier ones.
func (c Canvas) Add(zone Zone) {
	if c.Shows(zone.Box) {
		zone.Box = zone.Box.Overlap(c.Box)
		c.zones.all = append(c.zones.all, zone)
	}
}

// Modal forgets the zones so far, so that only what is drawn next answers the mouse.
func (c Canvas) Modal() { c.zones.all = c.zones.all[:0] }

// At gives the topmost zone at a point. What it does not answer falls to those beneath it.
func (z *Zones) At(p image.Point) (top Zone, found bool) {
	for _, zone := range slices.Backward(z.all) {
		if !zone.Box.Has(p) {
			continue
		}
		if !found {
			top, found = zone, true
		}
		if top.Click == nil && top.Drag == nil {
			top.Click = zone.Click
		}
		if top.Menu == nil {
			top.Menu = zone.Menu
		}
		if top.Wheel == nil && top.Step == nil {
			top.Wheel, top.Step = zone.Wheel, zone.Step
		}
	}
	return top, found
}

// ClickableIn reports whether a box would hide some of a button. What fills all of it is only a backdrop.
func (z *Zones) ClickableIn(b Box) bool {
	return slices.ContainsFunc(z.all, func(zone Zone) bool {
		return zone.Click != nil && zone.Box.Meets(b) && zone.Box.Overlap(b) != b
	})
}

// Answer gives the mouse to the zone under it, and reports whether there is one.
func (z *Zones) Answer(in *Input) bool {
	if z.drag != nil && in.Left.Held {
		z.drag(in.Mouse)
		return true
	}
	z.drag = nil
	zone, found := z.At(in.Mouse)
	switch {
	case in.Left.Pressed && zone.Drag != nil:
		z.drag = zone.Drag
		z.drag(in.Mouse)
	case in.Left.Pressed && zone.Click != nil:
		zone.Click()
	case in.Right.Pressed && zone.Menu != nil:
		zone.Menu()
	case in.Steps != 0 && zone.Step != nil:
		zone.Step(in.Steps)
	case in.Wheel != 0 && zone.Wheel != nil:
		zone.Wheel(in.Wheel)
	}
	return found
}

// Intercept keeps clicks in a box from the zone drawn so far at its middle, for as long as still says so.
func (c Canvas) Intercept(b Box, still func() bool) {
	if under, _ := c.zones.At(b.Middle()); under.Click != nil {
		c.Add(Zone{Box: b, Tip: under.Tip, Click: func() {
			if !still() {
				under.Click()
			}
		}})
	}
}
