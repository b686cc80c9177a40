package battle

import (
	"cmp"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/command"
)

func (b *Screen) keys(in *ui.Input) {
	switch {
	case b.tutor != nil && b.tutor.TakeKeys(in):
	case b.extras.keys(in):
	case in.Shortcut("s") && in.Shift:
		b.keeper.SaveAs()
	case in.Shortcut("s"):
		b.keeper.Save()
	case in.Shortcut("o"):
		b.window.PickAndOpen()
	case in.Shortcut("d"):
		b.duplicatePointed()
	case in.Shortcut("y"), in.Shortcut("z") && in.Shift:
		b.sitting.Do(string(command.Redo))
	case in.Shortcut("z"):
		b.sitting.Do(string(command.Undo))
	case in.Typed("/"):
		b.console.Open()
	case in.Typed("?"), in.Pressed(ebiten.KeyF1):
		b.openKeys()
	case in.Pressed(ebiten.KeyEscape):
		b.escape()
	case !in.Ctrl || in.Alt: // AltGr arrives as Ctrl and Alt
		b.plainKeys(in)
	case in.Text() == "": // Ctrl-Home is Home.
		b.panelKeys(in)
	}
}

func (b *Screen) plainKeys(in *ui.Input) {
	b.mouse.toolKeys(in)
	b.actionKeys(in)
	b.cursorKeys(in)
	_, cursor := b.sitting.Pointer()
	b.stage.PanKeys(in, !cursor)
	b.stage.ZoomKeys(in, b.zoomPoint())
	b.panelKeys(in)
}

func (b *Screen) panelKeys(in *ui.Input) {
	for _, p := range b.panels {
		if keyed, is := p.Panel.(panel.Keyed); is && !b.window.Covered() {
			keyed.Keys(in)
		}
	}
}

// duplicatePointed copies the counter under the pointer, or else whoever is selected.
func (b *Screen) duplicatePointed() {
	at, _ := b.sitting.Pointer()
	if name := cmp.Or(at.Who, b.sitting.Selected()); name != "" {
		b.gm.Duplicate(name)
	}
}

// enter finishes whatever is in hand, or else the phase.
func (b *Screen) enter() {
	s := b.sitting
	switch plan, pending := s.Pending(); {
	case pending:
		s.Carry(plan)
	case s.Tool() != game.NoTool:
		s.Use(game.NoTool)
	case s.Selected() != s.Actor() && s.Actor() != "":
		s.Select(s.Actor())
	default:
		s.EndPhase()
	}
}

func (b *Screen) escape() {
	switch banner := b.sitting.Banner(); {
	case b.mouse.pressing():
		b.mouse.drop()
	case banner != nil && banner.Won:
		b.sitting.DismissBanner()
	case b.sitting.Cancel(), b.log.Shut():
	case b.hidden:
		b.toggleHidden()
	default:
		b.briefing.PutAway()
	}
}

func (b *Screen) actionKeys(in *ui.Input) {
	s := b.sitting
	if n := in.Digit(); n > 0 {
		s.Press(strconv.Itoa(n))
	}
	switch climb := in.Axis(ebiten.KeyPageDown, ebiten.KeyPageUp); {
	case climb != 0 && s.Knockback() > 0:
		s.AddKnockback(climb)
	case climb != 0:
		s.Climb(climb)
	case in.Enter():
		b.enter()
	case in.Pressed(ebiten.KeyV):
		b.toggleTableView()
	case in.Typed("c"):
		b.toggleHidden()
	case in.Typed("y"):
		s.Why()
	case in.Typed("e"):
		s.Allow()
	case in.Typed("h"):
		s.Press("H")
	case in.Typed("b"):
		s.Defend()
	case in.Typed("q"):
		s.Suggest()
	case in.Typed("n"):
		s.SelectNext(in.Way())
		b.lookAt(s.Selected())
	}
}

func (b *Screen) cursorKeys(in *ui.Input) {
	s := b.sitting
	before, showing := s.Pointer()
	columns := in.Axis(ebiten.KeyArrowLeft, ebiten.KeyArrowRight)
	rows := in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown)
	switch {
	case (showing || in.Shift) && (columns != 0 || rows != 0):
		s.Nudge(columns, rows)
	case in.Pressed(ebiten.KeyTab) && !in.Alt:
		s.NextTarget(in.Way())
	case in.Pressed(ebiten.KeySpace) && before.OnMap:
		s.Click()
	case in.Pressed(ebiten.KeySpace):
		s.Nudge(0, 0)
	case in.Typed("p"):
		s.AddWaypoint()
	case in.Pressed(ebiten.KeyBackspace):
		s.RemoveWaypoint()
	case in.Typed("x"), in.Pressed(ebiten.KeyContextMenu):
		at, scale := b.stage.Position(before.Cell), b.window.Scale()
		b.gm.OpenHere(ui.Box{X: int(float64(at.X)/scale) + 24, Y: int(float64(at.Y) / scale)})
	}
	if at, byKeyboard := s.Pointer(); byKeyboard && at != before {
		b.stage.KeepInView(at.Cell)
	}
}
