package tool

import (
	"cmp"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/spell"
	"knockback/game/internal/node"
	"knockback/game/internal/phrase"
	"knockback/game/internal/verb"
	"knockback/rules/command"
)

// A terrainTool paints terrain, or a floor's covering.
type terrainTool struct{ *settings }

func newTerrainTool(b *bench) terrainTool {
	return terrainTool{&settings{b, Terrain, node.TableOf(lookKey, "planks", brushKey, rectangle)}}
}

func (t terrainTool) options() []form.Entry {
	fields := t.scene.Battle().Fields(t.keys, "terrain")
	kind, _ := form.FieldOf(fields, "kind")
	kind.Label = "Terrain"
	look, _ := form.FieldOf(fields, "look")
	return []form.Entry{
		t.option(brushField), t.option(look, kind.Key, colorKey), t.colorOption(colorKey),
		t.option(kind, look.Key, colorKey),
	}
}

func (t terrainTool) plan(trail geometry.Trail) plan {
	cells := t.brushedFloor(trail)
	if len(cells) == 0 {
		return plan{carry: refusing(needsFloor)}
	}
	label := phrase.Capital(cmp.Or(t.setting("kind"), t.setting("look"))) + " · " + phrase.Plural(len(cells), "cell")
	return plan{Sketch: Sketch{Cells: cells, Label: label}, carry: func() error {
		paint := command.New(verb.Terrain, "", spell.Region(cells)).WithKeys(spell.Keys(t.keys, brushKey)...)
		return t.scene.Do(t.here.Raising(paint, altitudeKey))
	}}
}
