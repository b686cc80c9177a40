package render

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules"
	"knockback/rules/event"
	"knockback/rules/view"
)

// A replay gives the undone commands again, one by one.
type replay struct {
	running bool
	rested  time.Duration
}

const replayPause = 600 * time.Millisecond

func (b *battle) historyItems() []item {
	g := b.sitting.Game()
	again := item{label: "Again with new dice", help: againHelp, take: b.again}
	if g.LastRoll() == "" {
		again.refusal = "No dice have been rolled yet."
	}
	return []item{
		{label: "HISTORY"},
		{label: "Replay", help: "Watch the battle again. Any key or click stops it.", take: b.startReplay},
		again,
		{label: "Abandoned lines…", help: abandonedHelp, take: func() { b.openAbandoned(b.layout.menuButton) }},
		{label: "Restart", detail: "Home", help: "Go back to the opening. End, or the timeline, brings the commands back.", take: b.restart},
	}
}

const (
	abandonedHelp = "When you act from an earlier point, what had followed is kept here."
	againHelp     = "Go back to the latest roll, and make it again with new dice. What happened is kept as an abandoned line."
)

func (b *battle) seek(n int) {
	if g := b.sitting.Game(); n != g.Position() {
		b.mat.Skip()
		g.Seek(n)
		b.sitting.Refresh()
	}
}

func (b *battle) again() {
	line, err := b.sitting.Game().Again()
	if err != nil {
		b.window.say(err.Error())
		return
	}
	b.showAfresh()
	if b.sitting.Do(line); b.sitting.Throw() != nil {
		b.window.say("To go back to what happened before, click Abandoned lines.")
	}
}

// showAfresh catches up with a jump to another line of play, whose log has nothing to do with the last.
func (b *battle) showAfresh() {
	b.mat.Skip()
	b.sitting.Refresh()
	b.log.rewind(0)
	b.catchUp()
}

func (b *battle) openAbandoned(beside ui.Box) {
	items := []item{{label: "ABANDONED LINES"}}
	for _, line := range b.sitting.Game().Abandoned() {
		items = append(items, item{
			label:  line.First.When + ": " + b.gist(line.First),
			detail: commands(line.Own),
			help:   fmt.Sprintf("It parts from this line after %s. Go to its end; this line is kept in its place.", commands(line.Shared)),
			take: func() {
				line.Resume()
				b.showAfresh()
			},
		})
	}
	if len(items) == 1 {
		b.window.say("No line has been abandoned. " + abandonedHelp)
		return
	}
	b.window.openMenu(beside, items)
}

func (b *battle) gist(step rules.Step) string {
	if b.sitting.TableView() && step.Command != "" {
		return "a command" // Its words may give away what the players cannot see.
	}
	if strings.HasPrefix(step.Command, "gm seed") {
		return "with other dice"
	}
	if told := slices.IndexFunc(step.Events, func(e event.Event) bool { return !e.Minor }); told >= 0 && step.Command != "" {
		return step.Events[told].Text
	}
	return cmp.Or(strings.TrimPrefix(step.Command, "# "), "the opening")
}

func commands(n int) string {
	if n == 1 {
		return "1 command"
	}
	return fmt.Sprint(n, " commands")
}

func (b *battle) startReplay() {
	g := b.sitting.Game()
	if g.Length() == g.Opening() {
		b.window.say("There is nothing to replay yet.")
		return
	}
	if !g.CanRedo() {
		b.restart()
	}
	b.window.desk.replay = replay{running: true}
}

// passReplay reports whether this tick's input has gone to stop a replay.
func (w *window) passReplay(elapsed time.Duration, in *ui.Input) (swallowed bool) {
	r, b := &w.desk.replay, w.desk.battle
	if !r.running {
		return false
	}
	w.stayAwake()
	if stopped := in.Acted() && in.Wheel == 0; stopped || w.top() != b || !b.sitting.Game().CanRedo() {
		r.running = false
		w.redraw()
		return stopped
	}
	if r.rested += elapsed; b.acting() {
		r.rested = 0
	} else if r.rested >= replayPause {
		r.rested = 0
		b.sitting.Do("redo")
	}
	return false
}

type timelineState struct {
	table   *view.Table
	length  int
	running bool
	trouble string
	// pointed is how far along the mouse is, while it is over the timeline.
	pointed int
}

