package battle

import (
	"knockback/game"
	"knockback/render/internal/marquee"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A tableView gives the one screen the picture of the players' own, with the controls left on it.
type tableView struct {
	sitting *game.Sitting
	click   func(name string)
	menu    func(who *view.Character)
}

// tableRow is the height of the order and of the caption.
func tableRow(screen ui.Box) int { return min(max(screen.W/24, 48), 64) }

func (v *tableView) cast(shown panel.Shown) marquee.Cast {
	return marquee.Cast{Table: shown.Table, Counters: shown.Counters, Click: v.click, Menu: func(name string) {
		who, _ := shown.Table.Character(name)
		v.menu(&who)
	}}
}

func (v *tableView) drawOrder(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	v.cast(shown).Order(c, room.Inset(4, 0))
}

func (v *tableView) drawBars(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	shown.Floor.Take(v.cast(shown).Bars(c, *room))
}

func (v *tableView) drawCaption(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	if s := v.sitting; s.Throw() == nil {
		room.CutBottom(panel.Gap)
		shown.Floor.Take(marquee.Caption(c, *room, tableRow(c.Box)*3/4, s.Caption(), shown.Table.Sides))
	}
}
