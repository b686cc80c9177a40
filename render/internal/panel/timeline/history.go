// Package timeline is the panel for moving through a battle's history: the
// track, the replay, new dice and abandoned lines.
package timeline

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/view"
)

// A Sitting is what the panel needs of one.
type Sitting interface {
	Game() *game.Game
	Table() *view.Table
	TableView() bool
	Notches() (notches []game.Notch, now int)
	HeardOf(rules.Step) []event.Event
	Throw() *game.Throw
	Do(line string) bool
	Refresh()
}

// Links are what the timeline needs of its screen.
type Links struct {
	// Skip ends any animation. Jumped catches up with a jump to another line of play.
	Skip, Jumped func()
}

// A Panel is the timeline.
type Panel struct {
	sitting Sitting
	window  panel.Window
	links   Links
	// replaying gives the undone commands again, one by one. rested is how long the map has been still.
	replaying bool
	rested    time.Duration
	cache     ui.Cache[state]
}

// New makes the panel.
func New(s Sitting, w panel.Window, links Links) *Panel {
	return &Panel{sitting: s, window: w, links: links}
}

const (
	abandonedHelp = "When you act from an earlier point, what had followed is kept here."
	againHelp     = "Go back to the latest roll, and make it again with new dice. " +
		"What happened is kept as an abandoned line."
	restartHelp = "Go back to the opening. End, or the timeline, brings the commands back."
)

// Items are the timeline's part of a menu.
func (p *Panel) Items(beside ui.Box) []ui.Item {
	again := ui.Item{Label: "Again with new dice", Help: againHelp, Take: p.again}
	if p.sitting.Game().LastRoll() == "" {
		again.Refusal = "No dice have been rolled yet."
	}
	return []ui.Item{
		{Label: "HISTORY"},
		{Label: "Replay", Help: "Watch the battle again. Any key or click stops it.", Take: p.Replay},
		again,
		{Label: "Abandoned lines…", Help: abandonedHelp, Take: func() { p.openAbandoned(beside) }},
		{Label: "Restart", Detail: "Home", Help: restartHelp, Take: p.Restart},
	}
}

func (p *Panel) Keys(in *ui.Input) {
	switch {
	case in.Pressed(ebiten.KeyHome):
		p.Restart()
	case in.Pressed(ebiten.KeyEnd):
		p.seek(p.sitting.Game().Length())
	}
}

// Restart goes back to the opening.
func (p *Panel) Restart() { p.seek(p.sitting.Game().Opening()) }

func (p *Panel) seek(n int) {
	if g := p.sitting.Game(); n != g.Position() {
		p.links.Skip()
		g.Seek(n)
		p.sitting.Refresh()
	}
}

func (p *Panel) again() {
	line, err := p.sitting.Game().Again()
	if err != nil {
		p.window.Say(err.Error())
		return
	}
	p.links.Jumped()
	p.sitting.Do(line)
	if p.sitting.Throw() != nil {
		p.window.Say("To go back to what happened before, choose Abandoned lines in the menu.")
	}
}

func (p *Panel) openAbandoned(beside ui.Box) {
	const help = "It parts from this line after %s. Go to its end; this line is kept in its place."
	items := []ui.Item{{Label: "ABANDONED LINES"}}
	for _, line := range p.sitting.Game().Abandoned() {
		item := ui.Item{Label: line.First.When + ": " + p.gist(line.First), Take: func() {
			line.Resume()
			p.links.Jumped()
		}}
		if !p.sitting.TableView() { // The counts would take in the commands of the hidden.
			item.Detail, item.Help = ui.Counted(line.Own, "command"), fmt.Sprintf(help, ui.Counted(line.Shared, "command"))
		}
		items = append(items, item)
	}
	if len(items) == 1 {
		p.window.Say("No line has been abandoned. " + abandonedHelp)
		return
	}
	p.window.OpenMenu(ui.Menu{Beside: beside, Items: items})
}

// edits tell of the steps that no line could give. One with no verb at all is a reload.
var edits = map[command.Verb]string{
	command.Edit:      "the scene is edited",
	command.EditSheet: "a sheet is edited",
	command.Afresh:    "the battle starts afresh",
	"":                "the scenario is reloaded",
}

// gist tells a step in a few words.
func (p *Panel) gist(step rules.Step) string {
	verb, events := step.Given().Verb, p.sitting.HeardOf(step)
	told := slices.IndexFunc(events, func(e event.Event) bool { return !e.Minor })
	switch {
	case step.Command == "":
		return "the opening"
	case verb == command.GMSeed:
		return "with other dice"
	case told >= 0:
		return events[told].Text
	case p.sitting.TableView() && len(events) > 0:
		return events[0].Text
	case p.sitting.TableView():
		return "a command" // Its words may give away what the players cannot see.
	}
	return cmp.Or(edits[verb], step.Command)
}

// Replay gives the undone commands again, or if there are none the whole battle.
func (p *Panel) Replay() {
	g := p.sitting.Game()
	if notches, _ := p.sitting.Notches(); len(notches) == 1 {
		p.window.Say("There is nothing to replay yet.")
		return
	}
	if !g.CanRedo() {
		p.Restart()
	}
	p.replaying, p.rested = true, 0
}

// Replaying reports whether a replay is running.
func (p *Panel) Replaying() bool { return p.replaying }

// Stop ends a replay where it is.
func (p *Panel) Stop() { p.replaying = false }

// PassReplay gives a replay its time, and reports whether this tick's input has gone to stop it.
func (p *Panel) PassReplay(elapsed time.Duration, in *ui.Input, shown panel.Shown) (swallowed bool) {
	const pause = 600 * time.Millisecond
	if !p.replaying {
		return false
	}
	p.window.StayAwake()
	if stopped := in.Acted() && in.Wheel == 0; stopped || shown.Covered || !p.sitting.Game().CanRedo() {
		p.Stop()
		p.window.Redraw()
		return stopped
	}
	p.rested += elapsed
	if shown.Acting {
		p.rested = 0
	} else if p.rested >= pause {
		p.rested = 0
		p.sitting.Do(string(command.Redo))
	}
	return false
}
