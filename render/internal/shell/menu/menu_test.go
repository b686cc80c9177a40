package menu_test

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui"
)

func TestTypingANameLightsAMenusItem(t *testing.T) {
	for typed, want := range map[string]string{
		"s": "Save", "ss": "Save as…", "SaveA": "Save as…", "playerss": "Players’ screen", "scr": "Players’ screen",
		"f": "", "x": "", "quits": "", "sap": "", "creen": "", "quitpla": "Players’ screen",
	} {
		w, u := shelltest.Seated(t)
		var taken string
		item := func(label string) ui.Item { return ui.Item{Label: label, Take: func() { taken = label }} }
		items := []ui.Item{{Label: "FILE"}, item("Save"), item("Players’ screen"), item("Save as…")}
		w.OpenMenu(ui.Menu{Items: items, Start: ui.AtNothing})
		u.Type(typed)
		u.Press(ebiten.KeyEnter)
		if taken != want {
			t.Errorf("%q took %q, want %q", typed, taken, want)
		}
	}
}

func TestASpaceInANameTakesNothing(t *testing.T) {
	w, u := shelltest.Seated(t)
	var taken string
	item := func(label string) ui.Item { return ui.Item{Label: label, Take: func() { taken = label }} }
	w.OpenMenu(ui.Menu{Items: []ui.Item{item("Fire"), item("Fire bolt")}, Start: ui.AtNothing})
	u.Type("fire")
	u.Press(ebiten.KeySpace)
	u.Type("b")
	if u.Press(ebiten.KeyEnter); taken != "Fire bolt" {
		t.Errorf("it took %q", taken)
	}
}

func TestALongMenuLeavesNoItemAloneInAColumn(t *testing.T) {
	w, u := shelltest.Seated(t)
	var items []ui.Item
	for i := range 29 {
		items = append(items, ui.Item{Label: fmt.Sprint("Item ", i), Take: func() {}})
	}
	items[0].Take, items[14].Take = nil, nil
	w.OpenMenu(ui.Menu{Items: items})
	if last, before := u.Find("Item 28"), u.Find("Item 27"); last.X != before.X {
		t.Errorf("the last item is at %v, and the one before at %v", last, before)
	}
}

func TestTheArrowsPassOverAMenusHeadings(t *testing.T) {
	w, u := shelltest.Seated(t)
	var taken string
	item := func(label string) ui.Item { return ui.Item{Label: label, Take: func() { taken = label }} }
	w.OpenMenu(ui.Menu{Items: []ui.Item{{Label: "FIRST"}, item("Run"), {Label: "SECOND"}, item("Fly"), item("Swim")}})
	u.Press(ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyEnter)
	if taken != "Fly" || w.Covered() {
		t.Errorf("%q was taken, and the menu is open: %v", taken, w.Covered())
	}
}
