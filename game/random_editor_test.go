package game_test

import (
	"slices"

	"knockback/game/editor"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/grid"
)

// The fidget's inputs to the editor.

func (f *fidget) editorSpot() grid.Inches {
	p := f.editor.Table().Map.Grid.Centre(f.cell())
	return grid.Inches{X: p.X + f.Float64() - 0.5, Y: p.Y + f.Float64() - 0.5}
}

func (f *fidget) edit() {
	e := f.editor
	name := oneOf(f, e.Table().Characters...).Name
	point := func() { e.Point(f.editorSpot(), f.IntN(20) > 0) }
	drag := func() {
		point()
		if e.Press(); f.IntN(2) == 0 {
			point()
		}
		f.fillInForm(e.Release())
	}
	use := func() { e.Use(oneOf(f, editor.Tools()...)) }
	oneOf(f, point, drag, drag, drag, drag, drag, use, use, use,
		func() { f.change(e.Options()) },
		func() { f.fillInForm(oneOf(f, e.Map, e.Scene)()) },
		func() { f.fillInForm(e.Sheet(name)) },
		func() { oneOf(f, e.AddStorey, e.Turn, func() { e.SetStorey(oneOf(f, e.Storeys()...).Altitude) })() },
		func() { _ = oneOf(f, e.Duplicate, e.Disembark, f.bringBack, f.convert)(name) },
		func() { e.Cancel(); _, _ = f.Game().Do("undo") },
		f.leaveEditor,
	)()
}

func (f *fidget) bringBack(name string) error {
	if character, found := f.Game().Character(name); found {
		return f.editor.Receive(character)
	}
	return nil
}

func (f *fidget) convert(string) error {
	_, accept, err := f.editor.Convert(oneOf(f, rules.RuleSets()...))
	if err != nil || accept == nil {
		return err
	}
	return accept()
}

func (f *fidget) leaveEditor() {
	e := f.editor
	if err := oneOf(f, e.Finish, e.Finish, e.Afresh)(); err != nil {
		f.t.Fatal("the editor cannot be left: ", err)
	}
	if scene := f.Game().Portable(f.Game().Position()); f.IntN(4) == 0 {
		if _, err := rules.Open(scene.Node); err != nil {
			f.t.Fatalf("the scene would not open again: %v\n%s", err, maps.Write(scene.Node))
		}
	}
	f.editor = nil
	f.Refresh()
}

func (f *fidget) fillInForm(form *editor.Form) {
	switch {
	case form == nil:
	case form.Remove != nil && f.IntN(6) == 0:
		_ = form.Remove()
	default:
		if sheet := form.Sheet(); sheet != nil && f.IntN(4) > 0 {
			for range 1 + f.IntN(6) {
				f.turnPages(sheet)
			}
		} else {
			for range 1 + f.IntN(2) {
				f.change(form.Groups())
			}
		}
		if problems, err := form.Problems(), form.Accept(); (err != nil) != (len(problems) > 0) {
			f.t.Fatalf("%s shows the problems %q, but accepting it gives %v", form.Title, problems, err)
		}
	}
}

// turnPages does one thing to a character sheet.
func (f *fidget) turnPages(sheet *editor.Sheet) {
	page := sheet.Page()
	do := oneOf(f, sheet.Undo, page.Copy, page.Remove, oneOf(f, sheet.Lines()...).Open, oneOf(f, sheet.Lines()...).Open,
		oneOf(f, page.Offers...).Take, oneOf(f, page.Offers...).Take, func() { f.change(slices.Concat(page.Groups, page.Tags)) })
	if do != nil {
		do()
	}
	sheet.Character()
}

func (f *fidget) change(groups []editor.Group) {
	switch group := oneOf(f, groups...); {
	case group.Add != nil:
		group.Add()
	case group.Remove != nil && f.IntN(5) == 0:
		group.Remove()
	case len(group.Entries) > 0:
		f.enter(oneOf(f, group.Entries...))
	}
}

func (f *fidget) enter(entry editor.Entry) {
	if entry.OnMap && f.IntN(2) == 0 {
		_, value := f.editor.Pointed(entry, f.editorSpot(), f.editorSpot())
		entry.Set(value)
		return
	}
	oneOf(f, func() { entry.Set(f.answer()) }, func() { entry.Choose(oneOf(f, entry.Choices...)) }, func() { entry.Step(1) })()
}
