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
	// told is the table that the order and the bars tell of. It lags while the map acts a command out.
	told *view.Table
	// cast had a part in the command that the camera has yet to take in.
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
	d := f.Direction
	s.stage.Suit(&game.Settings{NoSound: d.NoSound, NoShake: d.NoShake, NoLettering: d.NoLettering})
	if len(f.Cues) > 0 && d.Animate && before.Table != nil {
		s.place()
		s.told = cmp.Or(f.Retaken, before.Table)
		s.stage.Play(s.told, f.Cues)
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
	s.told, s.camera, s.lift = s.frame.Table, camera{stage: s.stage}, lift{stage: s.stage}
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
	s.stage.Show(image.Rectangle{Max: s.size}, c.Scale, s.frame.Table)
	s.camera.obey(s.frame.Direction, s.frame.Table, room, c.Scale)
}

func (s *show) pass(elapsed time.Duration) {
	if s.frame.Table == nil || s.size.X == 0 {
		return
	}
	s.place()
	s.stage.Update(elapsed)
	if s.stage.Busy() {
		return
	}
	if s.told != s.frame.Table {
		s.told, s.stale = s.frame.Table, true
	}
	if s.cast != nil {
		s.camera.takeIn(s.frame.Table, s.cast, s.scale())
		s.cast = nil
	}
	s.camera.follow(&s.frame, s.scale())
	s.lift.follow(&s.frame)
}

func (s *show) needsDraw() bool { return s.stale || s.stage.NeedsDraw() }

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
	pointed := stage.Overlay{Active: f.Table.Clock.Now, Target: f.Target, Reach: f.Reach, Preview: f.Preview}
	s.stage.DrawUnder(c.Image, pointed, func() []image.Rectangle { return s.drawMarquee(c).Pixels(c) })
	if f.Direction.Ruler {
		drawRuler(c)
	}
}

func (s *show) drawMarquee(c ui.Canvas) *panel.Floor {
	f, l, floor := &s.frame, arrange(c.Box), &panel.Floor{}
	cast := marquee.Cast{Table: s.told, Counters: s.stage.Album().Counters(s.told)}
	cast.Strip(c, l.strip)
	floor.Take(l.strip)
	floor.Take(s.lift.draw(c, &l.bars, f.Table))
	bars := cast.Bars(c, l.bars)
	if floor.Take(bars); bars.H > l.bars.H/2 { // A long caption wraps upward.
		l.caption.CutRight(barsWidth + edge)
	}
	floor.Take(marquee.Caption(c, l.caption, captionHeight, f.Caption, f.Table.Sides))
	return floor
}
