package gm

import (
	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/charsheet"
)

// OpenSheet edits a character without leaving the battle, unless their sheet is a secret.
func (m *Menus) OpenSheet(name string) {
	open := func() { m.openSheet(name) }
	if m.sitting.Secret(name) {
		open = m.Private(open)
	}
	open()
}

func (m *Menus) openSheet(name string) {
	ed := editor.New(m.sitting.Game())
	if sheet := ed.Sheet(name); sheet != nil {
		if m.sitting.TableView() {
			sheet.Sheet().HideOrders()
		}
		charsheet.Open(m.window, ed, sheet, func() { m.resume(ed) })
	}
}

// Duplicate adds one more like a character.
func (m *Menus) Duplicate(name string) {
	if ed := editor.New(m.sitting.Game()); !m.window.Dialogs.Complain(ed.Duplicate(name)) {
		m.resume(ed)
	}
}

// Receive brings an imported character into the battle, and opens their sheet.
func (m *Menus) Receive(imported maps.Imported) {
	if ed := editor.New(m.sitting.Game()); !m.window.Dialogs.Complain(ed.Receive(imported)) {
		m.resume(ed)
		cast := ed.Table().Characters
		m.OpenSheet(cast[len(cast)-1].Name)
	}
}

// resume takes play up again after an edit.
func (m *Menus) resume(ed *editor.Editor) {
	if notice := ed.Notice(); notice != "" {
		m.window.Remarks.Say(notice)
	}
	m.window.Dialogs.Complain(ed.Finish())
	m.sitting.Refresh()
}
