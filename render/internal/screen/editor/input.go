package editor

import (
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game/editor"
	"knockback/render/internal/screen/editor/palette"
	"knockback/render/internal/ui"
	"knockback/rules/command"
)

func (s *Screen) Update(in *ui.Input, overZone bool) {
	s.mouse(in, !overZone && s.mapBox.Has(in.Mouse))
	switch {
	case s.window.Covered():
	case !s.options.Typing():
		s.keys(in)
	case in.Enter(), in.Pressed(ebiten.KeyEscape, ebiten.KeyTab):
		s.options.Settle()
	default:
		s.options.Type(in)
	}
}

func (s *Screen) mouse(in *ui.Input, overMap bool) {
	s.editor.Point(s.stage.Inches(in.Pixel), overMap && !s.marking)
	if s.marking {
		s.marker.Mouse(in, overMap)
		return
	}
	if overMap && in.Wheel != 0 {
		s.stage.Wheel(in)
	}
	for _, button := range in.Buttons() {
		if button.Pressed && overMap {
			s.press(in, button)
		}
	}
	s.grip.Pull(in, s.stage)
	if s.drawing && !in.Left.Held {
		s.drawing = false
		s.open(s.editor.Release())
	}
}

func (s *Screen) press(in *ui.Input, button *ui.MouseButton) {
	s.options.Settle()
	switch {
	case s.drawing: // a second button calls a drag off
		s.drawing = false
		s.editor.Cancel()
	case button == &in.Left && s.editor.Press():
		s.drawing = true
	default:
		s.grip.Take(in, button)
	}
}

func (s *Screen) keys(in *ui.Input) {
	switch {
	case in.Shortcut("y"), in.Shortcut("z") && in.Shift:
		s.history(command.Redo)
	case in.Shortcut("z"):
		s.history(command.Undo)
	case in.Shortcut("s") && (in.Shift || s.path == ""):
		s.saveAs()
	case in.Shortcut("s"):
		s.saveTo(s.path, false)
	case in.Shortcut("o"):
		s.window.Opener.PickAndOpen()
	case in.Shortcut("d"):
		if name, found := s.stage.CounterAt(in.Pixel); found {
			s.window.Dialogs.Complain(s.editor.Duplicate(name))
		}
	case in.Pressed(ebiten.KeyEscape):
		s.drawing = false
		if !s.marker.Cancel() && !s.editor.Cancel() {
			s.use(editor.Select)
		}
	case !in.Ctrl && !s.marker.Drawing():
		if in.Typed("r") && !s.marking {
			s.editor.Turn()
		}
		palette.Keys(in, s.use)
		palette.StoreyKeys(in, s.editor)
		s.stage.PanKeys(in, true)
		s.stage.ZoomKeys(in, s.stage.Middle())
	}
}
