package ui_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
	"knockback/render/internal/ui/widget"
)

func TestCuttingABoxLosesNoneOfIt(t *testing.T) {
	box := ui.Box{X: 10, Y: 20, W: 100, H: 50}
	got := []ui.Box{box.CutTop(5), box.CutBottom(10), box.CutLeft(20), box.CutRight(30)}
	want := []ui.Box{
		{X: 10, Y: 20, W: 100, H: 5}, {X: 10, Y: 60, W: 100, H: 10},
		{X: 10, Y: 25, W: 20, H: 35}, {X: 80, Y: 25, W: 30, H: 35},
	}
	if !slices.Equal(got, want) || box != (ui.Box{X: 30, Y: 25, W: 50, H: 35}) {
		t.Errorf("the strips are %v, and %v is left", got, box)
	}
}

func TestWhatAZoneDoesNotAnswerFallsToThoseBeneath(t *testing.T) {
	var heard []string
	hear := func(what string) func() { return func() { heard = append(heard, what) } }
	u := uitest.Before(t, func(c ui.Canvas) {
		c.Add(ui.Zone{Box: ui.Box{X: 500, W: 50, H: 50}, Click: hear("forgotten")})
		c.Modal()
		c.Add(ui.Zone{Box: ui.Box{W: 100, H: 100}, Click: hear("card"), Menu: hear("card's menu")})
		widget.Button{Label: "Go", Click: hear("button")}.Draw(c, ui.Box{W: 80, H: 30})
	})
	u.Click("Go")
	u.RightClickAt(u.Find("Go").Middle())
	u.ClickAt(image.Pt(90, 90))
	u.ClickAt(image.Pt(510, 10))
	if want := []string{"button", "card's menu", "card"}; !slices.Equal(heard, want) {
		t.Errorf("heard %q", heard)
	}
}

func TestACacheIsDrawnAgainOnlyForANewStateOrAnotherZoneUnderTheMouse(t *testing.T) {
	var cache ui.Cache[int]
	var state, drawn int
	u := uitest.Before(t, func(c ui.Canvas) {
		cache.Draw(c, ui.Box{W: 100, H: 100}, state, func(c ui.Canvas, box ui.Box) {
			drawn++
			widget.Button{Label: fmt.Sprint("At ", state), Click: func() { state++ }}.Draw(c, box.CutBottom(30))
		})
	})
	u.MoveTo(image.Pt(300, 300))
	u.Sees("At 0")
	if drawn != 1 {
		t.Errorf("it was drawn %d times with nothing changed", drawn)
	}
	u.Click("At 0")
	u.Sees("At 1")
	if drawn != 3 {
		t.Errorf("it was drawn %d times, not once more for the mouse and once for the state", drawn)
	}
}

func TestAScrollStopsAtBothEnds(t *testing.T) {
	var scroll ui.Scroll
	u := uitest.Before(t, func(c ui.Canvas) {
		scroll.Flow(c, ui.Box{W: 200, H: 100}, func(c ui.Canvas, column *ui.Box) {
			for letter := 'a'; letter <= 'z'; letter++ {
				c.Text(ui.Body, string(letter), column.CutTop(25))
			}
		})
	})
	u.MoveTo(image.Pt(50, 50))
	for _, turn := range []struct {
		notches float64
		want    string
	}{{-100, "w x y z"}, {100, "a b c d"}} {
		u.Wheel(turn.notches)
		if u.Reads() != turn.want {
			t.Errorf("after %v notches it reads %q", turn.notches, u.Reads())
		}
	}
}

func TestALongNameKeepsItsEnd(t *testing.T) {
	uitest.Before(t, func(c ui.Canvas) {
		c.Name(ui.Label, "Agent of the Secret Order of the Viper 12", ui.Box{W: 80, H: 26})
	}).Sees("Agent of", "Viper 12")
}

func TestWords(t *testing.T) {
	got := []string{ui.Capital("élan"), ui.Capital(""), ui.Signed(-3), ui.Counted(1, "roll"), ui.Counted(0, "roll")}
	if want := []string{"Élan", "", "−3", "1 roll", "0 rolls"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
