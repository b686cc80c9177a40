package mode

import (
	"slices"

	"knockback/game/internal/bar"
	"knockback/game/internal/sight"
)

// View brings the storey of an altitude into view. The pointer then means what shows from there,
// and a flyer's move is set to end there.
func (s *Stack) View(altitude int) {
	s.notices.Touch()
	s.seat.View(altitude)
	s.bar.FlyTo(s.seat.Storey())
	s.repoint()
}

// ViewNext goes up so many storeys, or down, stopping at either end.
func (s *Stack) ViewNext(by int) {
	storeys := s.seat.Building.Storeys()
	if len(storeys) == 0 {
		s.notices.Say("This map has no storeys.")
		return
	}
	at := slices.IndexFunc(storeys, func(storey sight.Storey) bool { return storey.Altitude == s.seat.Storey() })
	s.View(storeys[min(max(at+by, 0), len(storeys)-1)].Altitude)
}

// Step moves an option on by so many choices, or back.
func (s *Stack) Step(stepper bar.Stepper, by int) {
	s.adjust(func() { s.bar.Step(stepper, by) })
}

// Climb raises the altitude at which the ready move will end, or lowers it.
func (s *Stack) Climb(by int) {
	s.adjust(func() {
		if !s.bar.Climb(by) {
			s.notices.Say("Altitude needs a move that can leave the ground, such as flight.")
		}
	})
}

// adjust changes an option. If that is a move's altitude, the storey in view goes with it.
func (s *Stack) adjust(change func()) {
	s.notices.Touch()
	move, _ := s.bar.Mover()
	before, had := s.bar.Altitude(move)
	change()
	if altitude, has := s.bar.Altitude(move); has && (altitude != before || !had) && len(s.seat.Building.Storeys()) > 0 {
		s.seat.View(altitude)
		s.repoint()
	}
}

// repoint looks again at what is under a pointer that has not moved.
func (s *Stack) repoint() {
	if s.pointer.byKeyboard {
		s.pointer.at = s.seat.At(s.pointer.at.Cell)
	}
	if s.Tools.inUse != nil && s.pointer.at.OnMap {
		s.Tools.inUse.follow(s.pointer.at)
	}
}
