package battle

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/panel"
	"knockback/render/internal/panel/rerun"
	"knockback/render/internal/screen/battle/gm"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// hurry is how many times faster hurried bots play.
const hurry = 3

// bots are those who play by themselves, with their menu.
type bots struct {
	seat
	panels   *panels
	follower *follower
	mouse    *mouse
	gm       *gm.Menus
	// origin is nil except in a replay from a simulation.
	origin         *rerun.Origin
	openSimulation func()
}

// pass gives the bots their time, and reports whether this tick's input was for them.
// It comes before the input can be spent on skipping an animation.
func (b *bots) pass(elapsed time.Duration, in *ui.Input) (used bool) {
	s, w := b.sitting, b.window
	if b.tutor != nil || w.Covered() { // A lesson's steps say who does what.
		return false
	}
	used = in.Typed("z") && !in.Ctrl && s.Throw() == nil || in.Pressed(ebiten.KeyPause)
	if used {
		b.panels.advice.TogglePause()
	}
	if b.panels.advice.Hurried() {
		b.stage.Update(elapsed)
		elapsed *= hurry
	}
	// A press on the bar must reach its button, though it also ends an animation or a replay.
	onBar := b.panels.taken[reason].Has(in.Mouse) || b.panels.taken[Right].Has(in.Mouse)
	if in.Left.Pressed && onBar && (b.follower.acting() && b.panels.advice.Showing() || b.panels.rerun.Showing()) {
		return w.Answer(in)
	}
	if banner := s.Banner(); b.panels.rerun.Running() && banner != nil && !banner.Won {
		s.DismissBanner()
	}
	if b.follower.acting() {
		return used
	}
	b.panels.advice.CatchUp()
	if !b.mouse.pressing() && s.PassBots(elapsed) {
		w.StayAwake()
	}
	return used
}

// offer is the pill at the end of the hint's row.
func (b *bots) offer() (pill widget.Pill, offered bool) {
	switch s := b.sitting; {
	case b.origin != nil:
		back := b.origin.Button()
		return widget.Pill{Value: back.Label, Lit: true, Click: back.Click}, true
	case s.BotsPaused() && b.follower.moment.Table.Winner == "":
		tip := ui.Tip{Text: "The bots are paused."}
		return widget.Pill{Value: "Resume bots (Z)", Lit: true, Tip: tip, Click: b.panels.advice.TogglePause}, true
	case b.follower.moment.Actor != "" && s.Selected() == s.Actor():
		tip := ui.Tip{Title: "Suggest a move", Text: panel.SuggestHelp}
		return widget.Pill{Label: "Suggest (Q)", Tip: tip, Click: s.Suggest}, true
	}
	return widget.Pill{}, false
}

func (b *bots) openMenu(beside ui.Box) {
	s := b.sitting
	items := []ui.Item{{Label: "BOTS PLAY"}}
	for _, side := range b.follower.moment.Table.Sides {
		toggle := func() { s.ToggleBotSide(side) }
		items = append(items, ui.Item{Label: ui.Capital(side), Switch: true, Ticked: s.BotSide(side), Take: toggle})
	}
	items = append(items, ui.Item{Label: "HOW WELL THEY PLAY"})
	for _, side := range b.follower.moment.Table.Sides {
		items = append(items, b.levelItem(side, beside))
	}
	items = append(items,
		ui.Item{Label: "PLAYING ALONE"},
		ui.Item{Label: "Pause the bots", Detail: "Z", Switch: true, Ticked: s.BotsPaused(), Take: b.panels.advice.TogglePause},
		ui.Item{Label: "Suggest a move", Detail: "Q", Help: panel.SuggestHelp, Take: s.Suggest},
		ui.Item{Label: "Simulate…", Help: panel.SimulateHelp, Take: b.gm.Private(b.simulate)},
	)
	b.window.OpenMenu(ui.Menu{Beside: beside, Items: items, Start: ui.AtNothing})
}

func (b *bots) levelItem(side string, beside ui.Box) ui.Item {
	s := b.sitting
	level := s.BotLevel(side)
	choose := func() {
		items := panel.LevelItems(side, level, func(level string) { s.SetBotLevel(side, level) })
		b.window.OpenMenu(ui.Menu{Beside: beside, Items: items})
	}
	item := ui.Item{Label: ui.Capital(side) + "  ›", Detail: ui.Capital(level), Take: b.gm.Private(choose)}
	item.Help = "For the whole side. Each one’s own level and orders are on their sheet, under As a bot."
	if level == "" && !s.TableView() {
		item.Detail = "Mixed"
	}
	return item
}

func (b *bots) simulate() {
	if b.origin != nil {
		b.origin.Back()
	} else {
		b.openSimulation()
	}
}
