package battle

import (
	"knockback/render/internal/panel/actions"
	"knockback/render/internal/panel/hint"
	"knockback/render/internal/panel/options"
	"knockback/render/internal/panel/timeline"
	"knockback/render/internal/panel/tools"
	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
)

// A Region is a part of the screen, which its panels share.
type Region int

// The regions.
const (
	Title Region = iota // Title, Chart and Menus run along the top
	Chart
	Menus
	Left
	Right
	Order     // above the map
	Rail      // beside the map
	Bar       // below the map
	Foot      // below the Bar, except in a lesson
	Narration // across the foot of a lesson
	Map       // panels here float over it
	overRight // Right again, for what floats over it
	whole
	regions
)

// A layout is the box of each region.
type layout [regions]ui.Box

// arrange lays a screen out. A lesson's narration, if it has any height, takes the place of the Foot.
func arrange(screen ui.Box, narration int) (l layout) {
	spare := shell.Spare(screen)
	left, right := 200+spare/16, 264+spare/8
	l[whole] = screen
	l[Narration] = screen.CutBottom(narration)
	top := screen.CutTop(60)
	l[Title] = top.CutLeft(left)
	l[Menus] = top.CutRight(right)
	l[Chart] = top
	l[Right] = screen.CutRight(right)
	l[overRight] = l[Right]
	if narration == 0 {
		l[Foot] = screen.CutBottom(timeline.Height)
	}
	l[Bar] = screen.CutBottom(hint.Height + options.Height + actions.Height)
	l[Left] = screen.CutLeft(left)
	l[Order] = screen.CutTop(30)
	l[Rail] = screen.CutRight(tools.Width)
	l[Map] = screen
	return l
}
