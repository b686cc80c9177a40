package shelf

import (
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell"
	"knockback/render/internal/tile"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A Browser shows a shelf as tiles. A click opens a scene, or ticks a character.
type Browser struct {
	tile.Grid
	// OpenScene is given a scene that is clicked. Edit, if it is set, is offered in each tile's menu.
	OpenScene func(game.Shelved)
	Edit      func(game.Shelved)
	// After are tiles that follow the shelf's own.
	After []*tile.Tile

	window *shell.Window
	shelf  game.Shelf
	kind   maps.Kind
	// listed says that the folder has been read, and trouble why it could not be.
	listed   bool
	trouble  error
	current  []shelved
	old      []shelved
	showsOld bool
}

type shelved struct {
	game.Shelved
	tile *tile.Tile
}

// NewBrowser makes the browser of My characters, for maps.Character, or else of My scenes. Reload fills it.
func NewBrowser(w *shell.Window, kind maps.Kind) *Browser {
	shelf, _ := shelfFor(kind)
	return &Browser{Grid: tile.Grid{Characters: kind == maps.Character}, window: w, shelf: shelf, kind: kind}
}

// Reload reads the folder again, in the background.
func (b *Browser) Reload() {
	b.window.Chores.Do(func() func() {
		entries, err := b.shelf.List()
		return func() {
			b.listed, b.trouble = true, err
			b.fill(entries)
			b.window.Redraw()
		}
	})
}

func (b *Browser) fill(entries []game.Shelved) {
	ticked := map[[2]string]bool{}
	for _, entry := range b.current {
		ticked[[2]string{entry.Path, entry.Name}] = entry.tile.Ticked
	}
	b.current, b.old = nil, nil
	for _, entry := range entries {
		made := shelved{entry, b.tileOf(entry)}
		made.tile.Ticked = entry.Trouble == nil && ticked[[2]string{entry.Path, entry.Name}]
		if entry.Old {
			b.old = append(b.old, made)
		} else {
			b.current = append(b.current, made)
		}
	}
	b.show(b.showsOld && len(b.old) > 0)
}

func (b *Browser) show(old bool) {
	b.showsOld, b.Tiles = old, nil
	entries := b.current
	if old {
		entries = b.old
	}
	for _, entry := range entries {
		b.Tiles = append(b.Tiles, entry.tile)
	}
	if !old {
		b.Tiles = append(b.Tiles, b.After...)
	}
}

// Count is how many are on the shelf, old copies aside.
func (b *Browser) Count() int { return len(b.current) }

func (b *Browser) tileOf(entry game.Shelved) *tile.Tile {
	const mostPixels = 1024 // along a side of a map's picture
	pictures := sync.OnceValue(func() map[string][]byte {
		thing, _ := entry.Open() // A click says what has gone wrong since it was listed.
		return thing.Pictures
	})
	t := &tile.Tile{Title: entry.Name, Table: entry.Table}
	t.Album = b.window.Album(func(name string) []byte { return pictures()[name] }, mostPixels)
	t.More = func(beside ui.Box) { b.window.OpenMenu(ui.Menu{Beside: beside, Items: b.itemsFor(entry)}) }
	t.Open = func() { t.Ticked = !t.Ticked }
	when := entry.Changed.Local().Format("2 Jan 2006, 15:04")
	switch {
	case entry.Trouble != nil:
		t.Trouble = strings.ReplaceAll(entry.Trouble.Error(), filepath.Dir(entry.Path)+string(filepath.Separator), "")
		t.Open = func() { b.tellTrouble(entry, t.Trouble) }
	case entry.Old:
		t.Badge = "Until " + entry.Changed.Local().Format("2 Jan, 15:04")
		t.Open = func() { t.More(t.Box) }
	case b.kind != maps.Character:
		t.Summary = fmt.Sprintf("%s. Kept %s.", ui.Counted(len(entry.Table.Characters), "character"), when)
		t.Open = func() { b.OpenScene(entry) }
	}
	return t
}

// Ticked gives the characters that are ticked.
func (b *Browser) Ticked() (all []game.Shelved) {
	for _, entry := range b.current {
		if entry.tile.Ticked {
			all = append(all, entry.Shelved)
		}
	}
	return all
}

// Draw shows the tiles, or says why there are none.
func (b *Browser) Draw(c ui.Canvas, box ui.Box, focus *tile.Focus) {
	if len(b.Tiles) > 0 || !b.listed {
		b.Grid.Draw(c, box, focus)
		return
	}
	title, text := "No scenes yet", "Build one with New map, or open any scene, and choose “Keep this scene” "+
		"under Save in the editor, or “Keep for next week” in the battle’s menu. It will be here next week, with its pictures."
	if b.kind == maps.Character {
		title, text = "Nobody here yet", "Open anyone’s sheet, in a battle or in the editor, and click "+
			"“Keep in My characters”. Or make one below, or add a Hero Designer file. "+
			"They can then join any scene, in any edition."
	}
	if b.trouble != nil {
		title, text = "The folder cannot be read", b.trouble.Error()
	}
	flow := func(c ui.Canvas, column *ui.Box) {
		c.Text(ui.Shout.Sized(22).In(paint.Ink), title, column.CutTop(34))
		c.Paragraph(ui.Body.Sized(14.5).In(paint.Ink), text, column)
	}
	const width, padding = 440, 20
	card := box.Centred(width+2*padding, c.Height(width, flow)+2*padding)
	c.Sheet(card, paint.Cream)
	card = card.Inset(padding, padding-2)
	flow(c, &card)
}

// FootHeight suits DrawFoot.
const FootHeight = 32

// DrawFoot draws the shelf's buttons at the left of a row, and takes their width off it.
func (b *Browser) DrawFoot(c ui.Canvas, row *ui.Box) {
	add := widget.Button{Label: "Add from a file…", Click: b.addFromFile}
	add.Tip = ui.Tip{Title: "Ctrl-I", Text: "They are plain files, kept in " + b.shelf.Place() + "."}
	widget.AtLeft(c, row, add)
	if len(b.old) > 0 {
		old := widget.Button{Label: fmt.Sprint("Old copies: ", len(b.old)), Click: func() { b.show(!b.showsOld) }}
		old.Tip = ui.Tip{Title: "Ctrl-B", Text: "Whatever has been replaced or removed can be brought back."}
		if b.showsOld {
			old.Look = widget.Chosen
		}
		widget.AtLeft(c, row, old)
	}
}

// Keys are those of DrawFoot's buttons.
func (b *Browser) Keys(in *ui.Input) {
	switch {
	case in.Shortcut("i"):
		b.addFromFile()
	case in.Shortcut("b"):
		b.show(!b.showsOld && len(b.old) > 0)
	}
}
