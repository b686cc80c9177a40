package works

import (
	"slices"

	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/editor/internal/spell"
	"knockback/game/editor/internal/storey"
	"knockback/game/internal/node"
	"knockback/game/internal/verb"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Erasing takes sections away. Commands leave the rest of the map as it is, rubble
// and cracks included, but they name steps; where no step meets a section alone,
// as on the map's edge, the scenario is written anew.
func Erasing(here *storey.Storey, indexes []int) (rules.Step, error) {
	m := here.Site.Table.Map
	var steps []command.Value
	for _, index := range indexes {
		s := m.Sections[index]
		steps = append(steps, here.Confine(command.Word(geometry.StepThrough(m.Grid, s)), s.Base))
	}
	if step, err := here.Site.Scene.Battle().Give(command.New(verb.Erase, "", steps...)); err == nil {
		after, exact := step.Battle.Table().Map.Sections, true
		for i, s := range m.Sections {
			exact = exact && after[i].Gone == (s.Gone || slices.Contains(indexes, i))
		}
		if exact {
			return step, nil
		}
	}
	return rewritingWithout(here.Site.Scene, geometry.SectionsOf(m, indexes))
}

func rewritingWithout(sc *scene.Scene, unwanted []view.Section) (rules.Step, error) {
	written := sc.Rebuilt(func(_ int, sections []view.Section) []view.Section {
		return slices.DeleteFunc(sections, func(s view.Section) bool {
			return slices.ContainsFunc(unwanted, func(other view.Section) bool { return geometry.Same(s, other) })
		})
	})
	objects := node.Items(written, "object")
	for _, s := range unwanted {
		if i := scene.ObjectIndex(objects, s); i >= 0 {
			objects = slices.Delete(objects, i, i+1)
		}
	}
	return scene.Demolishing(sc.Battle(), sc.Written(), node.WithItems(written, "object", objects))
}

// Remnants rebuilds what a wall of several storeys has under and over an opening in the one in view.
func Remnants(here *storey.Storey, s view.Section) (orders []command.Command) {
	index, _ := here.Site.Scene.WallOf(s)
	if index < 0 {
		return nil
	}
	rebuild := func(base, height int) {
		order := command.New(verb.Wall, "").With("points", spell.Points([]grid.Inches{s.From, s.To}))
		wall := spell.Raised(spell.Raised(here.Site.Scene.Layout().Tables[index], "base", base), "height", height)
		orders = append(orders, order.WithKeys(spell.Keys(wall, "points", "between", "cells")...))
	}
	if s.Base < here.Altitude {
		rebuild(s.Base, here.Altitude-s.Base)
	}
	if top := here.Altitude + here.OpeningHeight(s); top > here.Altitude && s.Height == 0 {
		rebuild(top, 0)
	} else if top > here.Altitude && top < s.Base+s.Height {
		rebuild(top, s.Base+s.Height-top)
	}
	return orders
}
