package tool

import (
	"slices"

	"knockback/game/editor/internal/form"
	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/spell"
	"knockback/game/internal/node"
	"knockback/game/internal/phrase"
	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

const snapKey = "snap"

var snapField = view.Field{
	Key: snapKey, Holds: view.Switch, Usual: "true",
	Label: "Snap to grid", Help: "Turn it off to trace the walls of a picture.",
}

// A wallTool draws lines of wall. Doors and windows are drawn by one too, with settings of their own.
type wallTool struct {
	*settings
	// snaps is the Wall tool's setting, which they all follow.
	snaps func() bool
}

func newWallTool(b *bench) wallTool {
	own := &settings{b, Wall, node.TableOf("material", "brick")}
	return wallTool{own, func() bool { return own.setting(snapKey) != "false" }}
}

func (t wallTool) options() []form.Entry { return append(t.wallOptions(), t.option(snapField)) }

// wallOptions are a material, the keys that all walls have, and some others.
func (t *settings) wallOptions(others ...string) []form.Entry {
	fields := t.scene.Battle().Fields(t.keys, "wall")
	for i := range fields {
		if fields[i].Key == heightKey && t.here.Storeyed() {
			fields[i].Blank = "ceiling"
		}
	}
	return t.materialOptions(fields, append([]string{heightKey, "unbreakable"}, others...)...)
}

func (t wallTool) plan(trail geometry.Trail) plan {
	l := geometry.LatticeOf(t.grid())
	from, to := trail.Ends()
	sections := l.Line(l.Nearest(from), l.Nearest(to))
	if !t.snaps() {
		sections = geometry.CutEvenly(from, to)
	}
	if !trail.Dragged() || len(sections) == 0 {
		return t.planLines([]view.Section{l.Edge(from)})
	}
	dots := []grid.Inches{sections[0].From, sections[len(sections)-1].To}
	p := t.planLines(sections)
	p.Dots, p.Label = dots, phrase.Plural(len(p.Sections), "section")
	return p
}

// planLines builds those of the sections that are not there yet.
func (t wallTool) planLines(sections []view.Section) plan {
	sections = geometry.Unbuilt(sections, t.here.Map.Sections)
	p := plan{Sketch: Sketch{Sections: sections, Spoilt: geometry.SpoiltBy(t.grid(), sections)}}
	switch {
	case len(sections) == 0:
		p.carry = refusing("There is a wall there already. To change it, click it with Select.")
	case t.here.Unfloored():
		p.carry = refusing(needsFloor)
	default:
		p.carry = func() error { return t.scene.Do(t.building(sections)...) }
	}
	return p
}

// building gives the commands that build sections with the tool's settings.
func (t wallTool) building(sections []view.Section) []command.Command {
	return t.buildingTo(t.here.Headroom(sections), sections)
}

func (t wallTool) buildingTo(height int, sections []view.Section) (commands []command.Command) {
	for _, line := range geometry.Lines(sections) {
		wall := command.New(verb.Wall, "").With("points", spell.Points(line))
		commands = append(commands, t.erecting(wall, t.keys, height))
	}
	return commands
}

// erecting gives a wall's command those of some settings that are its keys, its base and,
// unless the GM has chosen one, a height.
func (b *bench) erecting(order command.Command, keys scenario.Node, height int) command.Command {
	order = b.here.Raising(order.WithKeys(spell.Keys(keys, snapKey, brushKey, floorKey, floorColorKey)...), baseKey)
	if height == 0 || node.Text(keys, heightKey) != "" {
		return order
	}
	return order.With(heightKey, command.Number(height))
}

// planChange opens the form of the wall that a section is part of, or moves all of it.
func (t wallTool) planChange(s view.Section, trail geometry.Trail) plan {
	index, sections := t.scene.WallOf(s)
	if index < 0 {
		return plan{}
	}
	if !trail.Dragged() {
		return plan{
			Sketch: Sketch{Sections: sections, Label: phrase.Capital(s.Wall) + " · " + s.Summary},
			open:   func() *form.Form { return form.Wall(t.scene, s.Wall, index) },
		}
	}
	from, to := trail.Ends()
	moved := geometry.Shifted(t.grid(), sections, grid.Inches{X: to.X - from.X, Y: to.Y - from.Y})
	p := plan{Sketch: Sketch{Sections: moved, Spoilt: geometry.SpoiltBy(t.grid(), moved)}}
	p.carry = func() error {
		return t.scene.Revise(t.scene.Rebuilt(func(wall int, sections []view.Section) []view.Section {
			if wall == index {
				return moved
			}
			return sections
		}))
	}
	if slices.Equal(moved, sections) {
		p.carry = nil
	}
	return p
}
