package bodies

import (
	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage/easel"
	"knockback/render/internal/stage/piece"
	"knockback/render/internal/stage/pixel"
	"knockback/rules/view"
)

// DrawGhosts shows where a move would end, and the counter in the player's hand.
func DrawGhosts(e *easel.Easel) {
	radius := e.CounterRadius()
	if route := e.Route(); route != nil {
		last := len(route.Cells) - 1
		end, counter := e.At(route.Cells[last]), e.Counter(e.Preview.Who)
		e.Avoid(end, 1.3*radius, 30)
		if mover, ok := moverOf(e); ok && last > 0 && mover.Bulky() {
			drawBulkGhost(e, mover, route)
		} else if last > 0 {
			facing, _ := e.Grid().Toward(route.Cells[last-1], route.Cells[last])
			drawFacing(e, end, radius, route.Cells[last], facing, 0.5)
			paint.Polygon(e.Dst, counter.Shape.Points(end, radius), ink.Fade(paint.Cream, 0.75))
			counter.DrawPosed(e.Dst, end, radius, paint.Pose{Fade: 0.4})
		}
		if e.Preview.Refusal != "" {
			paint.Outline(e.Dst, counter.Shape.Points(end, radius+e.Px(1)), e.Px(2.5), paint.Crimson)
		}
		e.Reserve(end, 0.86*radius)
	}
	if e.Ghost != nil {
		e.Counter(e.Ghost.Who).DrawPosed(e.Dst, pixel.Pt(e.Ghost.At), radius, paint.Pose{Grow: 0.1, Fade: 0.2})
	}
}

// moverOf is whoever a route would move: a driver's vehicle, or else whoever acts.
func moverOf(e *easel.Easel) (piece.Piece, bool) {
	p, ok := e.Piece(e.Preview.Who)
	if ok && p.Aboard != "" {
		return e.Piece(p.Aboard)
	}
	return p, ok
}

// drawBulkGhost shows the cells that a giant or a vehicle would end in.
func drawBulkGhost(e *easel.Easel, mover piece.Piece, route *view.Route) {
	ghost := piece.Alone(e.Scene, mover.After(e.Grid(), route.Cells), &e.Lens)
	if !ghost.Bulky() {
		return
	}
	ghost.Fade = 0.45
	if ghost.Giant() {
		pose := paint.Pose{Fade: ghost.Fade}
		e.Counter(ghost.Name).DrawGiant(e.Dst, ghost.Centre, footprintOf(e, &ghost), e.Zoom, pose)
	} else {
		drawVehicle(e, &ghost)
	}
	keepClear(e, &ghost)
}
