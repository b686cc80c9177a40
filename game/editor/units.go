package editor

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

const metresToTheInch = 2

var distancePattern = regexp.MustCompile(`(?i)^\s*([-+]?[\d.]+)\s*(?:(m|metres?|meters?)|("|″|”|''|in|inch|inches))?\s*$`)

// metresIn reads a distance, whose number is in the unit bare if it states none.
func metresIn(text string, bare view.Unit) (metres float64, ok bool) {
	match := distancePattern.FindStringSubmatch(text)
	if match == nil {
		return 0, false
	}
	n, err := strconv.ParseFloat(match[1], 64)
	if match[3] != "" || match[2] == "" && bare != view.Metres {
		n *= metresToTheInch
	}
	return n, err == nil
}

func figure(n float64) string { return scenario.NewNumber(n).Text }

// measured makes an entry for a distance show, and take, the rule set's own unit, whatever a file's bare number means.
func (e *Editor) measured(entry Entry, field view.Field) Entry {
	if field.Holds != view.Distance {
		return entry
	}
	unit, bare := e.Table().Unit, cmp.Or(field.Unit, view.Inches)
	shown := func(written string) string {
		switch metres, ok := metresIn(written, bare); {
		case !ok:
			return written
		case unit == view.Metres:
			return figure(metres) + " m"
		default:
			return figure(metres/metresToTheInch) + "″"
		}
	}
	entry.Value, entry.Usual = shown(entry.Value), shown(entry.Usual)
	if unit != bare {
		entry.stride = metresToTheInch
	}
	was, set := entry.Value, entry.Set
	entry.Set = func(typed string) {
		switch metres, ok := metresIn(typed, unit); {
		case typed == was:
		case !ok:
			set(typed)
		case bare == view.Metres:
			set(figure(metres))
		case unit == view.Metres:
			set(figure(metres) + "m")
		default:
			set(figure(metres / metresToTheInch))
		}
	}
	return entry
}

// currentKey holds a number of cells and a heading, as one word: "2S".
const currentKey = "push"

// currentEntries splits a current into its distance, which can then have a unit, and its heading.
func (e *Editor) currentEntries(current Entry) []Entry {
	cells := leadingNumber.FindString(current.Value)
	towards := strings.ToUpper(strings.TrimSpace(current.Value[len(cells):]))
	if towards != "" {
		cells = cmp.Or(cells, "1")
	}
	far, way := current, current
	far.Holds, far.Value, far.Usual, far.Help = view.Distance, cells, "none", "How far it pushes people each phase."
	far.Set = func(written string) {
		metres, ok := metresIn(written, view.Inches)
		switch {
		case !ok:
			current.Set(written)
		case metres < metresToTheInch:
			current.Set("")
		default:
			current.Set(strconv.Itoa(int(metres)/metresToTheInch) + cmp.Or(towards, "S"))
		}
	}
	way.ID, way.Label, way.Help = current.ID+" heading", "Flows towards", ""
	way.Holds, way.Value, way.Span = view.OneOf, towards, 1
	for _, heading := range e.grid().Headings() {
		way.Choices = append(way.Choices, heading.String())
	}
	way.Set = func(heading string) {
		if heading != "" {
			heading = cmp.Or(cells, "1") + heading
		}
		current.Set(heading)
	}
	return []Entry{e.measured(far, view.Field{Holds: view.Distance}), way}
}
