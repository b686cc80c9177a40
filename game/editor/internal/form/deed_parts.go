package form

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"knockback/game/editor/internal/geometry"
	"knockback/game/editor/internal/scene"
	"knockback/game/internal/sight"
	"knockback/rules/command"
	"knockback/rules/view"
)

// A part is one box of a deed, with the place of its value in the command.
type part struct {
	Entry
	get func(command.Command) string
	put func(order command.Command, text string) command.Command
	// optional says that it may be left empty.
	optional bool
}

func (p part) with(order command.Command, text string) command.Command {
	if text == "" && !p.optional {
		return order
	}
	return p.put(order, text)
}

// whoPart is the character that a command begins with.
func whoPart(names []string) part {
	return part{
		Entry: Entry{Label: "Who", Holds: view.OneOf, Choices: names, Usual: "Choose…"},
		get:   func(order command.Command) string { return order.Who },
		put: func(order command.Command, name string) command.Command {
			order.Who = name
			return order
		},
	}
}

func argumentPart(index int, entry Entry) part {
	if entry.Holds == view.OneOf {
		entry.Usual = "Choose…"
	}
	return part{
		Entry: entry,
		get:   func(order command.Command) string { return strings.TrimPrefix(order.Args[index].Text(), "+") },
		put: func(order command.Command, text string) command.Command {
			order.Args = slices.Clone(order.Args)
			order.Args[index] = command.Word(text)
			return order
		},
	}
}

// keyPart is optional, unless its entry has a usual value.
func keyPart(name string, entry Entry) part {
	named := func(key command.Key) bool { return key.Name == name }
	return part{
		Entry: entry, optional: entry.Usual == "",
		get: func(order command.Command) string {
			if i := slices.IndexFunc(order.Keys, named); i >= 0 {
				return order.Keys[i].Value.Text()
			}
			return ""
		},
		put: func(order command.Command, text string) command.Command {
			if text != "" {
				return order.With(name, command.Word(text))
			}
			order.Keys = slices.DeleteFunc(slices.Clone(order.Keys), named)
			return order
		},
	}
}

// tidied passes what is typed in a part through a change.
func (p part) tidied(change func(typed string) string) part {
	put := p.put
	p.put = func(order command.Command, text string) command.Command { return put(order, change(text)) }
	return p
}

func cellPart(index int) part {
	return argumentPart(index, Entry{Label: "Where", Holds: view.Text, OnMap: true})
}

func cellsPart() part {
	joined := func(typed string) string { return strings.Join(commaParts(typed), ",") }
	return argumentPart(0, Entry{Label: "Cells", Holds: view.List, OnMap: true}).tidied(joined)
}

// inCells gives a distance as a command takes it.
func inCells(typed string) string {
	if metres, ok := geometry.MetresIn(typed, view.Inches); ok {
		return strconv.Itoa(geometry.NearestWhole(metres / geometry.MetresToTheInch))
	}
	return typed
}

// mostSections is the longest wall that is offered by its name. Part of a longer one can be pointed at.
const mostSections = 100

// wallsPart is the steps across some of the sections that suit. Those of a whole wall go by its name.
func wallsPart(sc *scene.Scene, suits func(view.Section) bool) part {
	walls := map[string][]int{}
	for i, s := range sc.Table().Map.Sections {
		if !s.Floor && sight.Standing(s) && suits(s) {
			walls[s.Wall] = append(walls[s.Wall], i)
		}
	}
	maps.DeleteFunc(walls, func(_ string, sections []int) bool { return len(sections) > mostSections })
	names := slices.Sorted(maps.Keys(walls))
	return part{
		Entry: Entry{Label: "Which", Holds: view.Text, Choices: names, OnMap: true, onWalls: true},
		get: func(order command.Command) string {
			var steps []string
			for _, step := range order.Args {
				steps = append(steps, step.Text())
			}
			for _, name := range names {
				if len(walls[name]) == len(steps) && slices.Equal(sc.StepsAcross(walls[name]), steps) {
					return name
				}
			}
			return strings.Join(steps, " ")
		},
		put: func(order command.Command, text string) command.Command {
			steps := strings.Fields(strings.ReplaceAll(text, ",", " "))
			if i := slices.IndexFunc(names, foldsLike(text)); i >= 0 {
				steps = sc.StepsAcross(walls[names[i]])
			}
			order.Args = nil
			for _, step := range steps {
				order = order.At(command.Word(step))
			}
			return order
		},
	}
}
