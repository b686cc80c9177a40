package render

import (
	"cmp"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/ui"
)

// panPerTick is in logical units.
const panPerTick = 12

func (b *battle) keys(in *ui.Input) {
	switch {
	case b.window.top() != b, b.lessonKeys(in), b.fileKeys(in):
	case in.Shortcut("d"):
		b.duplicatePointed()
	case in.Shortcut("y"), in.Shortcut("z") && in.Shift:
		b.sitting.Do("redo")
	case in.Shortcut("z"):
		b.sitting.Do("undo")
	case in.Typed("/"):
		b.openConsole()
	case in.Typed("?"), in.Pressed(ebiten.KeyF1):
		b.window.showKeys()
	case in.Pressed(ebiten.KeyF10):
		b.openMainMenu()
	case in.Pressed(ebiten.KeyEscape):
		b.escape()
	case !in.Ctrl || in.Alt: // AltGr arrives as Ctrl and Alt
		b.tableKeys(in)
		b.actionKeys(in)
		b.cursorKeys(in)
		b.cameraKeys(in)
	}
}

// duplicatePointed copies the counter under the pointer, or else whoever is selected.
func (b *battle) duplicatePointed() {
	at, _ := b.sitting.Pointer()
	if name := cmp.Or(at.Who, b.sitting.Selected()); name != "" {
		b.duplicate(name)
	}
}

func (b *battle) tableKeys(in *ui.Input) {
	for key, tool := range toolKeys {
		if in.Pressed(key) && b.gesture.button == nil {
			b.toggleTool(tool)
		}
	}
	if b.measuring && !in.Held(ebiten.KeyR) && b.gesture.button == nil {
		b.measuring = false
		b.sitting.Use(game.NoTool)
	}
	switch {
	case in.Pressed(ebiten.KeyV):
		b.toggleTableView()
	case in.Typed("g"):
		b.openGMMenu()
	case in.Typed("i"):
		b.showLatestImpacts()
	case in.Typed("y"):
		b.sitting.Why()
	case in.Typed("e"):
		b.sitting.Allow()
	}
}

// enter finishes whatever is in hand, or else the phase.
func (b *battle) enter() {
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

func (b *battle) escape() {
	switch banner := b.sitting.Banner(); {
	case b.gesture.button != nil:
		b.dropGesture()
	case banner != nil && banner.Won:
		b.sitting.DismissBanner()
	default:
		b.sitting.Cancel()
	}
}

func (b *battle) actionKeys(in *ui.Input) {
	s := b.sitting
	if n := pressedDigit(in); n > 0 {
		s.Press(strconv.Itoa(n))
	}
	switch climb := in.Axis(ebiten.KeyPageDown, ebiten.KeyPageUp); {
	case climb != 0 && s.Knockback() > 0:
		s.AddKnockback(climb)
	case climb != 0:
		s.Climb(climb)
	case in.Enter():
		b.enter()
	case in.Typed("h"):
		s.Press("H")
	case in.Typed("b"):
		s.Defend()
	case in.Typed("q"):
		s.Suggest()
	case in.Typed("m"):
		b.openMore()
	case in.Typed("o"):
		b.openOptions()
	case in.Typed("l"):
		b.toggleEntry(s.Entries() - 1)
	case in.Typed("n"):
		s.SelectNext(way(in))
		b.lookAt(s.Selected())
	}
}

// way is backwards with Shift.
func way(in *ui.Input) int {
	if in.Shift {
		return -1
	}
	return 1
}

func (b *battle) cursorKeys(in *ui.Input) {
	s := b.sitting
	before, showing := s.Pointer()
	columns, rows := in.Axis(ebiten.KeyArrowLeft, ebiten.KeyArrowRight), in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown)
	switch {
	case (showing || in.Shift) && (columns != 0 || rows != 0):
		s.Nudge(columns, rows)
	case in.Pressed(ebiten.KeyTab) && !in.Alt:
		s.NextTarget(way(in))
	case in.Pressed(ebiten.KeySpace) && before.OnMap:
		s.Click()
	case in.Pressed(ebiten.KeySpace):
		s.Nudge(0, 0)
	case in.Typed("p"):
		s.AddWaypoint()
	case in.Pressed(ebiten.KeyBackspace):
		s.RemoveWaypoint()
	case in.Typed("x"), in.Pressed(ebiten.KeyContextMenu):
		at := b.mat.Position(before.Cell)
		b.openPlans(ui.Box{X: int(float64(at.X)/b.window.scale) + 24, Y: int(float64(at.Y) / b.window.scale)})
	}
	if at, byKeyboard := s.Pointer(); byKeyboard && at != before {
		b.mat.KeepInView(at.Cell)
	}
}

func (b *battle) cameraKeys(in *ui.Input) {
	_, cursor := b.sitting.Pointer()
	push := func(letter, arrow ebiten.Key) float64 {
		if in.Held(letter) || in.Held(arrow) && !cursor && !in.Shift {
			return panPerTick * b.window.scale
		}
		return 0
	}
	dx := push(ebiten.KeyA, ebiten.KeyArrowLeft) - push(ebiten.KeyD, ebiten.KeyArrowRight)
	dy := push(ebiten.KeyW, ebiten.KeyArrowUp) - push(ebiten.KeyS, ebiten.KeyArrowDown)
	switch {
	case dx != 0 || dy != 0:
		b.mat.Pan(dx, dy)
	case in.Typed("+="):
		b.zoom(zoomPerNotch)
	case in.Typed("-_"):
		b.zoom(1 / zoomPerNotch)
	case in.Typed("f"):
		b.mat.Fit()
	}
}
