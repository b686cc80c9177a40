package tool

import (
	"slices"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/spell"
	"knockback/game/internal/node"
	"knockback/game/internal/phrase"
	"knockback/game/internal/sight"
	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

const plainLook = "plain"

// A blockTool fills cells with something solid.
type blockTool struct{ *settings }

func newBlockTool(b *bench) blockTool { return blockTool{&settings{b, Block, blockKeys()}} }

func blockKeys() scenario.Node {
	return node.TableOf("name", "Block", "material", "wood", brushKey, freehand)
}

func (t blockTool) options() []form.Entry {
	return slices.Concat([]form.Entry{t.option(brushField)}, compact(t.wallOptions()), t.looks())
}

// looks are what a block may be drawn as. A prop's look brings its figures, and a brush that goes straight.
func (t blockTool) looks() []form.Entry {
	fields := t.scene.Battle().Fields(t.keys, "wall")
	field, _ := form.FieldOf(fields, lookKey)
	field.Blank, field.Usual = "", plainLook
	others := slices.DeleteFunc(slices.Clone(field.Choices), func(look string) bool { return look == plainLook })
	field.Choices = append([]string{plainLook}, others...)
	look := t.option(field)
	look.Set = func(chosen string) {
		keys := blockKeys().With(lookKey, scenario.NewWord(chosen))
		if i := slices.IndexFunc(stocks, func(s stock) bool { return s.look == chosen }); i >= 0 {
			keys = stocks[i].keys(fields).Without("mass").With(brushKey, scenario.NewWord(rectangle))
		}
		t.set(keys)
	}
	return []form.Entry{look, t.colorOption(colorKey)}
}

func (t blockTool) plan(trail geometry.Trail) plan {
	var filled []grid.Cell
	for _, s := range t.here.Map.Sections {
		if s.Block && sight.Standing(s) {
			filled = append(filled, s.Cells(t.grid())...)
		}
	}
	cells := t.brushedFloor(trail)
	if len(cells) == 0 {
		return plan{carry: refusing(needsFloor)}
	}
	taken := geometry.SetOf(filled)
	cells = slices.DeleteFunc(cells, func(c grid.Cell) bool { return taken[c] })
	if len(cells) == 0 {
		return plan{carry: refusing("There is a block there already. To change it, click it with Select.")}
	}
	return plan{Sketch: Sketch{Cells: cells}, carry: func() error {
		blocks := make([]view.Section, len(cells))
		for i, c := range cells {
			blocks[i] = view.Section{Block: true, Cell: c}
		}
		wall := command.New(verb.Wall, "").With("cells", spell.Region(cells))
		return t.scene.Do(t.erecting(wall, t.named(), t.here.Headroom(blocks)))
	}}
}

// named calls a block after what it looks like.
func (t blockTool) named() scenario.Node {
	if look := t.setting(lookKey); look != "" && look != plainLook {
		return t.keys.With("name", scenario.NewWord(phrase.Capital(look)))
	}
	return t.keys
}
