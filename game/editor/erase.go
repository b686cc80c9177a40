package editor

import (
	"slices"

	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func (e *Editor) planErase(trail []grid.Inches) plan {
	m := e.here.Map
	for i, spot := range trail {
		if _, found := e.characterAt(spot); found {
			return e.planRemove(trail[i:])
		}
		if _, found := sectionAt(m, spot, wallReach); found {
			indexes := sectionsAlong(m, trail[i:], wallReach+0.1)
			return e.planDemolish(indexes)
		}
		if stairs := e.stairsShown(m.Grid.CellAt(spot)); stairs >= 0 {
			return e.planUnstair(stairs)
		}
		if patch, found := patchAt(m, spot); found {
			return e.planClear(patch, trail[i:])
		}
		if _, found := e.floorAt(m.Grid.CellAt(spot), e.storey); found {
			return e.planHole(cellsAlong(m.Grid, trail[i:]))
		}
	}
	return plan{carry: refusing("There is nothing there to erase.")}
}

func (e *Editor) planDemolish(indexes []int) plan {
	label := "Erase " + phrase.Plural(len(indexes), "section")
	if first := e.table.Map.Sections[indexes[0]]; len(indexes) == 1 && first.Mass > 0 {
		label = "Erase " + first.Wall
	}
	return plan{
		Sketch: Sketch{Sections: sectionsOf(e.table.Map, indexes), Erasing: true, Label: label},
		carry: func() error {
			before := e.scenario()
			err := e.commit(e.erasing(indexes))
			e.noteLosses("that", before)
			return err
		},
	}
}

func (e *Editor) planRemove(trail []grid.Inches) plan {
	p, swept := plan{Sketch: Sketch{Erasing: true}}, cellsAlong(e.grid(), trail)
	var names []string
	for _, who := range e.here.Characters {
		if who.Aboard == "" && slices.ContainsFunc(cellsOf(who), func(c grid.Cell) bool { return slices.Contains(swept, c) }) {
			names, p.Cells = append(names, who.Name), append(p.Cells, cellsOf(who)...)
			p.Label = "Remove " + who.Name
			if len(names) > 1 {
				p.Label = "Remove " + phrase.Plural(len(names), "character")
			}
		}
	}
	p.carry = func() error { return e.remove(names...) }
	return p
}

// planClear takes a kind of terrain off a floor, or else the floor with all that is on it.
func (e *Editor) planClear(patch view.Patch, trail []grid.Inches) plan {
	cells := cellsAlong(e.grid(), trail)
	order, what := command.New(gmClear, "", e.onStorey(region(cells), patch.Altitude)), "the floor"
	if patch.Altitude > 0 {
		what = "the covering"
	}
	if patch.Kind != "" {
		order, what = order.With("kind", command.Word(patch.Kind)), patch.Kind
	}
	return plan{
		Sketch: Sketch{Cells: cells, Erasing: true, Label: "Erase " + what},
		carry:  func() error { return e.do(order) },
	}
}

// erasing takes sections away. Commands leave the rest of the map as it is, rubble
// and cracks included, but they name steps; where no step meets a section alone,
// as on the map's edge, the scenario is written anew.
func (e *Editor) erasing(indexes []int) (rules.Step, error) {
	m := e.table.Map
	var steps []command.Value
	for _, index := range indexes {
		s := m.Sections[index]
		steps = append(steps, e.onStorey(command.Word(stepThrough(m.Grid, s)), s.Base))
	}
	if step, err := e.battle.Give(command.New(gmErase, "", steps...)); err == nil {
		after, exact := step.Battle.Table().Map.Sections, true
		for i, s := range m.Sections {
			exact = exact && after[i].Gone == (s.Gone || slices.Contains(indexes, i))
		}
		if exact {
			return step, nil
		}
	}
	unwanted := sectionsOf(m, indexes)
	written := e.rebuilt(func(_ int, sections []view.Section) []view.Section {
		return slices.DeleteFunc(sections, func(s view.Section) bool {
			return slices.ContainsFunc(unwanted, func(other view.Section) bool { return same(s, other) })
		})
	})
	objects := items(written, "object")
	for _, s := range unwanted {
		if i := objectIndex(objects, s); i >= 0 {
			objects = slices.Delete(objects, i, i+1)
		}
	}
	return demolishing(e.battle, e.scenario(), withItems(written, "object", objects))
}

// stepThrough names the step that passes nearest to a section's middle.
func stepThrough(g grid.Grid, s view.Section) string {
	spot := middle(s)
	if s.Block {
		spot = g.Centre(s.Cell)
	}
	step, nearest := "", 2.0
	for _, a := range g.Within(g.CellAt(spot), 1) {
		for _, heading := range g.Headings() {
			b := g.Step(a, heading)
			if far := distance(spot, between(g.Centre(a), g.Centre(b), 0.5)); g.Contains(b) && far < nearest {
				step, nearest = a.String()+"/"+b.String(), far
			}
		}
	}
	return step
}