func (b *battle) drawTimeline(c ui.Canvas, box ui.Box) {
	d := &b.window.desk
	state := timelineState{table: b.sitting.Table(), length: b.sitting.Game().Length(), running: d.replay.running, trouble: d.trouble}
	if c.Hovered(box) {
		state.pointed = b.window.input.Mouse.X
	}
	b.panels.history.Draw(c, box, state, b.drawScrubber)
}

// drawScrubber draws the track, with the buttons that go with it.
func (b *battle) drawScrubber(c ui.Canvas, box ui.Box) {
	g, d := b.sitting.Game(), &b.window.desk
	c.Fill(box, 0, paint.Backdrop)
	c.Add(ui.Zone{Box: box})
	row := box.Inset(6, 0)
	link := func(place ui.Box, style ui.Style, label string, tip ui.Tip, click func()) {
		if c.Hovered(place) {
			c.Fill(place, 4, paint.Raised)
		}
		c.Text(style.Centred(), label, place)
		c.Add(ui.Zone{Box: place, Click: click, Tip: tip})
	}
	right := func(label string) ui.Box { return row.CutRight(c.Width(ui.Small, label) + 16) }
	plain, label := ui.Small.In(paint.Text), "► Replay"
	if d.replay.running {
		label = "■ Stop"
	}
	link(row.CutLeft(66), plain, label, ui.Tip{Title: "Replay", Text: "Any key or click stops it."}, b.startReplay)
	if d.trouble != "" {
		link(right("Not autosaved"), plain.In(paint.Red), "Not autosaved", ui.Tip{Warning: d.trouble}, b.explainTrouble)
	}
	// These keep their room when they are faint, so that the track never shifts under a drag.
	lines, again := plain, plain
	if !g.Branched() {
		lines = plain.In(paint.Faint)
	}
	if g.LastRoll() == "" {
		again = plain.In(paint.Faint)
	}
	place := right("Abandoned lines")
	link(place, lines, "Abandoned lines", ui.Tip{Text: abandonedHelp}, func() { b.openAbandoned(place) })
	link(right("New dice"), again, "New dice", ui.Tip{Title: "Again with new dice", Text: againHelp}, b.again)
	c.Text(ui.Small.Centred(), fmt.Sprint(g.Position()-g.Opening(), " / ", g.Length()-g.Opening()), row.CutRight(76))
	b.drawTrack(c, row.Inset(10, 0))
}

func (b *battle) drawTrack(c ui.Canvas, track ui.Box) {
	g := b.sitting.Game()
	steps, first := g.Line(), g.Opening()
	length := max(g.Length()-first, 1)
	x := func(n int) int { return track.X + track.W*(n-first)/length }
	at := func(mouse image.Point) int {
		return min(first+max(((mouse.X-track.X)*length+track.W/2)/max(track.W, 1), 0), g.Length())
	}
	rail := track.Centred(track.W, 4)
	c.Fill(rail, 2, paint.Border)
	c.Fill(rail.CutLeft(x(g.Position())-track.X), 2, paint.Mix(paint.Accent, paint.Backdrop, 0.45))
	const markPitch = 3
	for n := first + 1; n < len(steps); n += 1 + length*markPitch/max(track.W, 1) {
		if slices.ContainsFunc(steps[n].Events, func(e event.Event) bool { return len(e.Rolls) > 0 }) {
			c.Fill(ui.Box{X: x(n) - 1, Y: rail.Y - 2, W: 2, H: 8}, 0, paint.Dim)
		}
	}
	c.Fill(ui.Box{X: x(g.Position()) - 6, Y: rail.Y - 4, W: 12, H: 12}, 6, paint.Accent)

	drag := func(mouse image.Point) { b.seek(at(mouse)) }
	c.Add(ui.Zone{Box: track.Inset(-8, 0), Drag: drag})
	if mouse := b.window.input.Mouse; c.Hovered(track) {
		n := at(mouse)
		reach := track.W/length/2 + 1
		tip := ui.Tip{Title: steps[n].When, Text: b.gist(steps[n]) + "\nClick or drag to go there."}
		c.Add(ui.Zone{Box: ui.Box{X: x(n) - reach, Y: track.Y, W: 2*reach + 1, H: track.H}.Overlap(track), Drag: drag, Tip: tip})
	}
}
