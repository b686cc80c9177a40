package easel

import (
	"image"
	"slices"

	"knockback/render/internal/stage/piece"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// An Overlay is what the player is pointing at or planning. Its zero value adds nothing.
type Overlay struct {
	// Active are those whose phase it is. Selected is whoever the player has
	// picked up, and Target whoever is aimed at.
	Active           []string
	Selected, Target string
	// Hover is the cell under the pointer, and Cursor the keyboard's.
	Hover, Cursor *grid.Cell
	// Sections are wall sections to light up: the one under the pointer, say.
	Sections []int
	// Uncut says that the Reach is that of the mover's own storey, whichever is in view.
	Uncut bool
	// Reach must not be changed once it has been shown.
	Reach     *view.Reach
	Waypoints []grid.Cell
	// Preview is drawn with its label beside Hover, or else Cursor, or else its own end.
	Preview *view.Preview
	// Threat is an area attack that is on its way, while someone gets out from under it.
	Threat *view.Forecast
	// Carded leaves the preview's label out, for a screen that shows it on a card of its own.
	Carded bool
	// Lit are cells to draw the eye to: legal next steps, a lesson's pointers.
	Lit   []grid.Cell
	Ruler *Ruler
	Ghost *Ghost
	// HideBars names those whose gauge is a secret.
	HideBars map[string]bool
}

// A Ruler is a measured line, with a heading and notes beside its end.
type Ruler struct {
	From, To grid.Cell
	Heading  string
	Notes    []string
}

// A Ghost is a counter being dragged.
type Ghost struct {
	Who string
	At  image.Point
}

// Forecast is the Preview's, if there is one.
func (o *Overlay) Forecast() *view.Forecast {
	if o.Preview == nil {
		return nil
	}
	return o.Preview.Forecast
}

// Route is the Preview's, if there is one.
func (o *Overlay) Route() *view.Route {
	if o.Preview == nil || o.Preview.Route == nil || len(o.Preview.Route.Cells) == 0 {
		return nil
	}
	return o.Preview.Route
}

// Pointed is the cell of the mouse or the keyboard, if there is one.
func (o *Overlay) Pointed() *grid.Cell {
	if o.Hover != nil {
		return o.Hover
	}
	return o.Cursor
}

// AimedAt reports whether someone is the target, or is caught by the attack.
func (o *Overlay) AimedAt(p *piece.Piece) bool {
	forecast := o.Forecast()
	return p.Name == o.Target ||
		forecast != nil && slices.ContainsFunc(forecast.Caught, func(c view.Catch) bool { return c.Name == p.Name })
}

// Matters reports whether someone is acting, aimed at or pointed at.
func (o *Overlay) Matters(p *piece.Piece) bool {
	pointed := o.Pointed()
	return slices.Contains(o.Active, p.Name) || o.AimedAt(p) || p.Name == o.Selected || p.Moving ||
		pointed != nil && p.Covers(*pointed)
}
