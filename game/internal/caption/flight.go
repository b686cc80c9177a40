package caption

import (
	"cmp"
	"slices"
	"strconv"

	"knockback/rules/event"
	"knockback/rules/view"
)

// Where a body goes: through walls and floors, and over edges.

func (t *tale) burst(e event.Event, cue event.Cue) {
	// A wall at their back goes before they move, and so does the floor under their feet.
	struck := cue.Who != "" && cue.Who != t.attacker && e.Type == event.Impact
	if struck && t.hurled == "" {
		t.hurled = cue.Who
	}
	switch s, known := t.section(cue); {
	case known && s.Floor && cue.Who != "" && cue.Who == cmp.Or(t.hurled, t.fell):
		t.floors, t.way = t.floors+1, cmp.Or(t.way, wayOf(cue), down)
		t.through = cmp.Or(t.through, t.wall(cue))
	case t.hurled != "" && !s.Floor:
		t.through = t.wall(cue)
	}
}

const up, down = "up", "down"

// wayOf says whether a cue points straight up or down.
func wayOf(cue event.Cue) string {
	switch last := len(cue.Altitudes) - 1; {
	case last < 1 || len(cue.Path) != last+1 || cue.Path[0] != cue.Path[last] || cue.Altitudes[0] == cue.Altitudes[last]:
		return ""
	case cue.Altitudes[0] < cue.Altitudes[last]:
		return up
	}
	return down
}

func (t *tale) floorsPassed() string {
	if t.floors > 1 {
		return strconv.Itoa(t.floors) + " floors"
	}
	return t.through
}

func (t *tale) fall() string {
	if t.floors > 0 {
		return " crashes down through " + t.floorsPassed()
	}
	if who, _ := t.table.Character(t.fell); who.Altitude == 0 {
		return " falls to the ground"
	}
	return " falls to the floor below"
}

func (t *tale) flight() string {
	switch falls := t.fell == t.hurled && t.way == ""; {
	case t.floors > 0:
		return " " + t.way + " through " + t.floorsPassed()
	case t.through != "" && falls:
		return " through " + t.through + " and over the edge"
	case t.through != "":
		return " clean through " + t.through
	case falls:
		return " over the edge"
	case t.into == "" && t.way == up:
		return " up into the air"
	case t.into == "" && t.way == down:
		return " straight down"
	case t.into != "":
		return " into " + t.into
	case t.verb == "hits":
		return " flying"
	}
	return " off their feet"
}

func (t *tale) section(cue event.Cue) (s view.Section, known bool) {
	if len(cue.Sections) == 0 || cue.Sections[0] < 0 || cue.Sections[0] >= len(t.table.Map.Sections) {
		return s, false
	}
	return t.table.Map.Sections[cue.Sections[0]], true
}

// wall names the first section of a cue by what it looks like, as its own name may be the GM's note.
func (t *tale) wall(cue event.Cue) string {
	switch s, known := t.section(cue); {
	case !known && wayOf(cue) != up:
		return ""
	case s.Floor && s.Kind == "window":
		return "the skylight"
	case s.Floor && s.Look == "roof":
		return "the roof"
	case wayOf(cue) == up && !s.Block:
		return "the ceiling"
	case s.Floor:
		return "the floor"
	case s.Look != "":
		return "the " + s.Look
	case s.Mass > 0:
		return "the scenery"
	case s.Kind == "door" || s.Kind == "window":
		return "the " + s.Kind
	case slices.Contains([]string{"brick", "stone", "steel", "concrete", "glass"}, s.Material):
		return "the " + s.Material + " wall"
	}
	return "the wall"
}
