package tool

import (
	"slices"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/editor/internal/works"
	"knockback/game/internal/node"
	"knockback/rules/scenario"
)

// An openingTool makes doors, or windows.
type openingTool struct{ wallTool }

func newOpeningTool(walls wallTool, tool Tool, keys scenario.Node) openingTool {
	return openingTool{wallTool{&settings{walls.bench, tool, keys}, walls.snaps}}
}

func doorKeys() scenario.Node {
	return node.TableOf("name", "Door", "kind", "door", "material", "wooden door")
}

func windowKeys() scenario.Node {
	return node.TableOf("name", "Window", "kind", "window", "material", "glass")
}

func (t openingTool) options() []form.Entry {
	if t.tool == Door {
		return t.wallOptions("open")
	}
	return t.wallOptions()
}

// plan puts doors or windows in place of the sections that the trail follows, or else on a bare edge.
func (t openingTool) plan(trail geometry.Trail) plan {
	m := t.here.Map
	replaced := slices.DeleteFunc(geometry.SectionsAlong(m, trail, 0.45), func(i int) bool { return m.Sections[i].Block })
	if len(replaced) == 0 {
		return t.wallTool.plan(trail)
	}
	sections := geometry.SectionsOf(m, replaced)
	return plan{Sketch: Sketch{Sections: sections}, carry: func() error {
		erased, err := works.Erasing(t.here, replaced)
		if err != nil {
			return scene.Plainly(err)
		}
		orders := t.buildingTo(t.here.OpeningHeight(sections[0]), sections)
		for _, s := range sections {
			orders = append(orders, works.Remnants(t.here, s)...)
		}
		built, err := scene.Chain(erased.Battle, orders)
		return t.scene.Commit(scene.Joined(erased, built), err)
	}}
}
