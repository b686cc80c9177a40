package palette

import (
	"slices"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// StoreysWidth is that of the storey switch.
const StoreysWidth = 66

// Storeys is what the storey switch works.
type Storeys interface {
	Storeys() []game.Storey
	Storey() int
	SetStorey(altitude int)
	AddStorey()
}

func inView(s Storeys) int {
	return slices.IndexFunc(s.Storeys(), func(storey game.Storey) bool { return storey.Altitude == s.Storey() })
}

// climb goes that many storeys up, or down.
func climb(s Storeys, way int) {
	if all := s.Storeys(); len(all) > 0 {
		s.SetStorey(all[max(0, min(inView(s)+way, len(all)-1))].Altitude)
	}
}

// StoreyKeys answers [ and ], as a battle does.
func StoreyKeys(in *ui.Input, s Storeys) {
	switch {
	case in.Typed("]"):
		climb(s, 1)
	case in.Typed("["):
		climb(s, -1)
	}
}

// DrawStoreys floats the switch at the top of a column, if there are any storeys. A tower shows those around
// the one in view.
func DrawStoreys(c ui.Canvas, column ui.Box, s Storeys) (taken ui.Box) {
	const margin, high = 5, 28
	all := s.Storeys()
	if len(all) == 0 {
		return ui.Box{}
	}
	count := min(len(all), max(3, (column.H-2*margin)/high-1))
	first := min(max(inView(s)-count/2, 0), len(all)-count)
	taken = column.CutTop((count+1)*high + 2*margin)
	c.Float(taken, paint.Panel)
	c.Add(ui.Zone{Box: taken, Step: func(way int) { climb(s, way) }})
	card := taken.Inset(margin, margin)
	for _, storey := range all[first : first+count] {
		button := widget.Button{
			Label: storey.Name, Look: widget.Bare, Click: func() { s.SetStorey(storey.Altitude) },
			Tip: ui.Tip{Title: storey.Name + " · [ and ]", Text: "The tools work on the storey in view."},
		}
		if storey.Altitude == s.Storey() {
			button.Look = widget.Primary
		}
		button.Draw(c, card.CutBottom(high).Inset(0, 1))
	}
	widget.Button{
		Icon: "plus", Look: widget.Bare, Click: s.AddStorey,
		Tip: ui.Tip{Title: "Add a storey", Text: "Goes up over the highest floor, for you to lay another."},
	}.Draw(c, card.Inset(0, 1))
	return taken
}
