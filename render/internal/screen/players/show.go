package players

import (
	"cmp"
	"image"
	"math"
	"time"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/fog"
	"knockback/render/internal/marquee"
	"knockback/render/internal/panel"
	"knockback/render/internal/stage"
	"knockback/render/internal/tv/feed"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// The screen is laid out for at least this many logical units, whatever its size.
const leastWidth, leastHeight = 1280, 720

const edge, stripHeight, barsWidth, captionHeight = 12, 72, 200, 58

// A show is the picture: the map, with the marquee over it.
type show struct {
	// wake is called, from any goroutine, when a picture is ready.
	wake  func()
	size  image.Point
	frame feed.Frame
	stage *stage.View
	act   act
	// caption lags behind the frame's, which would give the end of an act away.
	caption game.Caption
	// bars are the pixels that the players' bars took, with the storey's plate, when they were last drawn.
	bars image.Rectangle
	// cast had a part in the command that the camera has yet to take in, or came on with it.
	cast   []string
	camera camera
	lift   lift
	stale  bool
}

func newShow(wake func()) *show { return &show{wake: wake, stage: stage.New()} }

func (s *show) scale() float64 {
	fit := min(float64(s.size.X)/leastWidth, float64(s.size.Y)/leastHeight)
	return max(math.Floor(fit*20)/20, 0.25)
}

func (s *show) resize(size image.Point) {
	if size != s.size {
		s.size, s.stale = size, true
	}
}

func (s *show) take(f feed.Frame) {
	before := s.frame
	s.frame, s.stale = f, true
	if before.Table == nil || before.Scene != f.Scene {
		s.begin()
		before.Table = nil
	}
	for _, cue := range f.Cues {
		s.cast = append(s.cast, cue.Who)
	}
	if before.Table != nil {
		s.cast = append(s.cast, newcomers(before.Table, f.Table)...)
	}
	d := f.Direction
	s.stage.Suit(&game.Settings{NoSound: d.NoSound, NoShake: d.NoShake, NoLettering: d.NoLettering})
	if len(f.Cues) > 0 && d.Animate && before.Table != nil {
		s.caption = before.Caption
		s.open(cmp.Or(f.Retaken, before.Table))
	}
	if !s.act.telling() {
		s.caption = f.Caption
	}
}

func newcomers(before, after *view.Table) (names []string) {
	for _, who := range after.Characters {
		if _, known := before.Character(who.Name); !known {
			names = append(names, who.Name)
		}
	}
	return names
}

// open begins the act that leads from a table to the frame's. A blow is brought into view before it is struck.
func (s *show) open(from *view.Table) {
	f := &s.frame
	if from.Map.Grid != f.Table.Map.Grid {
		return
	}
	s.stage.Skip()
	s.act, s.camera.held = act{opening: cutIn(from, f.Table, f.Cues), cues: f.Cues}, false
	s.place()
	if b := blowOf(s.act.opening, f.Cues); b.ends != nil {
		s.act.rest = restTime
		moved, climbed := s.camera.watch(b, s.scale()), s.lift.visit(f.Table.Map, b.ends)
		if moved || climbed || len(s.act.opening.Characters) > len(from.Characters) {
			s.act.pause = pauseTime
		}
	}
	s.play(0)
}

// play gives the stage an act's cues, once they are due.
func (s *show) play(elapsed time.Duration) {
	if cues := s.act.due(elapsed); cues != nil {
		s.place()
		s.stage.Play(s.act.opening, cues)
	}
}

func (s *show) begin() {
	s.stage.Close()
	s.stage = stage.New()
	s.stage.SetStyle(stage.Style{Far: true, Bare: true})
	s.stage.SetAlbum(&paint.Album{
		File:   func(name string) []byte { return s.frame.Pictures[name] },
		Decode: maps.DecodePicture, Longest: stage.MostPixels, Done: func(string, error) { s.wake() },
	})
	s.stage.FollowBodies(true)
	fog.Lay(s.stage)
	s.act, s.camera, s.lift = act{}, camera{stage: s.stage}, lift{stage: s.stage}
}

// A layout is where the marquee's parts go, and the clear room that they leave.
type layout struct{ strip, bars, caption, clear ui.Box }

func arrange(screen ui.Box) (l layout) {
	room := screen.Inset(edge, edge-3)
	l.strip = room.CutTop(stripHeight)
	room.CutTop(edge - 4)
	l.caption = room.CutBottom(captionHeight+4).Moved(0, -4)
	room.CutBottom(edge - 4)
	l.bars = room.CutRight(barsWidth)
	l.clear = room
	return l
}

func (s *show) place() {
	c := ui.Canvas{Scale: s.scale()}
	screen := ui.Box{W: int(float64(s.size.X) / c.Scale), H: int(float64(s.size.Y) / c.Scale)}
	room := c.Pixels(arrange(screen).clear)
	s.stage.KeepClear(room)
	table := s.frame.Table
	if s.act.waiting() {
		table = s.act.opening
	}
	s.stage.Show(image.Rectangle{Max: s.size}, c.Scale, table)
	s.camera.obey(s.frame.Direction, s.frame.Table, room, c.Scale)
}

func (s *show) pass(elapsed time.Duration) {
	if s.frame.Table == nil || s.size.X == 0 {
		return
	}
	s.place()
	s.stage.Update(elapsed)
	if s.play(elapsed); s.act.waiting() || s.stage.Busy() {
		return
	}
	if s.act.on() {
		s.caption, s.stale = s.frame.Caption, true
		if s.act.settle(elapsed); s.act.on() {
			return
		}
		s.camera.release(s.frame.Table, s.scale())
	}
	if s.cast != nil {
		s.camera.takeIn(s.frame.Table, s.cast, s.scale())
		s.cast = nil
	}
	s.camera.follow(&s.frame, s.scale())
	s.camera.uncover(s.frame.Table, s.bars, s.scale())
	s.lift.follow(&s.frame)
}

func (s *show) needsDraw() bool { return s.stale || s.act.on() || s.stage.NeedsDraw() }

// seen is the part of the map in the clear room.
func (s *show) seen() (part feed.Part) {
	if s.camera.placed {
		part.From, part.To = s.stage.Seen()
	}
	return part
}

func (s *show) draw(c ui.Canvas) {
	s.stale = false
	if !s.camera.placed {
		drawWaiting(c)
		return
	}
	f := &s.frame
	pointed := stage.Overlay{Active: f.Table.Clock.Now, Target: f.Target, Reach: f.Reach, Uncut: true, Preview: f.Preview}
	if s.act.on() {
		pointed = stage.Overlay{}
	}
	s.stage.DrawUnder(c.Image, pointed, func() []image.Rectangle { return s.drawMarquee(c).Pixels(c) })
	if f.Direction.Ruler {
		drawRuler(c)
	}
}

func (s *show) drawMarquee(c ui.Canvas) *panel.Floor {
	f, l, floor := &s.frame, arrange(c.Box), &panel.Floor{}
	order, ours := s.act.tables(f.Table)
	s.castOf(order).Strip(c, l.strip)
	floor.Take(l.strip)
	plate := s.lift.draw(c, &l.bars, f.Table)
	floor.Take(plate)
	bars := s.castOf(ours).Bars(c, l.bars)
	s.bars = c.Pixels(plate).Union(c.Pixels(bars))
	if floor.Take(bars); bars.H > l.bars.H/2 { // A long caption wraps upward.
		l.caption.CutRight(barsWidth + edge)
	}
	floor.Take(marquee.Caption(c, l.caption, captionHeight, s.caption, f.Table.Sides))
	return floor
}

func (s *show) castOf(table *view.Table) marquee.Cast {
	return marquee.Cast{Table: table, Counters: s.stage.Album().Counters(table)}
}
