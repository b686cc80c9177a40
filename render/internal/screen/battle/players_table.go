package battle

import (
	"knockback/render/internal/marquee"
	"knockback/render/internal/panel"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
)

func init() { extraMakers = append(extraMakers, newTableView) }

// A tableView gives the one screen the picture of the players' own, with the controls left on it.
type tableView struct{ screen *Screen }

func newTableView(b *Screen) extra {
	v := &tableView{screen: b}
	return extra{
		tick:        func() { b.stage.SetStyle(stage.Style{Far: b.sitting.TableView() || b.tutor != nil}) },
		tableStrip:  tableRow,
		tablePanels: []placed{{Chart, drawn(v.drawOrder)}, {Left, drawn(v.drawBars)}, {Prompt, drawn(v.drawCaption)}},
	}
}

// tableRow is the height of the order and of the caption.
func tableRow(screen ui.Box) int { return min(max(screen.W/24, 48), 64) }

func (v *tableView) cast(shown panel.Shown) marquee.Cast {
	return marquee.Cast{Table: shown.Table, Counters: shown.Counters, Click: v.screen.clickCard, Menu: func(name string) {
		who, _ := shown.Table.Character(name)
		v.screen.openCardMenu(&who)
	}}
}

func (v *tableView) drawOrder(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	v.cast(shown).Order(c, room.Inset(4, 0))
}

func (v *tableView) drawBars(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	shown.Floor.Take(v.cast(shown).Bars(c, *room))
}

func (v *tableView) drawCaption(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	if s := v.screen.sitting; s.Throw() == nil {
		room.CutBottom(panel.Gap)
		shown.Floor.Take(marquee.Caption(c, *room, tableRow(c.Box)*3/4, s.Caption(), shown.Table.Sides))
	}
}
