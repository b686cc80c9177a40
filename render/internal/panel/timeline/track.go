package timeline

import (
	"fmt"
	"image"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// Height is what the panel needs.
const Height = 48

type state struct {
	table     *view.Table
	length    int
	replaying bool
	// pointed is how far along the mouse is, while it is over the timeline.
	pointed int
}

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, _ panel.Shown) {
	s := p.sitting
	now := state{table: s.Table(), length: s.Game().Length(), replaying: p.replaying}
	box := room.CutBottom(Height)
	if c.Hovered(box) {
		now.pointed = c.Mouse().X
	}
	p.cache.Draw(c, box, now, p.draw)
}

// draw draws the track, over the buttons that go with it.
func (p *Panel) draw(c ui.Canvas, box ui.Box) {
	g := p.sitting.Game()
	c.Ground(box, paint.Panel)
	c.Fill(box.CutTop(1).Inset(6, 0), 0, paint.Border)
	box = box.Inset(4, 1)
	track := box.CutTop(24)
	notches, now := p.sitting.Notches()
	c.Text(ui.Small.Centred(), fmt.Sprint(now, " / ", len(notches)-1), track.CutRight(72))
	p.drawTrack(c, track.Inset(12, 0))

	plain, label := ui.Small.In(paint.Text), "► Replay"
	lines, again := plain, plain
	if p.replaying {
		label = "■ Stop"
	}
	if !g.Branched() {
		lines = plain.In(paint.Faint)
	}
	if g.LastRoll() == "" {
		again = plain.In(paint.Faint)
	}
	beside := box
	widget.Link(c, lines, "Abandoned lines", &box, ui.Tip{Text: abandonedHelp}, func() { p.openAbandoned(beside) })
	widget.Link(c, again, "New dice", &box, againTip, p.again)
	box.W = c.Width(plain, label) + 12
	widget.Link(c, plain, label, &box, ui.Tip{Title: "Replay", Text: "Any key or click stops it."}, p.Replay)
}

var againTip = ui.Tip{Title: "Again with new dice", Text: againHelp}

// Shortcut is the one link that is worth showing while the timeline is put away, if there is one.
func (p *Panel) Shortcut() (link widget.Button, offered bool) {
	if p.replaying {
		return widget.Button{Label: "■ Stop", Tip: ui.Tip{Text: "Any key or click stops the replay."}}, true
	}
	return widget.Button{Label: "New dice", Tip: againTip, Click: p.again}, p.sitting.Game().LastRoll() != ""
}

func (p *Panel) drawTrack(c ui.Canvas, track ui.Box) {
	notches, now := p.sitting.Notches()
	length := max(len(notches)-1, 1)
	x := func(n int) int { return track.X + track.W*n/length }
	at := func(mouse image.Point) int {
		return min(max(((mouse.X-track.X)*length+track.W/2)/max(track.W, 1), 0), len(notches)-1)
	}
	rail := track.Centred(track.W, 4)
	c.Fill(rail, 2, paint.Border)
	c.Fill(rail.CutLeft(x(now)-track.X), 2, paint.Mix(paint.Accent, paint.Backdrop, 0.45))
	const markPitch = 3
	for n := 1; n < len(notches); n += 1 + length*markPitch/max(track.W, 1) {
		if notches[n].Rolled {
			c.Fill(ui.Box{X: x(n) - 1, Y: rail.Y - 2, W: 2, H: 8}, 0, paint.Dim)
		}
	}
	c.Fill(ui.Box{X: x(now) - 6, Y: rail.Y - 4, W: 12, H: 12}, 6, paint.Accent)

	drag := func(mouse image.Point) { p.seek(notches[at(mouse)].Last) }
	c.Add(ui.Zone{Box: track.Inset(-8, 0), Drag: drag})
	if c.Hovered(track) {
		n, reach := at(c.Mouse()), track.W/length/2+1
		near := ui.Box{X: x(n) - reach, Y: track.Y, W: 2*reach + 1, H: track.H}
		gist := p.gist(p.sitting.Game().Line()[notches[n].First])
		tip := ui.Tip{Title: notches[n].When, Text: gist + "\nClick or drag to go there."}
		c.Add(ui.Zone{Box: near.Overlap(track), Drag: drag, Tip: tip})
	}
}
