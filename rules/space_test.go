package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
	"knockback/rules/internal/table/space"
)

// The laws of space are checked on the same battles, as playing them is most of the work.
func TestEveryCommandKeepsTheLawsOfSpace(t *testing.T) {
	everyTurn(t, 100, func(now turn) error {
		if now.refused() {
			return nil
		}
		return errors.Join(noOverlap(now), noneThroughASection(now), noFallTwice(now), noneLeftHanging(now), sightBothWays(now))
	})
}

func byTheGM(e event.Event) bool { return e.Type == event.GM }

func noOverlap(now turn) error {
	t, taken := now.step.Battle.table, map[board.Place]string{}
	for _, c := range t.Counters {
		if c.Rides > 0 {
			if carrier := t.Seats[c.Rides-1]; carrier.Place() != c.Place() {
				return fmt.Errorf("%s is at %v, and rides with %s at %v", c, c.Place(), carrier, carrier.Place())
			}
			continue
		}
		if !t.Board.OnMap(c.Footprint()) || c.Altitude < 0 {
			return fmt.Errorf("%s is off the map, at %v", c, c.Place())
		}
		for p := range t.Board.Places(c.Footprint()) {
			if other := taken[p]; other != "" && other != c.Name {
				return fmt.Errorf("%s is at %v, with %s", c, p, other)
			}
			taken[p] = c.Name
		}
	}
	return nil
}

func wayOf(cue event.Cue) (way []board.Place) {
	for i, cell := range cue.Path {
		way = append(way, board.Place{Cell: cell})
		if cue.Altitudes != nil {
			way[i].Altitude = cue.Altitudes[i]
		}
	}
	return way
}

func noneThroughASection(now turn) error {
	before, after := now.before.table, now.step.Battle.table
	for _, e := range now.step.Events {
		for _, cue := range e.Cues {
			c, way := before.Named(cue.Who), wayOf(cue)
			travels := cue.Motion == event.Glide || cue.Motion == event.Tumble || cue.Motion == event.Fall
			// A throw may go aslant, and a fall may end beside what is in its way.
			if !travels || c == nil || c.Is(table.Desolid) || strings.HasPrefix(now.line, "throw") || strings.Contains(now.line, "then=throw") {
				continue
			}
			for i := 1; i < len(way); i++ {
				// Falling back from an occupied place retraces steps that were checked on the way out.
				if !slices.Contains(way[:i], way[i]) && parts(before.Board, way[i-1], way[i], cue) && parts(after.Board, way[i-1], way[i], cue) {
					return fmt.Errorf("%s went from %v to %v through a section", cue.Who, way[i-1], way[i])
				}
			}
		}
	}
	for _, c := range after.Counters {
		was := before.Named(c.Name)
		if was != nil && was.Rides+c.Rides == 0 && !was.Is(table.Desolid) && before.Board.Fits(was.Footprint()) && !after.Board.Fits(c.Footprint()) {
			return fmt.Errorf("%s has ended at %v, where something runs through them", c, c.Place())
		}
	}
	return nil
}

// parts reports whether a wall or a floor stands on one step, or on the way of a fall.
func parts(b *board.Board, from, to board.Place, cue event.Cue) bool {
	if steps, _ := b.Grid.Steps(from.Cell, to.Cell); from.Altitude == to.Altitude {
		return steps == 1 && cue.Motion != event.Fall && b.Stops(from.Cell, to.Cell, from.Altitude)
	}
	for altitude := min(from.Altitude, to.Altitude) + 1; altitude <= max(from.Altitude, to.Altitude); altitude++ {
		byStairs := cue.Motion == event.Glide && slices.ContainsFunc(b.Stairs, func(s board.Stairs) bool {
			return s == board.Stairs{From: from, To: to} || s == board.Stairs{From: to, To: from}
		})
		if from.Cell == to.Cell && !byStairs && b.StandingFloor(board.Place{Cell: from.Cell, Altitude: altitude}) >= 0 {
			return true
		}
	}
	return false
}

// noFallTwice wants something to have moved a faller, or to have broken, between one fall and the next.
func noFallTwice(now turn) error {
	fallen := map[string]bool{}
	for _, e := range now.step.Events {
		switch e.Type {
		case event.Fell:
			if fallen[e.Who] {
				return fmt.Errorf("%s falls twice", e.Who)
			}
			fallen[e.Who] = true
		case event.Landed, event.Swept, event.Moved:
			delete(fallen, e.Who)
		case event.Wall, event.Impact, event.GM, event.Dropped:
			clear(fallen)
		}
	}
	return nil
}

func noneLeftHanging(now turn) error {
	safe := func(t *table.Table, c *table.Counter) bool {
		return t.HeldUp(c) || c.Is(table.Flying) || c.Rides > 0 || t.TerrainOf(c)&board.ZeroG != 0
	}
	// A giant who fits nowhere below stays wedged.
	wedged := func(t *table.Table, c *table.Counter) bool {
		rest := t.Board.Resting(c.Footprint())
		return space.Nearest(t, rest, c).Altitude > rest.Altitude
	}
	putThere := strings.HasPrefix(now.line, "gm ") && !strings.HasPrefix(now.line, "gm knockback") && !strings.Contains(now.line, " break ")
	before, after := now.before.table, now.step.Battle.table
	for _, c := range after.Counters {
		if was := before.Named(c.Name); was != nil && !putThere && safe(before, was) && !safe(after, c) && !wedged(after, c) {
			return fmt.Errorf("%s is left hanging at %v", c, c.Place())
		}
	}
	return nil
}

func sightBothWays(now turn) error {
	t := now.step.Battle.table
	if t.Commands%4 > 0 {
		return nil
	}
	for _, a := range t.Counters {
		for _, b := range t.Counters {
			if t.System.Senses(a) == t.System.Senses(b) && sight.Sees(t, a, table.AimOn(b)) != sight.Sees(t, b, table.AimOn(a)) {
				return fmt.Errorf("only one of %s at %v and %s at %v sees the other", a, a.Place(), b, b.Place())
			}
			if t.Touching(a, b) != t.Touching(b, a) {
				return fmt.Errorf("only one of %s at %v and %s at %v is next to the other", a, a.Place(), b, b.Place())
			}
		}
	}
	return nil
}
