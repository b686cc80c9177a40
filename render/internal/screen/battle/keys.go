package battle

import (
	"cmp"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/keysheet"
	"knockback/render/internal/panel"
	"knockback/render/internal/screen/battle/extra"
	"knockback/render/internal/screen/battle/gm"
	"knockback/render/internal/screen/battle/keeper"
	"knockback/render/internal/ui"
	"knockback/rules/command"
)

// A keyboard gives each key to the part that it is for.
type keyboard struct {
	seat
	panels   *panels
	follower *follower
	pointer  *pointer
	mouse    *mouse
	gm       *gm.Menus
	keeper   *keeper.Keeper
	extras   extra.All
}

func (k *keyboard) update(in *ui.Input) {
	switch {
	case k.tutor != nil && k.tutor.TakeKeys(in):
	case k.extras.Keys(in):
	case in.Shortcut("s") && in.Shift:
		k.keeper.SaveAs()
	case in.Shortcut("s"):
		k.keeper.Save()
	case in.Shortcut("o"):
		k.window.Opener.PickAndOpen()
	case in.Shortcut("d"):
		k.duplicatePointed()
	case in.Shortcut("y"), in.Shortcut("z") && in.Shift:
		k.sitting.Do(string(command.Redo))
	case in.Shortcut("z"):
		k.sitting.Do(string(command.Undo))
	case in.Typed("/"):
		k.panels.console.Open()
	case in.Typed("?"), in.Pressed(ebiten.KeyF1):
		keysheet.Open(k.window)
	case in.Pressed(ebiten.KeyEscape):
		k.escape()
	case !in.Ctrl || in.Alt: // AltGr arrives as Ctrl and Alt
		k.plainKeys(in)
	case in.Text() == "": // Ctrl-Home is Home.
		k.panelKeys(in)
	}
}

func (k *keyboard) plainKeys(in *ui.Input) {
	k.mouse.toolKeys(in)
	k.actionKeys(in)
	k.cursorKeys(in)
	_, cursor := k.sitting.Pointer()
	k.stage.PanKeys(in, !cursor)
	k.stage.ZoomKeys(in, k.pointer.zoomPoint())
	k.panelKeys(in)
}

func (k *keyboard) panelKeys(in *ui.Input) {
	for _, p := range k.panels.placed {
		if keyed, is := p.Panel.(panel.Keyed); is && !k.window.Covered() {
			keyed.Keys(in)
		}
	}
}

// duplicatePointed copies the counter under the pointer, or else whoever is selected.
func (k *keyboard) duplicatePointed() {
	at, _ := k.sitting.Pointer()
	if name := cmp.Or(at.Who, k.sitting.Selected()); name != "" {
		k.gm.Duplicate(name)
	}
}

// enter finishes whatever is in hand, or else the phase.
func (k *keyboard) enter() {
	s := k.sitting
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

func (k *keyboard) escape() {
	switch banner := k.sitting.Banner(); {
	case k.mouse.pressing():
		k.mouse.drop()
	case banner != nil && banner.Won:
		k.sitting.DismissBanner()
	case k.sitting.Cancel(), k.panels.log.Shut():
	case k.panels.hidden:
		k.panels.toggleHidden()
	default:
		k.panels.briefing.PutAway()
	}
}

func (k *keyboard) actionKeys(in *ui.Input) {
	s := k.sitting
	if n := in.Digit(); n > 0 {
		s.Press(strconv.Itoa(n))
	}
	switch climb := in.Axis(ebiten.KeyPageDown, ebiten.KeyPageUp); {
	case climb != 0 && s.Knockback() > 0:
		s.AddKnockback(climb)
	case climb != 0:
		s.Climb(climb)
	case in.Enter():
		k.enter()
	case in.Pressed(ebiten.KeyV):
		k.toggleTableView()
	case in.Typed("c"):
		k.panels.toggleHidden()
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
		k.follower.lookAt(s.Selected())
	}
}

func (k *keyboard) cursorKeys(in *ui.Input) {
	s := k.sitting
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
		at, scale := k.stage.Position(before.Cell), k.window.Scale()
		k.gm.OpenHere(ui.Box{X: int(float64(at.X)/scale) + 24, Y: int(float64(at.Y) / scale)})
	}
	if at, byKeyboard := s.Pointer(); byKeyboard && at != before {
		k.stage.KeepInView(at.Cell)
	}
}
