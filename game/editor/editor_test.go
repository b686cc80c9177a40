package editor

import (
	"slices"
	"testing"

	"knockback/game"
	"knockback/game/editor/internal/geometry"
	"knockback/game/internal/node"
	"knockback/game/internal/sight"
	"knockback/game/internal/testbed"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func blank(t testing.TB, ruleSet string, hex bool) *Editor {
	t.Helper()
	g, err := Start{Rules: ruleSet, Hex: hex, Columns: "20", Rows: "14"}.Blank()
	testbed.Must(t, err)
	return New(g)
}

func opened(t testing.TB, name string) *Editor {
	t.Helper()
	g, err := game.Open(name, new(int64(1)))
	testbed.Must(t, err)
	return New(g)
}

func onBothGrids(t *testing.T, test func(t *testing.T, e *Editor)) {
	t.Helper()
	t.Run("hexes", func(t *testing.T) { test(t, blank(t, "champions1", true)) })
	t.Run("squares", func(t *testing.T) { test(t, blank(t, "champions1", false)) })
}

// typed gives lines as the console would, as one step.
func (e *Editor) typed(lines ...string) error {
	orders := make([]command.Command, len(lines))
	for i, line := range lines {
		order, err := e.scene.Battle().Parse(line)
		if err != nil {
			return err
		}
		orders[i] = order
	}
	return e.scene.Do(orders...)
}

// drag presses at the first spot and lets go at the last.
func (e *Editor) drag(tool Tool, spots ...grid.Inches) *Form {
	if e.Tool() != tool {
		e.Use(tool)
	}
	e.Point(spots[0], true)
	e.Press()
	for _, spot := range spots[1:] {
		e.Point(spot, true)
	}
	return e.Release()
}

// at is a spot measured in the boxes that walls snap to.
func (e *Editor) at(column, row float64) grid.Inches {
	l := geometry.LatticeOf(e.scene.Grid())
	return grid.Inches{X: l.Origin.X + column*l.Across, Y: l.Origin.Y + row}
}

// tower is a building of three storeys from C3 to J8, with its stairs in C3:D4.
func (e *Editor) tower() { e.drag(Building, e.at(2, 2), e.at(10, 8)) }

// entry finds an entry by its label, in the last group that has one.
func entry(t testing.TB, groups []Group, label string) Entry {
	t.Helper()
	for _, group := range slices.Backward(groups) {
		if i := slices.IndexFunc(group.Entries, func(e Entry) bool { return e.Label == label }); i >= 0 {
			return group.Entries[i]
		}
	}
	t.Fatalf("there is no entry %q", label)
	return Entry{}
}

func (e *Editor) count(kind string) (n int) {
	for _, s := range e.Table().Map.Sections {
		if sight.Standing(s) && s.Kind == kind {
			n++
		}
	}
	return n
}

// standing counts the floors' sections, or the others, by their altitudes.
func (e *Editor) standing(floors bool) map[int]int {
	counts := map[int]int{}
	for _, s := range e.Table().Map.Sections {
		if sight.Standing(s) && s.Floor == floors {
			counts[s.Base]++
		}
	}
	return counts
}

func (e *Editor) blockAt(t *testing.T, c grid.Cell) view.Section {
	t.Helper()
	for _, s := range e.Table().Map.Sections {
		if s.Block && sight.Standing(s) && slices.Contains(s.Cells(e.scene.Grid()), c) {
			return s
		}
	}
	t.Fatalf("nothing stands at %s. The notice is %q", c, e.Notice())
	return view.Section{}
}

// topPatch is the last that covers a cell.
func (e *Editor) topPatch(c grid.Cell) view.Patch {
	for _, p := range slices.Backward(e.Table().Map.Terrain) {
		if slices.Contains(p.Cells, c) {
			return p
		}
	}
	return view.Patch{}
}

// sound fails unless the scene opens without warnings.
func (e *Editor) sound(t *testing.T) {
	t.Helper()
	opening, err := rules.Open(e.scene.Written())
	testbed.Must(t, err)
	if warnings := opening.Battle.Warnings(); len(warnings) > 0 {
		t.Fatal(warnings)
	}
}

// climbs fails unless a runner can get from a cell on the ground to an altitude.
func (e *Editor) climbs(t *testing.T, from grid.Inches, altitude int) {
	t.Helper()
	e.sound(t)
	step, err := e.scene.Battle().Rewrite("", node.TableOf("name", "Runner", "running", "200", "at", e.scene.Grid().CellAt(from).String()))
	testbed.Must(t, err)
	reach, err := step.Battle.FreshReach("move Runner")
	testbed.Must(t, err)
	for place := range reach.Places {
		if place.Altitude == altitude {
			return
		}
	}
	t.Errorf("there is no way up to %d by %v", altitude, e.Table().Map.Stairs)
}

func (e *Editor) undo(t *testing.T) {
	t.Helper()
	testbed.Must(t, e.Game().Play("undo"))
}

// fillIn sets one entry of a form, and accepts it.
func fillIn(t *testing.T, f *Form, label, value string) {
	t.Helper()
	entry(t, f.Groups(), label).Set(value)
	testbed.Must(t, f.Accept())
}
