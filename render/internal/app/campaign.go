package app

import (
	"slices"
	"strings"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/screen/battle"
	"knockback/render/internal/screen/start"
	"knockback/render/internal/shelf"
	"knockback/render/internal/shell/dialog"
)

// begin plays a scene, or first edits it.
func (a *App) begin(scene *game.Game, edit bool) {
	if edit {
		a.uncover(func() { a.build(scene) })
	} else {
		a.Play(scene)
	}
}

// uncover goes on to the editor. It has no table view, so it asks first if the players may be watching.
func (a *App) uncover(edit func()) {
	if !a.Window.Settings.TableView {
		edit()
		return
	}
	if a.Window.Screen() == nil {
		a.Start()
	}
	a.Window.Dialogs.Tell("Are the players looking?",
		"The table view is on, but this scene opens in the editor, which shows the GM’s secrets.",
		dialog.Choice{Label: "Cancel"}, dialog.Choice{Label: "Open the editor", Take: edit})
}

// nextScene offers the sides that are on show, with the GM's own last.
func (a *App) nextScene(b *battle.Screen) {
	s := b.Sitting()
	rank := func(side string) int {
		switch {
		case slices.Contains(s.GMSides(), side):
			return 2
		case strings.EqualFold(side, "heroes"):
			return 0
		}
		return 1
	}
	var sides []string
	for _, who := range s.Table().Characters {
		if who.Side != "bystanders" && !s.Secret(who.Name) && !slices.Contains(sides, who.Side) {
			sides = append(sides, who.Side)
		}
	}
	slices.SortStableFunc(sides, func(a, b string) int { return rank(a) - rank(b) })
	shelf.NextScene(a.Window, shelf.Journey{From: s.Game(), Sides: sides, Begin: a.begin})
}

// welcome has characters join the scene on show. With none, they go to My characters.
func (a *App) welcome(characters []maps.Imported) {
	strays := slices.DeleteFunc(characters, a.join)
	if len(strays) == 0 {
		return
	}
	shelf.Keep(a.Window, func() {
		if screen, starting := a.Window.Screen().(*start.Screen); starting {
			screen.ShowCharacters()
		}
	}, strays...)
	shelf.TellSkipped(a.Window, strays[0])
}
