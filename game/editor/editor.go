// Package editor builds and changes a game's scene from plain inputs: a tool, a
// press, a drag and a form. Each edit is one step of the game's timeline. It
// knows nothing of a window.
package editor

import (
	"knockback/game"
	"knockback/game/editor/internal/scene"
	"knockback/game/editor/internal/scenefile"
	"knockback/game/editor/internal/tool"
	"knockback/maps"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// An Editor is the GM at work on a game. It is a front: the scene is the document, and the tools work on it.
type Editor struct {
	scene *scene.Scene
	tools *tool.Box
}

// New begins to edit a game.
func New(g *game.Game) *Editor {
	sc := scene.Of(g)
	return &Editor{sc, tool.NewBox(sc)}
}

// Game is the one being edited.
func (e *Editor) Game() *game.Game { return e.scene.Game() }

// Table shows the game as it now stands, also after an undo.
func (e *Editor) Table() *view.Table { return e.scene.Table() }

// Notice is why the last input came to nothing, or what it cost besides.
func (e *Editor) Notice() string { return e.scene.Notice }

// Underway reports whether the battle holds anything that starting afresh would lose.
func (e *Editor) Underway() bool { return e.scene.Underway() }

// Beginning is the game's last position before anyone acted, with whatever was set up until then.
func (e *Editor) Beginning() int { return e.scene.Beginning() }

// Finish ends the editing. If nobody has acted yet, the clock starts again,
// so that newcomers get their due place in it.
func (e *Editor) Finish() error { return e.scene.Finish() }

// Afresh starts the battle again, with everyone fresh and where they now stand.
func (e *Editor) Afresh() error { return e.scene.Afresh() }

// Convert says what playing the scene by another rule set would change. Accept then starts it afresh by those rules.
func (e *Editor) Convert(ruleSet string) (notes []string, accept func() error, err error) {
	return e.scene.Convert(ruleSet)
}

// Duplicate puts a fresh copy of a character beside them.
func (e *Editor) Duplicate(name string) error { return e.scene.Duplicate(name) }

// Disembark puts someone who is aboard a vehicle down beside it.
func (e *Editor) Disembark(name string) error { return e.scene.Disembark(name) }

// Keep adds an import's picture to the game, and gives its name there; or nothing, if it has none.
func (e *Editor) Keep(imported maps.Imported) string { return e.scene.Keep(imported) }

// Suggestion is where to offer to save the scenario: its own file, or a name made from its title.
func (e *Editor) Suggestion() string { return scenefile.Suggestion(e.scene) }

// Save writes the scene as a scenario that begins with everything where it now
// is, with its pictures beside it. A typed file that is in the way may hold
// comments, so a copy is kept unless one has been made already, and remark says so.
func (e *Editor) Save(path string, copied bool) (remark string, err error) {
	return scenefile.Save(e.scene, path, copied)
}

// Write saves any scenario, with its pictures beside it. A typed file that is in the way is first copied to kept.
func Write(path string, s scenario.Node, picture func(name string) []byte) (kept string, err error) {
	return scenefile.Write(path, s, picture)
}
