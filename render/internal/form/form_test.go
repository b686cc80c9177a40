package form

import (
	"errors"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game/editor"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui/uitest"
)

func TestAFormStaysOpenUntilItsAnswersAreAccepted(t *testing.T) {
	w := shelltest.Window(t)
	var got []string
	questions := []Question{{Label: "Rows", Value: "3", Number: true},
		{Label: "Grid", Choices: []string{"hex", "square"}}}
	f := Ask(w, "Map", questions, func(answers []string) error {
		if answers[0] == "0" {
			return errors.New("That is too few.")
		}
		got = answers
		return nil
	})
	u := uitest.At(t, w)
	f.entries.field.SetText(" 0 ")
	u.Press(ebiten.KeyEnter)
	u.Sees("That is too few.")
	u.Click("plus")
	u.Click("down")
	u.Click("square")
	u.Click("OK")
	if !slices.Equal(got, []string{"1", "square"}) || w.Covered() {
		t.Errorf("the answers are %q, and the form is open: %v", got, w.Covered())
	}
}

func TestEscAsksOnlyIfThereIsAChangeToLose(t *testing.T) {
	w, u := shelltest.Seated(t)
	ask := func() *Form { return Ask(w, "Rename", []Question{{Label: "Name", Value: "Ram"}}, nil) }
	ask()
	u.Press(ebiten.KeyEscape)
	u.SeesNo("Rename")

	ask().entries.field.SetText("Ewe")
	u.Press(ebiten.KeyEscape)
	u.Sees("What you have changed in “Rename”")
	u.Click("Throw them away")
	u.SeesNo("Rename")
}

func TestAFormIsFilledInOrGivenUpByTheKeyboardAlone(t *testing.T) {
	w, u := shelltest.Seated(t)
	var got []string
	fillIn := func() {
		questions := []Question{{Label: "Name"}, {Label: "Side", Choices: []string{"heroes", "villains"}}}
		Ask(w, "Add", questions, func(answers []string) error {
			got = answers
			return nil
		})
		u.Type("Vex")
		u.Press(ebiten.KeyTab, ebiten.KeySpace, ebiten.KeyArrowDown, ebiten.KeyEnter)
	}
	fillIn()
	u.Press(ebiten.KeyEscape, ebiten.KeyArrowLeft, ebiten.KeyEnter)
	if got != nil || w.Covered() {
		t.Fatalf("the answers are %q, and the screen reads: %s", got, u.Reads())
	}
	fillIn()
	u.Press(ebiten.KeyEnter)
	if !slices.Equal(got, []string{"Vex", "villains"}) {
		t.Errorf("the answers are %q", got)
	}
}

// fillingIn seats a user at a form of those entries.
func fillingIn(t *testing.T, entries *Entries) *uitest.User {
	w := entries.window
	w.Dialogs.Open(&Form{Verb: "OK", window: w, entries: entries, width: 400, problems: func() []string { return nil }})
	return uitest.At(t, w)
}

func TestAClickInProsePutsTheCaretThereAndMovesNothing(t *testing.T) {
	w := shelltest.Window(t)
	text := "One.\n\nTwo  words."
	entries := NewEntries(w, func() []editor.Group {
		briefing := editor.Entry{ID: "b", Prose: true, Value: text, Set: func(typed string) { text = typed }}
		return []editor.Group{{Entries: []editor.Entry{briefing}}}
	})
	u := fillingIn(t, entries)
	first, last, ok := u.Find("One."), u.Find("Two words."), u.Find("OK")
	u.ClickAt(first.Middle())
	u.Type(" Go!")
	if now := u.Find("OK"); now != ok {
		t.Errorf("OK has moved from %v to %v", ok, now)
	}
	u.Press(ebiten.KeyArrowDown)
	u.Type("Mid")
	u.ClickAt(image.Pt(last.X+1, last.Middle().Y))
	u.Type("¶")
	if entries.Settle(); text != "One. Go!\nMid\n¶Two  words." {
		t.Errorf("the text is %q", text)
	}
}

func TestALongValueIsGivenTheRoomThatItNeeds(t *testing.T) {
	w := shelltest.Window(t)
	long := strings.Repeat("The boiler bursts. ", 12)
	Ask(w, "Timer", []Question{{Label: "Name"}, {Label: "Announce", Value: long}}, nil)
	uitest.At(t, w).WantLegible("with a long announcement")
}

func TestADoubleClickOnRemoveTakesOneGroup(t *testing.T) {
	w, left := shelltest.Window(t), 60 // so many that the form keeps its height
	entries := NewEntries(w, func() (groups []editor.Group) {
		for i := range left {
			groups = append(groups, editor.Group{ID: strconv.Itoa(i), Title: strconv.Itoa(i), Remove: func() { left-- }})
		}
		return groups
	})
	u := fillingIn(t, entries)
	first := image.Pt(u.Find("Remove").Middle().X, u.Find("0").Middle().Y)
	u.ClickAt(first)
	u.ClickAt(first)
	if left != 59 {
		t.Errorf("%d groups of 60 are left", left)
	}
}
