// Package impacts is the screen that replays one knockback, a beat at a time. The battle is left as it is.
package impacts

import (
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/fog"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/sideview"
	"knockback/render/internal/shell"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/render/internal/working"
	"knockback/rules/event"
)

// A Screen is the replay in the window.
type Screen struct {
	window *shell.Window
	back   func()
	beats  []game.Beat
	at     int
	// due says that the beat has yet to be acted out.
	due    bool
	stage  *stage.View
	side   *sideview.Panel
	box    ui.Box
	scroll ui.Scroll
	words  ui.Cache[[2]int]
}

// New makes the screen for some beats, which calls back after the last.
func New(w *shell.Window, beats []game.Beat, storeys []game.Storey, album *paint.Album, back func()) *Screen {
	s := &Screen{window: w, back: back, beats: beats, due: true, stage: stage.New()}
	fog.Lay(s.stage)
	s.stage.SetAlbum(album)
	s.stage.FollowBodies(true)
	s.side = sideview.New(w, sideview.Links{Stage: s.stage, Storeys: func() []game.Storey { return storeys }})
	var cues []event.Cue
	for _, beat := range beats {
		cues = append(cues, stage.Cues(beat.Events)...)
	}
	s.side.ActOut(beats[len(beats)-1].After, cues)
	return s
}

// Show puts the replay in the window, under the battle's name.
func (s *Screen) Show(name string) { s.window.Show(s, name) }

func (s *Screen) leave() {
	s.stage.Close()
	s.back()
}

func (s *Screen) turn(to int) {
	if to >= len(s.beats) {
		s.leave()
		return
	}
	s.at, s.due, s.scroll = max(to, 0), true, ui.Scroll{}
}

func (s *Screen) Tick(elapsed time.Duration, _ *ui.Input) bool {
	if s.box.W > 0 {
		s.follow()
		s.stage.Update(elapsed)
		if s.stage.NeedsDraw() {
			s.window.Redraw()
		}
	}
	return false
}

func (s *Screen) follow() {
	w, beat := s.window, s.beats[s.at]
	s.stage.ShowIn(s.box, w.Scale(), beat.After)
	if !s.due {
		return
	}
	s.due = false
	s.stage.Skip()
	s.stage.SetStorey(storeyOf(beat))
	if w.Settings.Animate {
		s.stage.Play(beat.Before, stage.Cues(beat.Events))
	}
	for _, e := range beat.Events {
		if who, ok := beat.After.Character(e.Who); ok {
			s.stage.KeepInView(who.At)
		}
	}
}

// storeyOf is where a beat leaves whoever it is about.
func storeyOf(beat game.Beat) (storey int) {
	for _, e := range beat.Events {
		if who, ok := beat.After.Character(e.Who); ok {
			storey = beat.After.Map.StoreyOf(who.Altitude)
		}
	}
	return storey
}

func (s *Screen) Update(in *ui.Input, _ bool) {
	s.scroll.By(40 * in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown))
	switch {
	case in.Pressed(ebiten.KeySpace, ebiten.KeyArrowRight), in.Enter():
		s.turn(s.at + 1)
	case in.Pressed(ebiten.KeyBackspace, ebiten.KeyArrowLeft):
		s.turn(s.at - 1)
	case in.Pressed(ebiten.KeyEscape):
		s.leave()
	case in.Wheel != 0 && s.box.Has(in.Mouse):
		s.stage.Wheel(in)
	}
}

func (s *Screen) Draw(c ui.Canvas) {
	s.box = c.Box
	side := s.box.CutRight(c.Box.W * 2 / 5)
	s.follow()
	// Gauges are known only before and after the whole command.
	unknown := map[string]bool{}
	for _, who := range s.beats[s.at].After.Characters {
		unknown[who.Name] = s.at < len(s.beats)-1
	}
	// The side view takes the whole replay for one command that is being acted out.
	moment := &panel.Moment{Table: s.beats[s.at].After, Counters: s.stage.Counters()}
	s.stage.DrawUnder(c.Image, stage.Overlay{HideBars: unknown}, func() []image.Rectangle {
		var floor panel.Floor
		s.side.Draw(c, new(s.box.Inset(10, 9)), panel.Shown{Moment: moment, Acting: true, Floor: &floor})
		return floor.Pixels(c)
	})
	s.words.Draw(c, side, [2]int{s.at, s.scroll.Offset}, s.drawWords)
}

func (s *Screen) drawWords(c ui.Canvas, box ui.Box) {
	c.Ground(box, paint.Panel)
	box = box.Inset(8, 12)
	beat, head := s.beats[s.at], box.CutTop(40).Inset(8, 0)
	count := fmt.Sprintf("%d of %d", s.at+1, len(s.beats))
	c.Text(ui.Label.Sized(15).In(paint.Dim).Right(), count, head.CutRight(80))
	widget.Plate(c, ui.Shout.Sized(24), beat.Title, paint.Accent, &head)

	row, next := box.CutBottom(58).Inset(5, 3), "Next"
	if s.at == len(s.beats)-1 {
		next = "Finish"
	}
	widget.Buttons(c, row,
		widget.Button{Label: "Close", Key: "Esc", Click: s.leave},
		widget.Button{Label: "Back", Key: "Backspace", Click: func() { s.turn(s.at - 1) }},
		widget.Button{Label: next, Key: "Space", Look: widget.Primary, Click: func() { s.turn(s.at + 1) }},
	)
	// The type is as large as lets the whole beat show.
	var flow ui.Flow
	for tenths := 20; tenths >= 13; tenths-- {
		flow = enlarged(beat.Events, float64(tenths)/10)
		if c.Height(ui.Inside(box), flow) <= box.H {
			break
		}
	}
	s.scroll.Flow(c, box, flow)
}

// enlarged draws events as an open log entry does, so many times the size.
func enlarged(events []event.Event, times float64) ui.Flow {
	in := func(n int) int { return int(float64(n) / times) }
	return func(c ui.Canvas, column *ui.Box) {
		c = c.Enlarged(times)
		inner := ui.Box{X: in(column.X), Y: in(column.Y), W: in(column.W), H: in(column.H)}
		top := inner.Y
		for _, e := range events {
			working.Event(c, e, &inner)
		}
		column.CutTop(int(float64(inner.Y-top+4) * times))
	}
}
