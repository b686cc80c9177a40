package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// A console is a command being typed. It stays open after a refusal, to be mended.
type console struct {
	battle *battle
	field  *ui.Field
	draft  string
	// back counts how many lines up the history the text came from.
	back int
}

func (b *battle) drawConsolePrompt(c ui.Canvas, box ui.Box) {
	c.Fill(box, 7, paint.Backdrop)
	c.Text(ui.Small.Sized(12.5), "Press / to type a command", box.Inset(12, 0))
	c.Add(ui.Zone{Box: box, Click: b.openConsole})
}

func (b *battle) openConsole() {
	b.sitting.Point(offMap)
	example := "undo"
	if end, ok := b.sitting.EndButton(); ok {
		example = end.Command
	}
	b.window.open(&console{battle: b, field: ui.NewField(b.window.scale, "A command, such as: "+example)})
}

func (con *console) close() {
	if con.draft != "" {
		con.battle.unsent = con.draft
	}
	con.battle.sitting.Consider(nil)
	con.battle.window.close()
}

func (con *console) update(in *ui.Input, _ bool) {
	s := con.battle.sitting
	con.field.Update()
	if way := in.Axis(ebiten.KeyArrowDown, ebiten.KeyArrowUp); way != 0 {
		con.recall(way)
	}
	if line := con.field.Text(); line != con.draft {
		con.draft = line
		s.Draft(line)
	}
	switch {
	case in.Pressed(ebiten.KeyEscape):
		con.close()
	case in.Enter() && s.Type(con.draft):
		con.draft, con.battle.unsent = "", ""
		con.close()
	}
}

func (con *console) allow() {
	con.draft = ""
	con.close()
	con.battle.sitting.Allow()
}

func (con *console) recall(way int) {
	typed := con.battle.sitting.Typed()
	if unsent := con.battle.unsent; unsent != "" {
		typed = slices.Compact(append(slices.Clone(typed), unsent))
	}
	if con.back = min(max(con.back+way, 0), len(typed)); con.back == 0 {
		con.field.SetText("")
	} else {
		con.field.SetText(typed[len(typed)-con.back])
	}
}

// draw grows the prompt leftwards over the action bar, to have room for a long line.
func (con *console) draw(c ui.Canvas) {
	c.Add(ui.Zone{Box: c.Box, Click: con.close, Menu: con.close})
	ground := ui.Box{Y: c.Box.H - buttonsHeight, W: c.Box.W, H: buttonsHeight}
	c.Fill(ground, 0, paint.Backdrop)
	box := ground.Inset(8, 9)
	c.Outline(box, 7, 1.5, paint.Accent)
	c.Add(ui.Zone{Box: box, Click: func() {}})
	row := box.Inset(12, 3)
	const keys = "Enter runs it · ↑ earlier commands · Esc closes"
	c.Text(ui.Small.Right(), keys, row.CutRight(c.Width(ui.Small, keys)+12))
	if mayAllow(con.battle.sitting) {
		c.Button(row.CutRight(allowWidth).Inset(0, 3), allowButton(con.allow))
	}
	con.field.Draw(c, row)
}
