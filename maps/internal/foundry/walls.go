package foundry

import (
	"fmt"
	"slices"

	"knockback/maps/internal/plan"
	"knockback/rules/grid"
)

// What a wall's fields may hold. Limited sight has a number in each form of the file.
const (
	secretDoor = 2

	openDoor   = 1
	lockedDoor = 2

	olderLimited = 2
	limited      = 10
	byDistance   = 30
)

func (s *scene) readWalls() error {
	passable := 0
	for i, w := range s.Walls {
		if len(w.C) != 4 || slices.ContainsFunc(w.C, func(n number) bool { return !n.Sound }) {
			return fmt.Errorf("entry %d in walls needs c, with four numbers", i+1)
		}
		if err := checkNumbers([]field{
			{"move", w.Move}, {"sense", w.Sense}, {"sight", w.Sight}, {"door", w.Door}, {"ds", w.Ds}, {"dir", w.Dir},
		}); err != nil {
			return fmt.Errorf("entry %d in walls: %w", i+1, err)
		}
		if w.Move.Or(1) == 0 && w.Door.Or(0) == 0 {
			passable++
			continue
		}
		from, to := s.spot(w.C[0].Value, w.C[1].Value), s.spot(w.C[2].Value, w.C[3].Value)
		build, losses := w.build()
		for _, build := range s.spans(w, build) {
			s.add(plan.Line{Build: build, Points: []grid.Inches{from, to}, Losses: losses})
		}
	}
	if passable > 0 {
		s.Skip("lines that anyone can walk through, and that stop only sight, light or sound (%d)", passable)
	}
	return nil
}

// add carries the last wall on if it can, so that a curve is not a hundred walls. Doors and windows stay apart.
func (s *scene) add(l plan.Line) {
	if len(s.Lines) > 0 && (l.Role == plan.Wall || l.Role == plan.Object) {
		last := &s.Lines[len(s.Lines)-1]
		if last.Build == l.Build && slices.Equal(last.Losses, l.Losses) && last.Points[len(last.Points)-1] == l.Points[0] {
			last.Points = append(last.Points, l.Points[1])
			return
		}
	}
	s.Lines = append(s.Lines, l)
}

func (w wall) build() (b plan.Build, losses []string) {
	lose := func(applies bool, loss string) {
		if applies {
			losses = append(losses, loss)
		}
	}
	sight, door := either(w.Sight, w.Sense).Or(1), w.Door.Or(0)
	b.Open = door != 0 && w.Ds.Or(0) == openDoor
	switch {
	case door == secretDoor && !b.Open:
		b.Role = plan.Wall
		lose(true, "secret doors: each is a wall, so that the players see none; make it a door in the editor when they find it")
	case door != 0:
		b.Role = plan.Door
		if sight == 0 {
			b.Role = plan.GlassDoor
		}
		lose(sight == 0, "sight through shut doors: these are glass, but stop sight until they are opened")
		lose(w.Ds.Or(0) == lockedDoor, "locks: anyone can open these")
	case sight == 0 || sight >= byDistance:
		b.Role = plan.Window
		lose(sight != 0, "sight by distance: these are windows, from near and far")
	case sight == limited || sight == olderLimited:
		b.Role = plan.Object
		lose(true, "seeing into scenery: these are wood, and stop sight")
	default:
		b.Role = plan.Wall
	}
	lose(w.Dir.Or(0) != 0, "one-way walls: these work both ways")
	return b, losses
}
