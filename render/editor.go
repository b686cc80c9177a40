package render

import (
	"image"
	"math"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game/editor"
	"knockback/maps"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A workshop is the editor's screen. It borrows the battle's view of the map.
type workshop struct {
	window  *window
	battle  *battle
	editor  *editor.Editor
	options *entries
	scroll  ui.Scroll
	mat     ui.Box
	// drawing is a press that the tool has taken, and panning the button of one that drags the map.
	drawing bool
	panning *ui.MouseButton
	last    image.Point
	// path is where the scenario was last saved.
	path string
	// counters are those of the table that was last listed.
	counted  *view.Table
	counters map[string]paint.Counter
}

func (b *battle) edit() { b.workshop() }

// workshop enters the editor.
func (b *battle) workshop() *workshop {
	ed := editor.New(b.sitting.Game())
	shop := &workshop{window: b.window, battle: b, editor: ed, options: newEntries(b.window, ed.Options)}
	b.mat.Skip()
	b.window.show(shop, "Editing "+ed.Table().Name)
	return shop
}

func (s *workshop) play() {
	s.options.settle()
	if !s.window.complain(s.editor.Finish()) {
		s.battle.sitting.Refresh()
		s.battle.catchUp()
		s.battle.show()
	}
}

func (s *workshop) afresh() {
	if !s.window.complain(s.editor.Afresh()) {
		s.play()
	}
}

func (s *workshop) use(tool editor.Tool) {
	s.options.settle()
	s.editor.Use(tool)
	s.scroll = ui.Scroll{}
}

func (s *workshop) open(source *editor.Form) { s.window.openEditorForm(s.editor, source, func() {}) }

func (s *workshop) history(command string) {
	s.editor.Cancel()
	if _, err := s.battle.sitting.Game().Do(command); err != nil {
		s.window.say(err.Error())
	}
}

func (s *workshop) receive(imported maps.Imported) {
	if !s.window.complain(s.editor.Receive(imported)) && imported.Kind == maps.Character {
		s.open(s.editor.Sheet(newest(s.editor)))
	}
}

func (w *window) listSkipped(imported maps.Imported) {
	if len(imported.Skipped) > 0 {
		w.open(newMessage(w, "Not everything could be brought along", strings.Join(imported.Skipped, "\n")))
	}
}

func (s *workshop) saveAs() {
	suggested := s.path
	if suggested == "" {
		suggested = s.editor.Suggestion()
	}
	s.window.pickSave("Save the scenario", suggested, func(path string) { s.saveTo(path, true) })
}

func (s *workshop) saveTo(path string, copied bool) {
	report, err := s.editor.Save(path, copied)
	switch {
	case err != nil:
		message := newMessage(s.window, "The scenario was not saved", strings.TrimSuffix(err.Error(), ".")+".\n\nYour work is still here.")
		message.choices = append(message.choices, choice{"Save somewhere else…", s.saveAs})
		s.window.open(message)
		return
	case s.editor.Underway():
		s.window.open(newMessage(s.window, "Saved", strings.TrimSpace(report+"\n\nThe scenario begins with everyone fresh, but where they now stand, "+
			"and with the walls as they now are. To save the opening instead, choose Restart from the battle’s menu, and then save again.")))
	case report != "":
		s.window.open(newMessage(s.window, "Saved", report))
	default:
		s.window.say(savedAs(path))
	}
	s.path = path
	s.battle.watch()
}

func (s *workshop) tick(elapsed time.Duration, _ *ui.Input) (swallowed bool) {
	if s.mat.W == 0 {
		return true
	}
	s.follow()
	if s.battle.mat.Update(elapsed); s.battle.mat.NeedsDraw() {
		s.window.redraw()
	}
	return false
}

func (s *workshop) follow() {
	s.battle.layout.mat = s.mat // for the keys that move the camera
	s.battle.showPictures()
	s.battle.mat.Show(ui.Canvas{Scale: s.window.scale}.Pixels(s.mat), s.window.scale, s.editor.Table())
}

func (s *workshop) update(in *ui.Input, overZone bool) {
	s.mouse(in, !overZone && s.mat.Has(in.Mouse))
	switch {
	case s.window.top() != s:
	case s.options.field == nil:
		s.keys(in)
	case in.Enter(), in.Pressed(ebiten.KeyEscape, ebiten.KeyTab):
		s.options.settle()
	default:
		s.options.field.Update()
	}
}

func (s *workshop) mouse(in *ui.Input, overMap bool) {
	mat := s.battle.mat
	s.editor.Point(mat.Inches(in.Pixel), overMap)
	if overMap && in.Wheel != 0 {
		mat.Zoom(in.Pixel, math.Pow(zoomPerNotch, max(min(in.Wheel, 3), -3)))
	}
	for _, button := range []*ui.MouseButton{&in.Left, &in.Right, &in.Middle} {
		if button.Pressed && overMap {
			s.press(in, button)
		}
	}
	if s.panning != nil {
		mat.Pan(float64(in.Pixel.X-s.last.X), float64(in.Pixel.Y-s.last.Y))
		if s.last = in.Pixel; !s.panning.Held {
			s.panning = nil
		}
	}
	if s.drawing && !in.Left.Held {
		s.drawing = false
		s.open(s.editor.Release())
	}
}

func (s *workshop) press(in *ui.Input, button *ui.MouseButton) {
	s.options.settle()
	switch {
	case s.drawing: // a second button calls a drag off
		s.drawing = false
		s.editor.Cancel()
	case button == &in.Left && s.editor.Press():
		s.drawing = true
	default:
		s.panning, s.last = button, in.Pixel
	}
}

// toolDigits pick the tools, in the palette's order.
const toolDigits = "1234567890"

func (s *workshop) keys(in *ui.Input) {
	switch {
	case in.Shortcut("y"), in.Shortcut("z") && in.Shift:
		s.history("redo")
	case in.Shortcut("z"):
		s.history("undo")
	case in.Shortcut("s") && (in.Shift || s.path == ""):
		s.saveAs()
	case in.Shortcut("s"):
		s.saveTo(s.path, false)
	case in.Shortcut("o"):
		s.window.pickAndOpen()
	case in.Shortcut("d"):
		if name, found := s.battle.mat.CounterAt(in.Pixel); found {
			s.window.complain(s.editor.Duplicate(name))
		}
	case in.Pressed(ebiten.KeyEscape):
		if s.drawing = false; !s.editor.Cancel() {
			s.use(editor.Select)
		}
	case !in.Ctrl:
		for i, tool := range editor.Tools() {
			if in.Typed(toolDigits[i : i+1]) {
				s.use(tool)
			}
		}
		s.battle.cameraKeys(in)
	}
}
