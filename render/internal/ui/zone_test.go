package ui_test

import (
	"image"
	"slices"
	"testing"

	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
	"knockback/render/internal/ui/widget"
)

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
