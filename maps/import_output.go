package maps

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"knockback/rules/scenario"
)

// usualRules are for an imported map, which suits any.
const usualRules = "champions1"

func newMat(shape string, columns, rows int) scenario.Node {
	return scenario.NewTable().With("grid", scenario.NewWord(shape)).With("columns", scenario.NewNumber(columns)).With("rows", scenario.NewNumber(rows))
}

func newScenario(name, rules string, mat scenario.Node) scenario.Node {
	return scenario.NewTable().With("format", scenario.NewNumber(scenario.Format)).
		With("name", scenario.NewWord(name)).With("rules", scenario.NewWord(rules)).With("map", mat)
}

// Scenario gives a scenario that opens: a character stands alone on an empty
// map. It calls the picture by that name, or with no name leaves it out, and those of the floors too.
func (i Imported) Scenario(picture string) scenario.Node {
	naming := func(table scenario.Node, key string) scenario.Node {
		if picture == "" {
			return table.Without(key)
		}
		return table.With(key, scenario.NewWord(picture))
	}
	if i.Kind != Character {
		mat, _ := i.Node.Get("map")
		s := i.Node.With("map", naming(mat, "image"))
		if floors := slices.Clone(tablesOf(s, "floor")); picture == "" && len(floors) > 0 {
			for n, floor := range floors {
				floors[n] = floor.Without("image")
			}
			s = s.With("floor", scenario.NewList(floors...))
		}
		return s
	}
	s := naming(i.Node, "portrait")
	name, _ := s.Get("name")
	length, _ := s.Get("length")
	cells, _ := strconv.Atoi(length.Text) // Only a vehicle has one.
	rows := max(15, 2*cells+1)
	at := scenario.Node{Key: "at", Kind: scenario.Word, Text: fmt.Sprint("J", rows/2+1)}
	s.Items = slices.Insert(slices.Clone(s.Items), 1, at)
	return newScenario(name.Text, i.Rules, newMat("hex", 20, rows)).With("character", scenario.NewList(s))
}

// JSON describes the import for another program, calling the picture by that
// name. A character's figures are bare numbers, with the powers that start on counted in.
func (i Imported) JSON(picture string) json.RawMessage {
	skipped := scenario.NewList()
	for _, text := range i.Skipped {
		skipped.Items = append(skipped.Items, scenario.NewWord(text))
	}
	report := i.Scenario(picture)
	if c := i.character; c != nil {
		totals := c.Totals
		if picture != "" {
			totals = totals.With("portrait", scenario.NewWord(picture))
		}
		report = scenario.NewTable().With("rules", scenario.NewWord(c.Rules)).With("character", totals).With("counted", scenario.NewList(c.Counted...))
	} else if _, walled := report.Get("wall"); !walled {
		report = report.With("wall", scenario.NewList())
	}
	if floors, storeyed := i.Node.Get("floor"); storeyed {
		report = report.With("floor", floors)
	}
	return appendJSON(nil, report.With("skipped", skipped))
}

// appendJSON keeps keys in the order of a sheet, which a Go map would not.
func appendJSON(to []byte, n scenario.Node) []byte {
	switch n.Kind {
	case scenario.Number, scenario.Switch:
		return append(to, n.Text...)
	case scenario.Word:
		text, _ := json.Marshal(n.Text) // Any string can be written.
		return append(to, text...)
	}
	brackets := "[]"
	if n.Kind == scenario.Table {
		brackets = "{}"
	}
	to = append(to, brackets[0])
	for i, item := range n.Items {
		if i > 0 {
			to = append(to, ',')
		}
		if n.Kind == scenario.Table {
			to = append(appendJSON(to, scenario.NewWord(item.Key)), ':')
		}
		to = appendJSON(to, item)
	}
	return append(to, brackets[1])
}
