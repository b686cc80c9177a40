// Package fog keeps up what the players' characters can see: who is out of their sight and, in a scene with
// fog, the ground that they see and remember. It changes nothing of how a battle goes.
package fog

import (
	"reflect"
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
)

// A Glance is how things stood before a change.
type Glance struct {
	scene *table.Scene
	board *board.Board
	fog   *table.Fog
	eyes  []eye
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
		layers := t.Fog.Layers(t.Board)
		for i := range layers {
			layers[i].InSight, layers[i].Known = nil, nil
		}
		t.Fog = new(table.Fog).With(layers)
	}
	t.Players = sides
	Afresh(t).Look(t)
}

// Watchers are the characters by whose eyes the players see.
func Watchers(t *table.Table) []*table.Counter {
	sides := t.PlayersSides()
	return slices.DeleteFunc(slices.Clone(t.Counters), func(c *table.Counter) bool {
		return c.Hidden || c.Vehicle || c.Side == table.Bystanders || !slices.Contains(sides, c.Side)
	})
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
	unseeable := func(c *table.Counter) bool { return invisible(c) || smuggled(t, c) }
	if t.Fog == nil && !slices.ContainsFunc(t.Counters, unseeable) {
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
	case smuggled(t, c) && !slices.ContainsFunc(watchers, func(w *table.Counter) bool { return w.Rides == c.Rides }):
		return false
	case slices.ContainsFunc(watchers, touches):
		return true
	case t.Fog != nil && t.Fog.At(t.Board, at.Altitude).Covered.Has(index):
		return false
	}
	lit := t.Fog == nil || t.Fog.At(t.Board, at.Altitude).Uncovered.Has(index)
	return lit && !invisible(c) || slices.ContainsFunc(watchers, func(w *table.Counter) bool {
		return !sight.Eludes(t, c, w) && !eyeOf(t, w).shut && (lit || sight.Sees(t, w, table.Aim{Target: c.ID, At: at}))
	})
}

func invisible(c *table.Counter) bool { return c.Is(table.Invisible) }

// smuggled reports whether someone is inside a hidden vehicle, which they would give away.
func smuggled(t *table.Table, c *table.Counter) bool { return c.Aboard() && t.VehicleOf(c).Hidden }

func (was Glance) lookAround(t *table.Table, watchers []*table.Counter) {
	eyes, passed := eyesOf(t, watchers), passedBy(t, watchers)
	if t.Fog == was.fog && t.Board == was.board && slices.Equal(eyes, was.eyes) && len(passed) == 0 {
		return
	}
	b, layers := t.Board, t.Fog.Layers(t.Board)
	now, glimpsed := ground(b, eyes), ground(b, passed)
	covered := atlasOf(b, layers, func(l table.Layer) table.Cells { return l.Covered })
	for _, e := range eyes {
		if !e.leaning {
			covered[b.StoreyOf(e.Altitude)][b.Grid.Index(e.Cell)] = false
		}
	}
	for storey, layer := range layers {
		for i, uncovered := range layer.Uncovered.Flags(b.Grid.Count()) {
			now[storey][i] = uncovered || now[storey][i] && !covered[storey][i]
			glimpsed[storey][i] = now[storey][i] || glimpsed[storey][i] && !covered[storey][i]
		}
	}
	glimpsed.addLandings(b, covered)
	for storey, layer := range layers {
		known := layer.Known.Flags(b.Grid.Count())
		for i := range known {
			known[i] = glimpsed[storey][i] || known[i] && !covered[storey][i]
		}
		layers[storey].InSight, layers[storey].Known = table.CellsOf(now[storey]), table.CellsOf(known)
	}
	next := t.Fog.With(layers)
	next.Sections = recallSections(next.Sections, was.board, b, glimpsed)
	next.Patches = recallPatches(next.Patches, was.board, b, glimpsed)
	if !reflect.DeepEqual(next, t.Fog) {
		t.Fog = next
	}
}
