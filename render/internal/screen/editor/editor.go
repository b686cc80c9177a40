// Package editor is the screen on which a scene is built: its map, its
// characters and its story. It works a game/editor.Editor, on a borrowed stage.
package editor

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/charsheet"
	"knockback/render/internal/form"
	"knockback/render/internal/marker"
	"knockback/render/internal/screen/editor/palette"
	"knockback/render/internal/shell"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/rules/command"
	"knockback/rules/view"
)

// Links are the editor's ways to the rest of the program.
type Links struct {
	// Play goes on with the battle, and Saved tells it that the scenario has a new file.
	Play, Saved   func()
	NewMap, Leave func()
}

// A Screen is the editor in the window.
type Screen struct {
	window *shell.Window
	game   *game.Game
	editor *editor.Editor
	stage  *stage.View
	links  Links

	options *form.Entries
	scroll  ui.Scroll
	gallery gallery
	// tallest is the most room that the options of each tool have taken over its gallery.
	tallest map[editor.Tool]int
	// clearBox is the part of the map that no panel covers.
	mapBox, clearBox, hintBox, storeysBox ui.Box
	// storeyed keeps the map clear of the storey switch. It is set once, so that a first floor does not move the map.
	storeyed bool
	// marking says that the marker is in hand, in place of the editor's tool.
	marker  *marker.Marker
	marking bool
	// drawing is a press that the tool has taken. Any other takes the grip.
	drawing bool
	grip    stage.Grip
	// path is where the scenario was last saved.
	path string
}

// New begins to edit a game. The camera stays where it was, and is left where the editor leaves it.
func New(w *shell.Window, g *game.Game, onto *stage.View, links Links) *Screen {
	s := &Screen{window: w, game: g, editor: editor.New(g), stage: onto, links: links, tallest: map[editor.Tool]int{}}
	s.editor.SetStorey(s.editor.Table().Map.StoreyOf(onto.Storey()))
	s.storeyed = len(s.editor.Storeys()) > 0
	s.options, s.gallery = form.NewEntries(w, s.worded), gallery{map[swatch]*ebiten.Image{}}
	s.marker = marker.New(w, onto, marker.Links{
		Marks: func() []view.Mark { return s.editor.Table().Map.Marks },
		Give: func(order command.Command) error {
			_, err := g.Do(order.String())
			return err
		},
	})
	return s
}

// Show puts the editor in the window.
func (s *Screen) Show() {
	s.stage.Skip()
	s.window.Show(s, "Editing "+s.editor.Table().Name)
}

// Game is the one being edited.
func (s *Screen) Game() *game.Game { return s.game }

func (s *Screen) play() {
	s.options.Settle()
	if !s.window.Dialogs.Complain(s.editor.Finish()) {
		s.stage.SetStorey(s.editor.Table().Map.StoreyOf(s.editor.Storey()))
		s.links.Play()
	}
}

func (s *Screen) afresh() {
	if !s.window.Dialogs.Complain(s.editor.Afresh()) {
		s.play()
	}
}

func (s *Screen) use(tool editor.Tool) {
	s.options.Settle()
	s.marker.Cancel()
	s.marking, s.scroll = tool == palette.Pen || tool == palette.Label, ui.Scroll{}
	if s.marking {
		s.marker.Tool, tool = marker.Tool(tool), editor.Select
	}
	s.editor.Use(tool)
}

func (s *Screen) inHand() editor.Tool {
	switch {
	case !s.marking:
		return s.editor.Tool()
	case s.marker.Tool == marker.Label:
		return palette.Label
	}
	return palette.Pen
}

func (s *Screen) open(source *editor.Form) {
	if source == nil {
		return
	}
	var opened pointable
	if source.Sheet() != nil {
		opened = charsheet.Open(s.window, s.editor, source, func() {})
	} else {
		opened = form.Edit(s.window, s.editor, source, func() {})
	}
	opened.PointWith(func(entry editor.Entry) {
		s.window.Dialogs.Close()
		s.window.Dialogs.Open(&pointing{screen: s, form: opened, entry: entry})
	})
}

func (s *Screen) history(verb command.Verb) {
	s.editor.Cancel()
	if _, err := s.game.Do(string(verb)); err != nil {
		s.window.Remarks.Say(err.Error())
	}
}

// Receive brings in an imported character or picture.
func (s *Screen) Receive(imported maps.Imported) {
	if !s.window.Dialogs.Complain(s.editor.Receive(imported)) && imported.Kind == maps.Character {
		cast := s.editor.Table().Characters
		s.open(s.editor.Sheet(cast[len(cast)-1].Name))
	}
}

func (s *Screen) Tick(elapsed time.Duration, _ *ui.Input) (swallowed bool) {
	if s.mapBox.Empty() {
		return true
	}
	s.follow()
	s.stage.Update(elapsed)
	if s.stage.NeedsDraw() {
		s.window.Redraw()
	}
	return false
}

func (s *Screen) follow() {
	s.stage.KeepClear(ui.Canvas{Scale: s.window.Scale()}.Pixels(s.clearBox))
	s.stage.ShowIn(s.mapBox, s.window.Scale(), s.editor.Table())
	s.stage.SetStorey(s.editor.Storey())
}
