package start

import (
	"fmt"
	"strconv"
	"strings"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/charsheet"
	"knockback/render/internal/shelf"
	"knockback/render/internal/shell"
	"knockback/render/internal/shell/await"
	"knockback/render/internal/tile"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules"
	"knockback/rules/scenario"
)

type tab int

const (
	builtIns tab = iota
	myScenes
	myCharacters
)

// tabs show the built-in scenes, or one of the user's shelves.
type tabs struct {
	window  *shell.Window
	links   Links
	focus   *tile.Focus
	shown   tab
	scenes  tile.Grid
	shelves map[tab]*shelf.Browser
}

func newTabs(w *shell.Window, links Links, focus *tile.Focus) *tabs {
	t := &tabs{window: w, links: links, focus: focus}
	for _, builtIn := range maps.BuiltIns() {
		t.scenes.Tiles = append(t.scenes.Tiles, tile.OfBuiltIn(builtIn, func() {
			if err := links.OpenScene(builtIn.Name); err != nil {
				w.Dialogs.CannotOpen(builtIn.Title, err.Error())
			}
		}))
	}
	scenes, characters := shelf.NewBrowser(w, maps.Map), shelf.NewBrowser(w, maps.Character)
	scenes.OpenScene = func(scene game.Shelved) { t.begin(scene, false) }
	scenes.Edit = func(scene game.Shelved) { t.begin(scene, true) }
	characters.Edit = func(entry game.Shelved) { await.Read(w.Waiter, entry.Name, entry.Open, t.edit) }
	t.shelves = map[tab]*shelf.Browser{myScenes: scenes, myCharacters: characters}
	scenes.Reload()
	characters.Reload()
	return t
}

func (t *tabs) begin(scene game.Shelved, edit bool) {
	shelf.Start(t.window, scene, func(g *game.Game) { t.links.Begin(g, edit) })
}

// newCharacter asks for the rules, and opens an empty sheet.
func (t *tabs) newCharacter(beside ui.Box) {
	var items []ui.Item
	for _, ruleSet := range rules.RuleSets() {
		blank := scenario.NewTable().With("name", scenario.NewWord("Newcomer"))
		items = append(items, ui.Item{Label: shelf.Title(ruleSet), Take: func() {
			t.edit(maps.Imported{Kind: maps.Character, Rules: ruleSet, Node: blank})
		}})
	}
	t.window.OpenMenu(ui.Menu{Beside: beside, Items: items})
}

// edit opens a character's sheet on a map that is never shown, and keeps what comes of it.
func (t *tabs) edit(character maps.Imported) {
	w := t.window
	ed, err := shelf.Gather(character)
	if w.Dialogs.Complain(err) {
		return
	}
	sheet := ed.Sheet(ed.Table().Characters[0].Name)
	sheet.Remove = nil
	charsheet.Open(w, ed, sheet, func() {
		changed, _ := ed.Game().Character(ed.Table().Characters[0].Name)
		shelf.Keep(w, t.shelves[myCharacters].Reload, changed)
	})
}

func (t *tabs) turn(to tab) {
	t.shown, t.focus.Lit = to, nil
	if browser := t.shelves[to]; browser != nil {
		browser.Reload()
	}
}

func (t *tabs) tiles() []*tile.Tile {
	if browser := t.shelves[t.shown]; browser != nil {
		return browser.Tiles
	}
	return t.scenes.Tiles
}

func (t *tabs) keys(in *ui.Input) {
	for to := builtIns; to <= myCharacters; to++ {
		if in.Typed(strconv.Itoa(int(to) + 1)) {
			t.turn(to)
		}
	}
	if browser := t.shelves[t.shown]; browser != nil {
		browser.Keys(in)
	}
}

func (t *tabs) setOutButton() widget.Button {
	return t.shelves[myCharacters].ForTicked("Take %s to a scene…", func(party []maps.Imported) {
		shelf.SetOut(t.window, party, t.links.Begin)
	})
}

// setOut takes the characters who are ticked to a scene, and reports whether there are any.
func (t *tabs) setOut() bool {
	ready := t.shown == myCharacters && len(t.shelves[myCharacters].Ticked()) > 0
	if ready {
		t.setOutButton().Click()
	}
	return ready
}

func (t *tabs) draw(c ui.Canvas, box ui.Box) {
	t.drawPlates(c, box.CutTop(plateHeight).Inset(6, 0))
	box.CutTop(4)
	browser := t.shelves[t.shown]
	if browser == nil {
		t.scenes.Draw(c, box, t.focus)
		return
	}
	foot := box.CutBottom(shelf.FootHeight).Inset(6, 0)
	box.CutBottom(6)
	browser.Draw(c, box, t.focus)
	if t.shown == myCharacters {
		at := foot
		widget.AtLeft(c, &foot, widget.Button{Label: "New character…", Click: func() { t.newCharacter(at) }})
	}
	browser.DrawFoot(c, &foot)
	if t.shown == myCharacters && browser.Count() > 0 {
		widget.AtRight(c, &foot, t.setOutButton())
	}
}

const plateHeight = 32

func (t *tabs) drawPlates(c ui.Canvas, row ui.Box) {
	for i, label := range []string{"Scenes", shelf.Scenes, shelf.Characters} {
		to, colour, left := tab(i), paint.Card, row
		if browser := t.shelves[to]; browser != nil && browser.Count() > 0 {
			label = fmt.Sprint(label, " · ", browser.Count())
		}
		style := ui.Shout.Sized(15)
		if to == t.shown {
			colour, style = paint.Accent, ui.Shout
		}
		plate := left.CutLeft(c.Width(ui.Shout, strings.ToUpper(label)) + 30)
		if to != t.shown && c.Hovered(plate) {
			colour = paint.Raised
		}
		c.Slab(plate, colour)
		c.Shouted(style.In(paint.On(colour)).Centred(), label, plate.Inset(6, 0))
		c.Add(ui.Zone{Box: plate, Click: func() { t.turn(to) }, Tip: ui.Tip{Text: fmt.Sprint("Key: ", i+1)}})
		row.CutLeft(plate.W + 2)
	}
}
