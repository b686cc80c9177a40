// Package fog keeps up what the players' characters can see: who is out of their sight and, in a scene with
// fog, the ground that they see and remember. It changes nothing of how a battle goes.
package fog

import (
	"reflect"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// A Glance is how things stood before a change.
type Glance struct {
	scene *table.Scene
	board *board.Board
	fog   *table.Fog
	eyes  []eye
}

// An eye is where one of the players' characters looks from.
type eye struct {
	board.Place
	// shut sees no further than it can reach, and keen through smoke and darkness.
	shut, keen bool
}

// Before notes how things stand, for Look.
func Before(t *table.Table) Glance {
	was := Glance{scene: t.Scene, board: t.Board, fog: t.Fog}
	if t.Fog != nil {
		was.eyes = eyesOf(t, Watchers(t))
	}
	return was
}

// Afresh is a Glance of a table on which nobody has looked yet.
func Afresh(t *table.Table) Glance { return Glance{scene: t.Scene, board: t.Board} }

// HandTo makes other sides the players'. If the GM takes over anyone who has been looking, the ground is
// forgotten, as there is no telling what only they had seen.
func HandTo(t *table.Table, sides []string) {
	taken := func(c *table.Counter) bool { return !slices.Contains(sides, c.Side) }
	if t.Fog != nil && slices.ContainsFunc(Watchers(t), taken) {
		t.Fog = &table.Fog{Covered: t.Fog.Covered, Uncovered: t.Fog.Uncovered}
	}
	t.Players = sides
	Afresh(t).Look(t)
}

// Watchers are the characters by whose eyes the players see.
func Watchers(t *table.Table) []*table.Counter {
	sides := t.PlayersSides()
	return slices.DeleteFunc(slices.Clone(t.Counters), func(c *table.Counter) bool {
		return c.Hidden || c.Side == table.Bystanders || !slices.Contains(sides, c.Side)
	})
}

func eyesOf(t *table.Table, watchers []*table.Counter) []eye {
	eyes := make([]eye, len(watchers))
	for i, c := range watchers {
		eyes[i] = eyeOf(t, c)
	}
	return eyes
}

func eyeOf(t *table.Table, c *table.Counter) eye {
	keen := t.System.Senses(c)
	return eye{c.Place(), c.Is(table.Unconscious|table.Dead) || c.Is(table.Blinded) && !keen, keen}
}

// Look catches up with a change.
func (was Glance) Look(t *table.Table) {
	if t.Scene.Fog != was.scene.Fog {
		Switch(t, t.Scene.Fog)
	}
	if t.Fog != nil && !t.Scene.SharesGround(was.scene) {
		t.Fog, was = &table.Fog{}, Afresh(t)
	}
	t.WereOutOfSight, t.OutOfSight = t.OutOfSight, nil
	if t.Fog == nil && !slices.ContainsFunc(t.Counters, invisible) {
		return
	}
	watchers := Watchers(t)
	if t.Fog != nil {
		was.lookAround(t, watchers)
	}
	sides := t.PlayersSides()
	for _, c := range t.Counters {
		if !slices.Contains(sides, c.Side) && !Shows(t, watchers, c, c.Place()) {
			t.OutOfSight = append(t.OutOfSight, c.ID)
		}
	}
}

// Switch gives a battle fog, or takes it away.
func Switch(t *table.Table, on bool) {
	switch {
	case !on:
		t.Fog = nil
	case t.Fog == nil:
		t.Fog = &table.Fog{}
	}
}

// Shows reports whether the players would see one of the GM's characters at a place.
func Shows(t *table.Table, watchers []*table.Counter, c *table.Counter, at board.Place) bool {
	index := t.Board.Grid.Index(at.Cell)
	touches := func(w *table.Counter) bool { return t.Board.Touching(w.Footprint(), c.FootprintAt(at)) }
	switch {
	case slices.ContainsFunc(watchers, touches):
		return true
	case t.Fog != nil && t.Fog.Covered.Has(index):
		return false
	}
	lit := t.Fog == nil || t.Fog.Uncovered.Has(index)
	return lit && !invisible(c) || slices.ContainsFunc(watchers, func(w *table.Counter) bool {
		return !t.Eludes(c, w) && !eyeOf(t, w).shut && (lit || t.Sees(w, table.Aim{Target: c.ID, At: at}))
	})
}

func invisible(c *table.Counter) bool { return c.Is(table.Invisible) }

func (was Glance) lookAround(t *table.Table, watchers []*table.Counter) {
	eyes, passed := eyesOf(t, watchers), passedBy(t, watchers)
	if t.Fog == was.fog && t.Board == was.board && slices.Equal(eyes, was.eyes) && len(passed) == 0 {
		return
	}
	next, count := *t.Fog, t.Board.Grid.Count()
	now, glimpsed := ground(t.Board, eyes), ground(t.Board, passed)
	known, covered, uncovered := next.Known.Flags(count), next.Covered.Flags(count), next.Uncovered.Flags(count)
	for _, e := range eyes {
		covered[t.Board.Grid.Index(e.Cell)] = false
	}
	for i := range count {
		now[i] = uncovered[i] || now[i] && !covered[i]
		glimpsed[i] = now[i] || glimpsed[i] && !covered[i]
		known[i] = glimpsed[i] || known[i] && !covered[i]
	}
	next.InSight, next.Known = table.CellsOf(now), table.CellsOf(known)
	next.Sections = recallSections(next.Sections, was.board, t.Board, glimpsed)
	next.Patches = recallPatches(next.Patches, was.board, t.Board, glimpsed)
	if !reflect.DeepEqual(&next, t.Fog) {
		t.Fog = &next
	}
}

// passedBy lists the places from which the watchers looked as they walked.
func passedBy(t *table.Table, watchers []*table.Counter) (eyes []eye) {
	for _, e := range t.Events {
		for _, cue := range e.Cues {
			i := slices.IndexFunc(watchers, func(c *table.Counter) bool { return c.Name == cue.Who })
			if i < 0 || cue.Motion != event.Glide {
				continue
			}
			for _, cell := range between(cue.Path) {
				there := eyeOf(t, watchers[i])
				there.Cell = cell
				eyes = append(eyes, there)
			}
		}
	}
	return eyes
}

// between is a path without its ends.
func between(path []grid.Cell) []grid.Cell {
	if len(path) < 3 {
		return nil
	}
	return path[1 : len(path)-1]
}
