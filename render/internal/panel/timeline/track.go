package timeline

import (
	"fmt"
	"image"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// Height is what the panel needs.
const Height = 18

type state struct {
	table     *view.Table
	length    int
	replaying bool
	trouble   string
	// pointed is how far along the mouse is, while it is over the timeline.
	pointed int
}

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, _ panel.Shown) {
	s := p.sitting
	now := state{table: s.Table(), length: s.Game().Length(), replaying: p.replaying, trouble: p.links.Trouble()}
	if c.Hovered(*room) {
		now.pointed = c.Mouse().X
	}
	p.cache.Draw(c, *room, now, p.draw)
}

// draw draws the track, with the buttons that go with it.
func (p *Panel) draw(c ui.Canvas, box ui.Box) {
	g := p.sitting.Game()
	c.Ground(box, paint.Backdrop)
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
	if p.replaying {
		label = "■ Stop"
	}
	link(row.CutLeft(66), plain, label, ui.Tip{Title: "Replay", Text: "Any key or click stops it."}, p.Replay)
	if trouble := p.links.Trouble(); trouble != "" {
		link(right("Not autosaved"), plain.In(paint.Red), "Not autosaved", ui.Tip{Warning: trouble}, p.links.Explain)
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
	link(place, lines, "Abandoned lines", ui.Tip{Text: abandonedHelp}, func() { p.openAbandoned(place) })
	link(right("New dice"), again, "New dice", ui.Tip{Title: "Again with new dice", Text: againHelp}, p.again)
	notches, now := p.sitting.Notches()
	c.Text(ui.Small.Centred(), fmt.Sprint(now, " / ", len(notches)-1), row.CutRight(76))
	p.drawTrack(c, row.Inset(10, 0))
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
		tip := ui.Tip{Title: notches[n].When, Text: p.gist(p.sitting.Game().Line()[notches[n].First]) + "\nClick or drag to go there."}
		c.Add(ui.Zone{Box: near.Overlap(track), Drag: drag, Tip: tip})
	}
}
