// Package keysheet is the dialog that lists what the mouse and the keys do.
package keysheet

import (
	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
)

type keyGroup struct {
	title string
	keys  [][2]string
}

// keyColumns are the two halves of the sheet of keys.
var keyColumns = [2][]keyGroup{{
	{"MOUSE", [][2]string{
		{"Click a cell", "Move there; or drag the counter"},
		{"Click an enemy", "Attack with the attack that is ready"},
		{"Ctrl-click", "Add a waypoint"},
		{"Shift-drag, T", "Steer cell by cell"},
		{"Right-click", "Cancel, or a menu with the GM’s orders"},
		{"Double-click, Ctrl-D", "A counter’s sheet; duplicate it"},
		{"Right- or middle-drag", "Pan"},
		{"Wheel", "Zoom at the pointer"},
		{"Alt-drag", "The GM’s hand: put anyone anywhere"},
	}},
	{"MAP", [][2]string{
		{"W A S D, arrows", "Pan"},
		{"+  −  F", "Zoom in, zoom out, fit the map"},
		{"C", "Hide the panels, or bring them back"},
		{"On AZERTY", "Z Q S D pan; Shift-Z and Shift-Q for the bots"},
		{"R and drag", "Ruler"},
		{"K and drag", "Knockback sandbox; the wheel sets how far"},
		{"U", "In the sandbox: level, down or up"},
		{"[  ]", "The storey below, above"},
	}},
	{"TABLE", [][2]string{
		{"Ctrl-Z, Ctrl-Y", "Undo, redo"},
		{"Ctrl-S, Ctrl-O", "Save, open"},
		{"Home, End", "The opening, the latest command"},
		{"/", "Type a command"},
		{"L, Y, E", "Open the log; why not?; allow it"},
		{"I", "Replay a knockback, impact by impact"},
		{"F10, ?", "Menu, these keys"},
		{"F11, F12", "Full screen, screenshot"},
	}},
}, {
	{"ACTIONS", [][2]string{
		{"1 to 9, M", "Choose an action; more actions"},
		{"7, 8, 9", "Dodge, Block, Recover, where they show that key"},
		{"O", "Options: push, noncombat and the like"},
		{"Page Up, Page Down", "Altitude"},
		{"H", "Hold the phase"},
		{"B", "The target aborts to a defence"},
		{"N, Shift-N", "Next, previous character"},
		{"Enter", "End the phase"},
		{"Esc", "Cancel"},
	}},
	{"THE GM AND THE BOTS", [][2]string{
		{"G, V", "The GM’s menu; table view"},
		{"Z, Q", "Pause or resume the bots; suggest a move"},
	}},
	{"WITHOUT A MOUSE", [][2]string{
		{"Shift-arrows", "Bring up the map cursor"},
		{"Arrows", "Move the cursor, while it shows"},
		{"Tab, Shift-Tab", "Next, previous target"},
		{"Space", "Click at the cursor"},
		{"P, Backspace", "Add, remove a waypoint"},
		{"X", "The menu of what is at the cursor"},
		{"J", "Change one of the latest rolls"},
		{"Ctrl-↑, Ctrl-↓", "Scroll the open log"},
	}},
}}

// Open shows the sheet.
func Open(w *shell.Window) {
	w.Dialogs.Open(w.Dialogs.New("Mouse and keys", 900, func(c ui.Canvas, page *ui.Box) {
		bottom := page.Y
		for i, groups := range keyColumns {
			column := ui.Box{X: page.X + i*page.W/2, Y: page.Y, W: page.W/2 - 8}
			for _, group := range groups {
				group.draw(c, &column)
			}
			bottom = max(bottom, column.Y)
		}
		page.CutTop(bottom - page.Y)
	}))
}

func (g keyGroup) draw(c ui.Canvas, column *ui.Box) {
	c.Text(ui.Shout.Sized(13).In(paint.Accent), g.title, column.CutTop(22))
	for _, key := range g.keys {
		row := column.CutTop(21)
		drawKey(c, key[0], row.CutLeft(146))
		c.Fitted(ui.Body, key[1], row)
	}
	column.CutTop(10)
}

func drawKey(c ui.Canvas, key string, row ui.Box) {
	style := ui.Strong.Sized(11.5).In(paint.Ink)
	keyCap := row.CutLeft(c.Width(style, key)+12).Inset(0, 2)
	c.Fill(keyCap, ui.ButtonRadius, paint.Cream)
	c.Text(style.Centred(), key, keyCap)
}
