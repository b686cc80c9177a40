package form

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// describe quotes a value in a message.
func describe(n scenario.Node) string {
	switch n.Kind {
	case scenario.List:
		return "a list"
	case scenario.Table:
		return "a table"
	case scenario.Word:
		return strconv.Quote(clip(n.Text))
	default:
		return n.Text
	}
}

// Wrong reports that a key's value is not what it must be.
func (f *Form) Wrong(key, want string, args ...any) {
	f.FaultIs(key, "%s; it must be %s", describe(f.value(key)), fmt.Sprintf(want, args...))
}

// scalar gives a key's single value.
func (f *Form) scalar(key string) (string, bool) {
	value, found := f.Get(key)
	if value.Kind == scenario.List || value.Kind == scenario.Table {
		f.Wrong(key, "a single value")
		return "", false
	}
	return strings.TrimSpace(value.Text), found
}

// Text reads free text.
func (f *Form) Text(key, usual string) string {
	f.Suggest(key, usual, nil)
	if text, found := f.scalar(key); found {
		return text
	}
	return usual
}

// longestName keeps names fit for a card and a command.
const longestName = 120

// Name reads a name, which is one line and not empty.
func (f *Form) Name(key, usual string) string {
	name := strings.Join(strings.Fields(f.Text(key, usual)), " ")
	if _, given := f.lookUp(key); given && (name == "" || len([]rune(name)) > longestName) {
		f.Wrong(key, "a name of 1 to %d letters", longestName)
		return usual
	}
	return name
}

var numerals = strings.NewReplacer("−", "-", "–", "-", "_", "")

// Number reads a decimal number as people type it.
func Number(text string) (float64, bool) {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		n, err = strconv.ParseFloat(numerals.Replace(strings.TrimSpace(text)), 64)
	}
	return n, err == nil && !math.IsInf(n, 0) && !math.IsNaN(n)
}

// Int reads a whole number from least to most.
func (f *Form) Int(key string, usual, least, most int) int {
	f.offer(view.Field{Key: key, Holds: view.Number, Usual: strconv.Itoa(usual)})
	text, found := f.scalar(key)
	if !found {
		return usual
	}
	n, ok := Number(text)
	if !ok || n != math.Trunc(n) || n < float64(least) || n > float64(most) {
		f.Wrong(key, "a whole number from %d to %d", least, most)
		return usual
	}
	return int(n)
}

// Yes reads the words that people use for true and false.
func Yes(text string) (yes, ok bool) {
	switch scenario.Fold(text) {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0":
		return false, true
	}
	return false, false
}

// Bool reads a switch.
func (f *Form) Bool(key string, usual bool) bool {
	f.offer(view.Field{Key: key, Holds: view.Switch, Usual: strconv.FormatBool(usual)})
	text, found := f.scalar(key)
	yes, ok := Yes(text)
	if found && !ok {
		f.Wrong(key, "true or false")
	}
	return yes || !ok && usual
}

// Choice reads one of a few fixed words, and gives it as choices spells it.
func (f *Form) Choice(key, usual string, choices ...string) string {
	f.offer(view.Field{Key: key, Holds: view.OneOf, Usual: usual, Choices: choices})
	text, found := f.scalar(key)
	if !found {
		return usual
	}
	choice, ok := Match(text, choices)
	if !ok {
		f.Fault(key, "unknown %s %q; %s", key, clip(text), Offer(text, choices))
		return usual
	}
	return choice
}

var colorPattern = regexp.MustCompile(`^#?([0-9a-f]{6}|[0-9a-f]{3})$`)

// Color reads a colour as "#rrggbb".
func (f *Form) Color(key string) string {
	f.offer(view.Field{Key: key, Holds: view.Color})
	text, found := f.scalar(key)
	match := colorPattern.FindStringSubmatch(strings.ToLower(text))
	if match == nil {
		if found {
			f.Wrong(key, `a colour such as "#e4572e"`)
		}
		return ""
	}
	digits := match[1]
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	return "#" + digits
}

// List reads a list. A single value stands for a list of one.
func (f *Form) List(key string) []scenario.Node {
	f.offer(view.Field{Key: key, Holds: view.List})
	value, found := f.Get(key)
	if found && value.Kind != scenario.List {
		return []scenario.Node{value}
	}
	return value.Items
}

// Texts reads a list of texts.
func (f *Form) Texts(key string) []string {
	var texts []string
	for _, item := range f.List(key) {
		if item.Kind == scenario.List || item.Kind == scenario.Table {
			f.FaultAt(item, "%s holds %s; it must be a list of words", key, describe(item))
			continue
		}
		texts = append(texts, strings.TrimSpace(item.Text))
	}
	return texts
}

// CellIn reads a cell of the map from part of a key's value.
func (f *Form) CellIn(at scenario.Node, name string, g grid.Grid) (grid.Cell, bool) {
	cell, err := grid.ParseCell(clip(name))
	switch {
	case strings.Contains(name, "@"):
		f.FaultAt(at, "%q has an altitude, which has a key of its own here: base for a wall, and otherwise altitude",
			clip(name))
	case err != nil:
		f.FaultAt(at, "%v", err)
	case !g.Contains(cell):
		f.FaultAt(at, "%s", OffMap(cell, g))
	default:
		return cell, true
	}
	return grid.Cell{}, false
}

// OffMap says that a cell is not on the map.
func OffMap(cell grid.Cell, g grid.Grid) string {
	return fmt.Sprintf("%s is off the map, which runs from A1 to %s", cell, g.Cell(g.Count()-1))
}

// LongestDistance is the limit on any movement or length, in cells.
const LongestDistance = 500

var distancePattern = regexp.MustCompile(`^(.*?)\s*("|″|”|“|''|in|inch|inches|m|metres?|meters?)?$`)

// Metres reads a distance such as 6, '6"', "6in" or "12m", in metres. A bare
// number is that many times bare metres.
func (f *Form) Metres(key string, usual, bare int) int {
	field := view.Field{Key: key, Holds: view.Distance, Usual: strconv.Itoa(usual / bare)}
	if bare == 1 {
		field.Unit = view.Metres
	}
	f.offer(field)
	text, found := f.scalar(key)
	if !found {
		return usual
	}
	metres, ok := inMetres(text, bare)
	if !ok {
		f.Wrong(key, `a distance such as "6in" or "12m", from 0 to the limit of %d″`, LongestDistance)
		return usual
	}
	return metres
}

func inMetres(text string, bare int) (int, bool) {
	match := distancePattern.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(text), " ")))
	n, ok := Number(match[1])
	switch {
	case match[2] == "":
		n *= float64(bare)
	case match[2][0] != 'm':
		n *= 2
	}
	return int(n), ok && n >= 0 && n <= 2*LongestDistance
}

// Cells reads a distance whose bare number is in cells, and gives cells.
func (f *Form) Cells(key string, usual int) int { return f.Metres(key, 2*usual, 2) / 2 }
