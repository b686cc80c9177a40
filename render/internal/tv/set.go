// Package tv is the GM's end of the players' screen: it opens the second window, feeds it, and hears what part
// of the map it shows. Nothing that the window does, or fails to do, holds the GM up.
package tv

import (
	"encoding/json"
	"io"

	"knockback/game"
	"knockback/render/internal/shell"
	"knockback/render/internal/tv/feed"
)

// A Set is the players' screen, on or off. It outlasts any one battle.
type Set struct {
	// Dial opens the window on a monitor, and gives the pipe to it. Closing that closes the window.
	Dial func(monitor string) (io.ReadWriteCloser, error)

	window *shell.Window
	// line and outbox are nil while it is off.
	line   io.ReadWriteCloser
	outbox feed.Mailbox

	scene     *game.Game
	scenes    int
	direction feed.Direction
	seen      feed.Part
	// place is where the window is, or was, having been opened on that monitor.
	place   feed.Place
	monitor string
	sent    moment
}

// A moment is all that a frame depends on.
type moment struct {
	sitting   *game.Sitting
	revision  int
	direction feed.Direction
}

// New makes a set that is off.
func New(w *shell.Window) *Set {
	return &Set{Dial: dial, window: w, direction: feed.Direction{Stay: w.Settings.TrueScale}}
}

// On reports whether the window is open.
func (s *Set) On() bool { return s.line != nil }

// Open opens the window, afresh if it is open already.
func (s *Set) Open() {
	s.Close()
	if monitor := s.Monitor(); monitor != s.monitor {
		s.monitor, s.place = monitor, feed.Place{}
	}
	s.direction.Place = s.place
	line, err := s.Dial(s.monitor)
	if err != nil {
		s.window.Dialogs.Tell("The players’ screen cannot be opened", err.Error())
		return
	}
	s.line, s.outbox, s.sent = line, feed.NewMailbox(), moment{}
	go s.speak(line, s.outbox)
	go s.listen(line)
}

// Close closes the window. If it is staying put, it will open again where it was.
func (s *Set) Close() {
	if !s.On() {
		return
	}
	close(s.outbox)
	_ = s.line.Close() // It may have gone already.
	s.direction.Aim = feed.Part{}
	if s.direction.Stay {
		s.direction.Aim = s.seen
	}
	s.line, s.outbox, s.seen = nil, nil, feed.Part{}
	s.window.Redraw()
}

func (s *Set) speak(line io.ReadWriteCloser, outbox feed.Mailbox) {
	to := feed.NewWriter(line)
	for frame := range outbox {
		if err := to.Write(frame); err != nil {
			s.lose(line, err)
			return
		}
	}
}

func (s *Set) listen(line io.ReadWriteCloser) {
	for from := json.NewDecoder(line); ; {
		var report feed.Report
		if err := from.Decode(&report); err != nil {
			s.lose(line, err)
			return
		}
		s.window.Chores.Post(func() {
			if s.line == line {
				s.seen, s.place = report.Part, report.Place
				s.window.Redraw()
			}
		})
	}
}

// lose tells the GM of a window that has gone by itself.
func (s *Set) lose(line io.ReadWriteCloser, why error) {
	s.window.Chores.Post(func() {
		if s.line == line {
			s.Close()
			s.window.Remarks.Say(whyGone(why))
		}
	})
}

const gone = "The players’ screen has closed. Nothing is lost: Menu › Players’ screen opens it again."

// Show feeds the window from a sitting. It costs nothing while nothing changes.
func (s *Set) Show(sitting *game.Sitting) {
	if g := sitting.Game(); g != s.scene {
		if s.scene != nil {
			s.direction.Aim, s.direction.Raised, s.seen = feed.Part{}, false, feed.Part{}
		}
		s.scene, s.scenes, s.sent = g, s.scenes+1, moment{}
	}
	now := moment{sitting, sitting.Revision(), s.directed()}
	if !s.On() || now == s.sent {
		return
	}
	s.sent = now
	shown := sitting.Spectacle()
	s.outbox.Put(feed.Frame{
		Scene: s.scenes, Spectacle: shown, Direction: now.direction,
		Pictures: feed.PicturesOf(shown.Table, s.scene.Picture),
	})
}

func (s *Set) directed() feed.Direction {
	d, settings := s.direction, s.window.Settings
	d.Animate, d.NoSound = settings.Animate, settings.NoSound
	d.NoShake, d.NoLettering = settings.NoShake, settings.NoLettering
	if settings.TrueScale {
		d.Inch = settings.PlayersInch
	}
	return d
}

// Seen is the part of the map that the players have in view. It is empty until their window has said.
func (s *Set) Seen() feed.Part { return s.seen }

// Following reports whether the camera goes after the action.
func (s *Set) Following() bool { return !s.direction.Stay }

// Follow sends the camera after the action, or has it stay put.
func (s *Set) Follow(follow bool) { s.direction.Stay = !follow }

// Aim points the camera at a part of the map, where it then stays.
func (s *Set) Aim(part feed.Part) {
	s.direction.Aim, s.direction.Stay, s.direction.Raised = part, true, false
	s.direction.Aims++
}

// AimAtStorey is Aim, and brings an altitude into view too.
func (s *Set) AimAtStorey(part feed.Part, altitude int) {
	s.Aim(part)
	s.direction.Storey, s.direction.Raised = altitude, true
}

// FindAction points the camera as at the start of a scene.
func (s *Set) FindAction() {
	s.direction.Aim, s.direction.Raised = feed.Part{}, false
	s.direction.Aims++
}

// ShowRuler shows or hides the bar by which true scale is measured.
func (s *Set) ShowRuler(on bool) { s.direction.Ruler = on }
