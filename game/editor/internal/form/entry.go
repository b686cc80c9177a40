package form

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Columns is the width of a form, in the units of an entry's Span.
const Columns = 8

// An Entry is one labelled value, as text.
type Entry struct {
	ID, Label, Help string
	Holds           view.Holds
	// Usual applies while Value is empty.
	Value, Usual string
	Choices      []string
	Span         int
	// Rare entries may be kept out of sight until they are asked for.
	Rare bool
	// Spread asks for all the choices to be shown at once.
	Spread bool
	// Pad asks for the choices to be laid out in rows, as soon as the box is clicked.
	Pad bool
	// Emblem marks a choice of emblems, which can be drawn.
	Emblem bool
	// Picture marks the name of a picture, which is picked and not typed.
	Picture bool
	// OnMap marks a cell, or a list of them, which may be pointed out instead of typed.
	OnMap bool
	// Prose marks several sentences, which need a tall box.
	Prose bool
	// Faulty marks a value that one of the form's problems is about.
	Faulty bool
	Set    func(value string)
	// Typing, if there is one, is told of a value that is not yet Set,
	// so that the usual values of others can follow it.
	Typing func(value string)

	heading view.Heading
	// stride, if set, is how far one step goes.
	stride int
	// onWalls says that what is pointed out for it is sections of wall, and not cells.
	onWalls bool
}

// WantsWalls reports whether an entry that is OnMap takes the steps across some walls.
func WantsWalls(e Entry) bool { return e.onWalls }

// Shown is the value that applies.
func (e Entry) Shown() string { return cmp.Or(e.Value, e.Usual) }

// On reports whether a switch is on.
func (e Entry) On() bool {
	return slices.Contains([]string{"true", "yes", "on", "1"}, scenario.Fold(e.Shown()))
}

// Has reports whether a choice is the value, or one of a list's.
func (e Entry) Has(choice string) bool {
	return slices.ContainsFunc(e.parts(), foldsLike(choice))
}

func foldsLike(word string) func(string) bool {
	return func(other string) bool { return scenario.Fold(other) == scenario.Fold(word) }
}

func (e Entry) parts() []string {
	if e.Holds == view.List {
		return commaParts(e.Value)
	}
	return []string{e.Shown()}
}

// Naming gives a choice as a list shows it.
func (e Entry) Naming(choice string) string { return cmp.Or(colors[choice], choice) }

// Choose takes a choice. In a list it goes in, or comes out if it is there.
func (e Entry) Choose(choice string) {
	switch {
	case e.Holds != view.List:
		e.Set(choice)
	case e.Has(choice):
		e.Set(strings.Join(slices.DeleteFunc(e.parts(), foldsLike(choice)), ", "))
	default:
		e.Set(strings.Join(append(e.parts(), choice), ", "))
	}
}

var leadingNumber = regexp.MustCompile(`^-?\d+`)

// Step counts a number up or down, keeping any unit.
func (e Entry) Step(by int) {
	digits, unit := leadingNumber.FindString(e.Shown()), ""
	if digits != "" {
		unit = e.Shown()[len(digits):]
	}
	// Where the usual value is a word such as "none", it comes below 1.
	switch n := node.Whole(digits) + by*max(e.stride, 1); {
	case n < 0 && e.Pad && !strings.HasPrefix(e.Choices[0], "-"):
	case n > 0 || e.Usual == "" || leadingNumber.MatchString(e.Usual):
		e.Set(strconv.Itoa(n) + unit)
	default:
		e.Set("")
	}
}

// entryFor is the box for one key of a table.
func entryFor(field view.Field, table scenario.Node, set setter) Entry {
	value, given := table.Get(field.Key)
	entry := Entry{
		Label:   field.Label,
		Help:    field.Help,
		Holds:   field.Holds,
		Value:   spelt(value),
		Usual:   cmp.Or(field.Blank, field.Usual),
		Choices: field.Choices,
		Span:    cmp.Or(field.Width, spanOf(field.Holds)),
		Rare:    field.Rare && !given,
		Picture: field.Key == "portrait",
		Emblem:  field.Key == "emblem",
		OnMap:   slices.Contains([]string{"cells", "at", getToKey}, field.Key),
		Prose:   field.Key == "briefing",
		heading: field.Heading,
	}
	entry.Set = func(typed string) {
		typed = strings.TrimSpace(typed)
		switch typed {
		case entry.Value:
		case "":
			set(table.Without(field.Key))
		default:
			set(table.With(field.Key, parsed(typed, field.Holds)))
		}
	}
	return entry
}

func spanOf(holds view.Holds) int {
	switch holds {
	case view.Number, view.Switch:
		return 1
	case view.OneTable:
		return Columns / 2
	}
	return 2
}

// Setting is the entry for one of a tool's keys. It gives the keys to set as they have been edited.
func Setting(sc *scene.Scene, field view.Field, keys scenario.Node, set func(scenario.Node)) Entry {
	return measured(sc, entryFor(field, keys, set), field)
}
