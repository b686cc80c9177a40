package probe

import (
	"image"
	"slices"
	"strings"

	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage/scene"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// Describe says what is at a point. It has nothing to say of bare floor, and never gives away a gauge.
func (on Probe) Describe(p image.Point) (heading, text string) {
	if !p.In(on.Rect) {
		return "", ""
	}
	var lines []string
	patches := on.patchesAt(p)
	if name, ok := on.CounterAt(p); ok {
		who, _ := on.Table.Character(name)
		if !on.Presence(who.At, who.Altitude).Shows() {
			patches = nil // They are not on the terrain that shows there.
		}
		lines = describeCharacter(who, on.Table.Unit)
	} else if index, ok := on.SectionAt(p); ok {
		lines = describeSection(on.Table.Map.Sections[index], on.Table.Unit, len(on.Table.Map.Storeys) > 0)
	} else {
		lines = on.describeFloor(p)
	}
	for _, patch := range patches {
		switch line := scene.Joined(": ", ui.Capital(patch.Label), patch.Help); {
		case line == "" || slices.Contains(lines, line) || slices.Contains(lines, ui.Capital(patch.Label)):
		case len(lines) == 0:
			lines = append(lines, ui.Capital(patch.Label), patch.Help)
		default:
			lines = append(lines, line)
		}
	}
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	if len(lines) == 0 {
		return "", ""
	}
	return lines[0], strings.Join(lines[1:], "\n")
}

// describeFloor tells of stairs, holes and skylights, and of a floor that has been harmed.
func (on Probe) describeFloor(p image.Point) []string {
	cell, onMap := on.cellAt(p)
	var lines []string
	for _, end := range on.StairsInView() {
		if end.From.Cell == cell {
			name := map[bool]string{false: "Stairs", true: "Ladder"}[end.To.Cell == cell]
			lines = append(lines, name+" "+on.LevelText(end.To.Altitude, end.From.Altitude, "to"))
		}
	}
	if index, ok := on.Plan().Floor(cell, on.Storey); onMap && ok && lines == nil {
		switch s := on.Plan().Sections[index]; {
		case s.Broken:
			return []string{ui.Capital(s.Wall), "A hole: it is " + on.Table.Unit.Length(s.Base-on.Showing(cell)) + " down."}
		case storey.Glazed(&s):
			return []string{ui.Capital(s.Wall), s.Summary, "A skylight: it bears weight, but does not stop sight."}
		case s.Damaged:
			return []string{ui.Capital(s.Wall), s.Summary}
		}
	}
	return lines
}

func describeCharacter(who view.Character, unit view.Unit) []string {
	var where string
	if who.Altitude != 0 {
		where = unit.Length(who.Altitude) + " up"
	}
	lines := []string{scene.Joined(" · ", who.Name, who.Side, where)}
	if who.Tall > 1 {
		lines = append(lines, unit.Length(who.Tall)+" tall.")
	}
	if who.Driver != "" {
		lines = append(lines, who.Driver+" is driving.")
	}
	for _, condition := range who.Conditions {
		lines = append(lines, scene.Joined(": ", ui.Capital(condition.Name), condition.Help))
	}
	return lines
}

func describeSection(s view.Section, unit view.Unit, storeyed bool) []string {
	if s.Broken {
		return []string{ui.Capital(s.Wall), "Broken: it stops nothing now."}
	}
	lines := []string{ui.Capital(s.Wall), s.Summary}
	switch {
	case s.Kind == "door" && s.Open:
		lines = append(lines, "An open door.")
	case s.Kind == "door":
		lines = append(lines, "A shut door.")
	case s.Kind == "window":
		lines = append(lines, "A window: it stops steps, but not sight.")
	}
	switch {
	case s.Walkable:
		lines = append(lines, unit.Length(s.Height)+" high: its top can be stood on.")
	case s.Height > 0 && (s.Block || !storeyed):
		lines = append(lines, unit.Length(s.Height)+" high: it can be flown over.")
	}
	return lines
}
