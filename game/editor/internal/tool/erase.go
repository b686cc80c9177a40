package tool

import (
	"slices"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/spell"
	"knockback/game/editor/internal/works"
	"knockback/game/internal/phrase"
	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// An eraseTool takes away the sort of thing that a drag first meets.
type eraseTool struct {
	*bench
	floors floorTool
	stairs stairsTool
}

func (eraseTool) options() []form.Entry { return nil }

func (t eraseTool) plan(trail geometry.Trail) plan {
	m := t.here.Map
	for i, spot := range trail {
		if _, found := t.here.CharacterAt(spot); found {
			return t.planRemove(trail[i:])
		}
		if _, found := geometry.SectionAt(m, spot, geometry.WallReach); found {
			indexes := geometry.SectionsAlong(m, trail[i:], geometry.WallReach+0.1)
			return t.planDemolish(indexes)
		}
		if stairs := t.here.StairsShown(m.Grid.CellAt(spot)); stairs >= 0 {
			return t.stairs.planErase(stairs)
		}
		if patch, found := geometry.PatchAt(m, spot); found {
			return t.planClear(patch, trail[i:])
		}
		if _, found := t.here.Site.FloorAt(m.Grid.CellAt(spot), t.here.Altitude); found {
			return t.floors.planHole(trail[i:].Cells(m.Grid))
		}
	}
	return plan{carry: refusing("There is nothing there to erase.")}
}

func (t eraseTool) planDemolish(indexes []int) plan {
	label := "Erase " + phrase.Plural(len(indexes), "section")
	if first := t.scene.Table().Map.Sections[indexes[0]]; len(indexes) == 1 && first.Mass > 0 {
		label = "Erase " + first.Wall
	}
	return plan{
		Sketch: Sketch{Sections: geometry.SectionsOf(t.scene.Table().Map, indexes), Erasing: true, Label: label},
		carry: func() error {
			before := t.scene.Written()
			err := t.scene.Commit(works.Erasing(t.here, indexes))
			t.scene.NoteLosses("that", before)
			return err
		},
	}
}

func (t eraseTool) planRemove(trail geometry.Trail) plan {
	p, swept := plan{Sketch: Sketch{Erasing: true}}, geometry.SetOf(trail.Cells(t.grid()))
	var names []string
	for _, who := range t.here.Characters {
		if who.Aboard == "" && slices.ContainsFunc(geometry.CellsOf(who), func(c grid.Cell) bool { return swept[c] }) {
			names, p.Cells = append(names, who.Name), append(p.Cells, geometry.CellsOf(who)...)
			p.Label = "Remove " + who.Name
			if len(names) > 1 {
				p.Label = "Remove " + phrase.Plural(len(names), "character")
			}
		}
	}
	p.carry = func() error { return t.scene.Remove(names...) }
	return p
}

// planClear takes a kind of terrain off a floor, or else the floor with all that is on it.
func (t eraseTool) planClear(patch view.Patch, trail geometry.Trail) plan {
	cells := trail.Cells(t.grid())
	order, what := command.New(verb.Clear, "", t.here.Confine(spell.Region(cells), patch.Altitude)), "the floor"
	if patch.Altitude > 0 {
		what = "the covering"
	}
	if patch.Kind != "" {
		order, what = order.With("kind", command.Word(patch.Kind)), patch.Kind
	}
	return plan{
		Sketch: Sketch{Cells: cells, Erasing: true, Label: "Erase " + what},
		carry:  func() error { return t.scene.Do(order) },
	}
}
