package players

import (
	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage"
	"knockback/render/internal/tv/feed"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A lift chooses the storey in view. Like the camera, it knows only what the players do.
type lift struct {
	stage *stage.View
	// actor and storey are who was up, and where. Until they change, the view stays wherever it has been sent.
	actor  string
	storey int
	// aims is the last of the GM's that it has heard of.
	aims int
}

func (l *lift) follow(f *feed.Frame) {
	m, d := f.Table.Map, f.Direction
	if now := f.Table.Clock.Now; len(now) > 0 {
		who, _ := f.Table.Character(now[0])
		if theirs := m.StoreyOf(who.Altitude); who.Name != l.actor || theirs != l.storey {
			l.actor, l.storey = who.Name, theirs
			l.stage.SetStorey(theirs)
		}
	}
	switch aimed := d.Aims != l.aims; {
	case aimed && d.Raised:
		l.stage.SetStorey(m.StoreyOf(d.Storey))
	case aimed && d.Aim.Empty():
		l.stage.SetStorey(l.storey)
	case f.Preview != nil:
		l.stage.SetStorey(f.Storey)
	default:
		l.stage.SetStorey(m.StoreyOf(l.stage.Storey())) // An undo may have taken it away.
	}
	l.aims = d.Aims
}

// visit goes to the storey where a blow falls, or to the one that it comes from if only that shows both its ends.
// It reports whether it moved.
func (l *lift) visit(m *view.Map, ends []grid.Place) bool {
	plan := storey.Survey(m)
	showsBoth := func(inView int) bool {
		return plan.Presence(ends[0], inView).Shows() && plan.Presence(ends[len(ends)-1], inView).Shows()
	}
	best := m.StoreyOf(ends[len(ends)-1].Altitude)
	if other := m.StoreyOf(ends[0].Altitude); !showsBoth(best) && showsBoth(other) {
		best = other
	}
	if best == l.stage.Storey() {
		return false
	}
	l.actor = "" // So it comes back, even if the same one is up.
	l.stage.SetStorey(best)
	return true
}

// draw says which storey is in view, if there are any, at the head of a room.
func (l *lift) draw(c ui.Canvas, room *ui.Box, table *view.Table) (plate ui.Box) {
	if len(table.Map.Storeys) == 0 {
		return plate
	}
	words, style := "Ground", ui.Figure.Sized(22).Centred()
	if altitude := l.stage.Storey(); altitude > 0 {
		words = table.Unit.Length(altitude) + " up"
		for _, named := range game.StoreysOf(table.Map) {
			if named.Altitude == altitude {
				words = named.Name + " · " + words
			}
		}
	}
	plate = room.CutTop(40)
	room.CutTop(edge - 4)
	c.Float(plate, paint.Panel)
	c.Fitted(style, words, plate.Inset(8, 0))
	return plate
}
