package shelf

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/shell"
	"knockback/render/internal/shell/await"
	"knockback/render/internal/tile"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A picker is a Browser in a dialog.
type picker struct {
	*Browser
	title string
	focus tile.Focus
	// buttons stand after Cancel. Enter takes the last, once a character is ticked.
	buttons func() []widget.Button
}

func (p *picker) open() {
	p.Reload()
	p.window.Dialogs.Open(p)
}

func (p *picker) Update(in *ui.Input, _ bool) {
	tile.Develop(p.window, p.Tiles)
	switch {
	case in.Pressed(ebiten.KeyEscape):
		p.window.Dialogs.Close()
	case in.Enter() && len(p.Ticked()) > 0:
		buttons := p.buttons()
		buttons[len(buttons)-1].Click()
	case !p.focus.Keys(in, p.Tiles):
		p.Keys(in)
	}
}

func (p *picker) Draw(c ui.Canvas) {
	c.Dim()
	c.Add(ui.Zone{Box: c.Box, Click: p.window.Dialogs.Close})
	box := c.Box.Centred(min(900, c.Box.W-40), min(690, c.Box.H-2*widget.FrameMargin))
	box = widget.Frame(c, box, p.title).Inset(10, 0)
	foot := box.CutBottom(FootHeight+24).Inset(8, 12)
	p.Browser.Draw(c, box, &p.focus)
	p.DrawFoot(c, &foot)
	widget.AtRight(c, &foot, p.buttons()...)
	widget.AtRight(c, &foot, widget.Button{Label: "Cancel", Click: p.window.Dialogs.Close})
}

// ForTicked is the button that does something with the characters who are ticked. Its label has a %s for their number.
func (b *Browser) ForTicked(label string, take func([]maps.Imported)) widget.Button {
	ticked := b.Ticked()
	if len(ticked) == 0 {
		const first = "First click the characters that you want."
		say := func() { b.window.Remarks.Say(first) }
		return widget.Button{Label: fmt.Sprintf(label, "them"), Look: widget.Greyed, Tip: ui.Tip{Text: first}, Click: say}
	}
	label = fmt.Sprintf(label, ui.Counted(len(ticked), "character"))
	open := func() (all []maps.Imported, _ error) {
		for _, entry := range ticked {
			character, err := entry.Open()
			if err != nil {
				return nil, err
			}
			all = append(all, character)
		}
		return all, nil
	}
	return widget.Button{Label: label, Look: widget.Primary, Click: func() {
		await.Read(b.window.Waiter, Characters, open, take)
	}}
}

// AddCharacters has some of My characters picked, and puts them on the map.
func AddCharacters(w *shell.Window, ed *editor.Editor) {
	p := &picker{Browser: NewBrowser(w, maps.Character), title: Characters}
	p.buttons = func() []widget.Button {
		return []widget.Button{p.ForTicked("Put %s on the map", func(all []maps.Imported) {
			w.Dialogs.Close()
			bring(w, ed, all)
		})}
	}
	p.open()
}

// bring puts characters in the middle of the map. It tells of any whom the scene's rules change or refuse.
func bring(w *shell.Window, ed *editor.Editor, all []maps.Imported) {
	var notes []string
	title := "Changed for " + ed.Table().Rules
	for _, character := range all {
		if err := ed.Receive(character); err != nil {
			title, notes = "Not everyone could come", append(notes, err.Error())
		} else if ed.Notice() != "" {
			notes = append(notes, ed.Notice())
		}
	}
	if len(notes) > 0 {
		w.Dialogs.Tell(title, strings.Join(notes, "\n\n"))
	}
}

// openScenes has one of My scenes picked, and opens it as if it had been dropped on the window.
func openScenes(w *shell.Window) {
	p := &picker{Browser: NewBrowser(w, maps.Map), title: Scenes, buttons: func() []widget.Button { return nil }}
	p.OpenScene = func(scene game.Shelved) {
		w.Dialogs.Close()
		w.Drop([]string{scene.Path})
	}
	p.open()
}

// EditorItems are the lines of the editor's menu that keep a scene or its people.
func EditorItems(w *shell.Window, ed *editor.Editor) []ui.Item {
	items := []ui.Item{
		{Label: "MY SCENES"},
		{Label: "Keep this scene", Take: func() { KeepScene(w, ed) }},
		{Label: "Keep it under another name…", Take: func() { KeepSceneAs(w, ed) }},
		{Label: "Open another…", Take: func() { openScenes(w) }},
	}
	return append(items, KeepItems(w, ed.Game(), ed.Table(), func(string) bool { return false })...)
}
