package extra

import (
	"image"
	"image/color"
	"slices"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/stage"
	"knockback/render/internal/stage/pixel"
	"knockback/render/internal/tv"
	"knockback/render/internal/tv/feed"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A viewfinder is the frame, on the GM's map, of what the players' screen shows. Its tab drags it.
type viewfinder struct {
	*Host
	set      *tv.Set
	openMenu func(beside ui.Box)
	// tab keeps to one corner, until it hides something there.
	tab    ui.Box
	corner int
	// While the tab is held, from is where it was taken, and taken the frame as it then was.
	held, dragged bool
	from          image.Point
	taken, moved  feed.Part
}

func (v *viewfinder) mouse(in *ui.Input, overMap bool) (used bool) {
	over := overMap && v.tab.Has(in.Mouse) && !v.Dragging()
	if over && in.Left.Pressed {
		v.held, v.dragged, v.from, v.taken = true, false, in.Pixel, v.set.Seen()
	}
	if over {
		v.Sitting.Point(game.Spot{})
	}
	if !v.held {
		return over
	}
	travel := paint.P(in.Pixel.X-v.from.X, in.Pixel.Y-v.from.Y)
	if v.dragged = v.dragged || travel.Len() > ui.DragAfter*v.Window.Scale(); v.dragged {
		by := travel.Mul(1 / v.Stage.CellSize())
		move := func(spot grid.Inches) grid.Inches { return grid.Inches(paint.Pt(spot).Add(by)) }
		if moved := (feed.Part{From: move(v.taken.From), To: move(v.taken.To)}); moved != v.moved {
			v.moved = moved
			v.set.Aim(moved)
		}
	}
	if v.held = in.Left.Held; !v.held && !v.dragged {
		v.openMenu(v.tab)
	}
	return true
}

func (v *viewfinder) part() feed.Part {
	if v.held && v.dragged {
		return v.moved
	}
	return v.set.Seen()
}

// drawFrame is a layer of the stage, which the editor borrows too.
func (v *viewfinder) drawFrame(t stage.Tracing, _ *view.Table) {
	if part := v.part(); !part.Empty() && v.Window.Screen() == v.Screen {
		outlineBox(t, t.At(part.From), t.At(part.To), paint.Blue)
	}
}

// outlineBox draws an inked box between two corners.
func outlineBox(t stage.Tracing, from, to paint.Pt, colour color.Color) {
	corners := []paint.Pt{from, paint.P(to.X, from.Y), to, paint.P(from.X, to.Y)}
	paint.Outline(t.Image, corners, 4.5*t.Scale, paint.Ink)
	paint.Outline(t.Image, corners, 2*t.Scale, colour)
}

func (v *viewfinder) drawTab(c ui.Canvas, floor *panel.Floor) {
	if v.tab = (ui.Box{}); v.part().Empty() {
		return
	}
	t := v.Stage.Tracing(c)
	frame := c.Logical(image.Rectangle{Min: pixel.Of(t.At(v.part().From)), Max: pixel.Of(t.At(v.part().To))})
	label, style := "Players’ screen · staying put", ui.Caption.In(paint.Ink).Centred()
	if v.set.Following() {
		label = "Players’ screen · following"
	}
	corners := panel.Corners(frame, c.Width(style, label)+20, 22)
	corners[0], corners[1] = corners[1], corners[0] // The upper left is where it is looked for.
	for i := range corners {
		corners[i] = corners[i].Within(v.Room())
	}
	if !v.held && !floor.Spares(corners[v.corner]) {
		v.corner = slices.Index(corners, floor.Quietest(corners...))
	}
	v.tab = corners[v.corner]
	floor.Take(v.tab)
	c.Sheet(v.tab, paint.Blue)
	c.Text(style, label, v.tab)
}
