package battle

import (
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/actions"
	"knockback/render/internal/panel/hint"
	"knockback/render/internal/panel/log"
	"knockback/render/internal/panel/menubar"
	"knockback/render/internal/panel/options"
	"knockback/render/internal/panel/roster"
	"knockback/render/internal/panel/tools"
	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
)

// A Region is a part of the screen, which its panels share. The map lies under them all.
type Region int

// The regions.
const (
	Title Region = iota // Title, Chart and Menus share the strip along the top
	Chart
	Menus
	Order     // the part of the Chart that says who acts now and next
	Left      // the roster at its head and the goals at its foot
	Right     // the log, at its foot
	Rail      // the tools at its head
	Bar       // the actions, at its foot
	Prompt    // over the actions and their options: the hint, or a refusal. Cut it from the foot
	Narration // across the foot of a lesson
	Map       // the clear room, to which the camera keeps. Panels here find their own place
	strip
	byRail     // the Rail's whole room again, for the switch of storeys
	reason     // the Prompt and the actions under it, for what takes the place of both
	optionRows // over the actions, as far as the log
	whole
	regions
)

// A layout is the box of each region.
type layout [regions]ui.Box

// needs are what a layout depends on, besides the size of the screen.
type needs struct {
	// narration and strip are heights.
	narration, strip int
	// title is a width, if the scene's name is very long.
	title          int
	drawer, hidden bool
}

const (
	edge, stripHeight = 10, 42
	// widestBar leaves the foot of the Left free on a wide screen, and narrowestBar the log a place beside it.
	widestBar, narrowestBar = 984, 940
	// tallestLog is the room that the rail leaves the shut log, so that it seldom has to give way.
	tallestLog = 150
)

func arrange(screen ui.Box, need needs) (l layout) {
	l[whole] = screen
	l[Narration] = screen.CutBottom(need.narration)
	spare := shell.Spare(screen)
	room := screen.Inset(edge, edge-1)
	l[strip] = room.CutTop(need.strip)
	room.CutTop(panel.Gap)
	row := l[strip].Inset(ui.SheetRadius-1, ui.InkWidth)
	l[Title] = row.CutLeft(max(150+spare/24, need.title))
	l[Menus] = row.CutRight(menubar.Width)
	l[Chart] = row.Inset(2, -ui.InkWidth)
	l[Order] = l[Chart]

	l.arrangeFoot(room, 280+spare/16)
	l[Rail] = ui.Box{X: room.X, Y: room.Y, W: room.W, H: l[Right].Bottom() - tallestLog - room.Y}
	if need.drawer {
		l[Rail].W = l[Right].X - panel.Gap - room.X
		l[Rail].H = l[Prompt].H - hintRow
	}
	l[byRail] = l[Rail]
	open := room
	open.CutLeft(roster.Width + panel.Gap)
	open.W = l[Rail].Right() - tools.Width - panel.Gap - open.X
	open.H = min(l[Prompt].Bottom()-hintRow, l[Right].Bottom()-log.Shortest-panel.Gap) - open.Y
	l[Map] = open
	if need.hidden {
		l[Map] = room
	}
	return l
}

const hintRow = hint.Height + panel.Gap - 2

// arrangeFoot puts the log beside the actions if both fit, and otherwise above their end.
func (l *layout) arrangeFoot(room ui.Box, logWidth int) {
	const barRow = actions.Height + panel.Gap - 2
	left, right, bar := new(room).CutLeft(roster.Width), new(room).CutRight(logWidth), room
	if room.W-logWidth-panel.Gap >= narrowestBar {
		bar.CutRight(logWidth + panel.Gap)
		width := min(bar.W, widestBar)
		bar.X, bar.W = min(bar.Right()-width, max(room.Middle().X-width/2, left.Right()+panel.Gap)), width
	} else {
		right.CutBottom(barRow)
	}
	if bar.Meets(left) {
		left.CutBottom(barRow + options.Height)
	}
	between := room
	between.CutLeft(roster.Width + panel.Gap)
	between.CutRight(logWidth + panel.Gap)
	l[Left], l[Right], l[Bar], l[reason] = left, right, bar, between.Overlap(bar)
	l[Prompt] = l[reason]
	l[Prompt].CutBottom(barRow + options.Height)
	l[optionRows] = ui.Box{X: bar.X, Y: bar.Y, W: l[Prompt].Right() - bar.X, H: bar.H - barRow}
}
