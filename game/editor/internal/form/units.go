package form

import (
	"cmp"
	"strconv"
	"strings"

	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

func figure(n float64) string { return scenario.NewNumber(n).Text }

// measured makes an entry for a distance show, and take, the rule set's own unit, whatever a file's bare number means.
func measured(sc *scene.Scene, entry Entry, field view.Field) Entry {
	if field.Holds != view.Distance {
		return entry
	}
	unit, bare := sc.Table().Unit, cmp.Or(field.Unit, view.Inches)
	shown := func(written string) string {
		switch metres, ok := geometry.MetresIn(written, bare); {
		case !ok:
			return written
		case unit == view.Metres:
			return figure(metres) + " m"
		default:
			return figure(metres/geometry.MetresToTheInch) + "″"
		}
	}
	entry.Value, entry.Usual = shown(entry.Value), shown(entry.Usual)
	if unit != bare {
		entry.stride = geometry.MetresToTheInch
	}
	was, set := entry.Value, entry.Set
	entry.Set = func(typed string) {
		switch metres, ok := geometry.MetresIn(typed, unit); {
		case typed == was:
		case !ok:
			set(typed)
		case bare == view.Metres:
			set(figure(metres))
		case unit == view.Metres:
			set(figure(metres) + "m")
		default:
			set(figure(metres / geometry.MetresToTheInch))
		}
	}
	return entry
}

// currentKey holds a number of cells and a heading, as one word: "2S".
const currentKey = "push"

// currentEntries splits a current into its distance, which can then have a unit, and its heading.
func currentEntries(sc *scene.Scene, current Entry) []Entry {
	cells := leadingNumber.FindString(current.Value)
	towards := strings.ToUpper(strings.TrimSpace(current.Value[len(cells):]))
	if towards != "" {
		cells = cmp.Or(cells, "1")
	}
	far, way := current, current
	far.Holds, far.Value, far.Usual, far.Help = view.Distance, cells, "none", "How far it pushes people each phase."
	far.Set = func(written string) {
		metres, ok := geometry.MetresIn(written, view.Inches)
		switch {
		case !ok:
			current.Set(written)
		case metres < geometry.MetresToTheInch:
			current.Set("")
		default:
			current.Set(strconv.Itoa(int(metres)/geometry.MetresToTheInch) + cmp.Or(towards, "S"))
		}
	}
	way.ID, way.Label, way.Help = current.ID+" heading", "Flows towards", ""
	way.Holds, way.Value, way.Span = view.OneOf, towards, 1
	for _, heading := range sc.Grid().Headings() {
		way.Choices = append(way.Choices, heading.String())
	}
	way.Set = func(heading string) {
		if heading != "" {
			heading = cmp.Or(cells, "1") + heading
		}
		current.Set(heading)
	}
	return []Entry{measured(sc, far, view.Field{Holds: view.Distance}), way}
}
