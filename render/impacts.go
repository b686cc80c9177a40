package render

import (
	"fmt"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/rules/event"
)

// An impacts is the screen that replays one knockback, a beat at a time. The battle is left as it is.
type impacts struct {
	battle *battle
	beats  []game.Beat
	at     int
	// due says that the beat has yet to be acted out.
	due    bool
	mat    *stage.View
	box    ui.Box
	scroll ui.Scroll
	words  ui.Cache[[2]int]
}

func (b *battle) showImpacts(entry int) {
	if beats := b.sitting.Beats(entry); len(beats) > 0 {
		b.mat.Skip()
		b.window.show(&impacts{battle: b, beats: beats, due: true, mat: stage.New()}, b.shown.Name)
	}
}

func (b *battle) showLatestImpacts() {
	for i := b.sitting.Entries() - 1; i > 0; i-- {
		if b.sitting.Entry(i).Hurled {
			b.showImpacts(i)
			return
		}
	}
	b.window.say("Nobody has been knocked back yet.")
}

func (b *battle) drawImpactsLink(c ui.Canvas, entry game.Entry, column *ui.Box) {
	if entry.Hurled {
		column.CutTop(5)
		c.Button(column.CutTop(24), ui.Button{
			Label: "Step by step", Look: ui.Chosen, Click: func() { b.showImpacts(entry.Index) },
			Tip: ui.Tip{Text: "Replay this one impact at a time. I replays the latest."},
		})
	}
}

func (r *impacts) leave() {
	r.mat.Close()
	r.battle.show()
}

func (r *impacts) turn(to int) {
	if to >= len(r.beats) {
		r.leave()
		return
	}
	r.at, r.due, r.scroll = max(to, 0), true, ui.Scroll{}
}

func (r *impacts) tick(elapsed time.Duration, _ *ui.Input) bool {
	if r.box.W > 0 {
		r.setStage()
		if r.mat.Update(elapsed); r.mat.NeedsDraw() {
			r.battle.window.redraw()
		}
	}
	return false
}

func (r *impacts) setStage() {
	w, beat := r.battle.window, r.beats[r.at]
	r.mat.SetAlbum(r.battle.album())
	r.mat.Show(ui.Canvas{Scale: w.scale}.Pixels(r.box), w.scale, beat.After)
	if !r.due {
		return
	}
	r.due = false
	if r.mat.Skip(); w.settings.Animate {
		r.mat.Play(beat.Before, cuesOf(beat.Events))
	}
	for _, e := range beat.Events {
		if who, ok := beat.After.Character(e.Who); ok {
			r.mat.KeepInView(who.At)
		}
	}
}

func (r *impacts) update(in *ui.Input, _ bool) {
	r.scroll.By(40 * in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown))
	switch {
	case in.Pressed(ebiten.KeySpace, ebiten.KeyArrowRight), in.Enter():
		r.turn(r.at + 1)
	case in.Pressed(ebiten.KeyBackspace, ebiten.KeyArrowLeft):
		r.turn(r.at - 1)
	case in.Pressed(ebiten.KeyEscape):
		r.leave()
	case in.Wheel != 0 && r.box.Has(in.Mouse):
		r.mat.Zoom(in.Pixel, math.Pow(zoomPerNotch, math.Copysign(1, in.Wheel)))
	}
}

func (r *impacts) draw(c ui.Canvas) {
	r.box = c.Box
	side := r.box.CutRight(c.Box.W * 2 / 5)
	r.setStage()
	// Gauges are known only before and after the whole command.
	unknown := map[string]bool{}
	for _, who := range r.beats[r.at].After.Characters {
		unknown[who.Name] = r.at < len(r.beats)-1
	}
	r.mat.Draw(c.Image, stage.Overlay{HideBars: unknown})
	r.words.Draw(c, side, [2]int{r.at, r.scroll.Offset}, r.drawWords)
}

func (r *impacts) drawWords(c ui.Canvas, box ui.Box) {
	c.Fill(box, 0, paint.Panel)
	c.Add(ui.Zone{Box: box})
	box = box.Inset(8, 12)
	beat, head := r.beats[r.at], box.CutTop(40).Inset(8, 0)
	c.Text(ui.Label.Sized(15).In(paint.Dim).Right(), fmt.Sprintf("%d of %d", r.at+1, len(r.beats)), head.CutRight(80))
	c.Text(ui.Display.Sized(26).In(paint.Accent), beat.Title, head)

	row, next := box.CutBottom(58).Inset(5, 3), "Next"
	if r.at == len(r.beats)-1 {
		next = "Finish"
	}
	buttons := []ui.Button{
		{Label: "Close", Key: "Esc", Click: r.leave},
		{Label: "Back", Key: "Backspace", Click: func() { r.turn(r.at - 1) }},
		{Label: next, Key: "Space", Look: ui.Primary, Click: func() { r.turn(r.at + 1) }},
	}
	for i, button := range buttons {
		c.Button(row.CutLeft(row.W/(len(buttons)-i)).Inset(3, 0), button)
	}
	// The type is as large as lets the whole beat show.
	var flow ui.Flow
	for tenths := 20; tenths >= 13; tenths-- {
		if flow = enlarged(beat.Events, float64(tenths)/10); c.Height(ui.Inside(box), flow) <= box.H {
			break
		}
	}
	r.scroll.Flow(c, box, flow)
}

// enlarged draws events as an open log entry does, so many times the size.
func enlarged(events []event.Event, times float64) ui.Flow {
	in := func(n int) int { return int(float64(n) / times) }
	return func(c ui.Canvas, column *ui.Box) {
		c = c.Enlarged(times)
		inner := ui.Box{X: in(column.X), Y: in(column.Y), W: in(column.W), H: in(column.H)}
		top := inner.Y
		for _, e := range events {
			drawWorking(c, e, &inner)
		}
		column.CutTop(int(float64(inner.Y-top+4) * times))
	}
}
