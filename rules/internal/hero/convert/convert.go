// Package convert writes a scenario of one edition for another. It reads each sheet by both, and
// writes down whatever would otherwise come out differently.
package convert

import (
	"slices"

	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/scenario"
)

// A Reader sets a scenario up.
type Reader func(scenario.Node) (*fight.Fight, error)

// A change is from one edition to another, under one scene's house rules.
type change struct {
	read Reader
	// from and to are empty scenarios, in which to try a sheet.
	from, to scenario.Node
	units    units
}

// Scene converts the characters of a scenario, and those whom its timers and triggers add or change.
func Scene(s scenario.Node, from, to string, read Reader) (scenario.Node, []string, error) {
	c := change{read: read, from: emptied(s, from), to: emptied(s, to)}
	before, err := read(c.from)
	if err != nil {
		return s, nil, err
	}
	after, err := read(c.to)
	if err != nil {
		return s, nil, err
	}
	c.units = units{fromMetres: before.Metres, toMetres: after.Metres}
	var notes []string
	s = each(s, "character", func(written scenario.Node) scenario.Node {
		converted, remarks := c.character(written)
		notes = append(notes, remarks...)
		return converted
	})
	for _, key := range []string{"timer", "trigger"} {
		s = each(s, key, func(event scenario.Node) scenario.Node { return each(event, "do", c.order) })
	}
	return s.With("rules", scenario.NewWord(to)), notes, nil
}

// The map on which a sheet is tried has room at trialCell for the widest giant, and the longest vehicle.
const trialColumns, trialRows, trialCell = 7, 33, "D30"

func emptied(s scenario.Node, rules string) scenario.Node {
	empty := scenario.NewTable().With("rules", scenario.NewWord(rules))
	if own, found := s.Get("house_rules"); found {
		empty = empty.With("house_rules", own)
	}
	mat := scenario.NewTable().With("columns", scenario.NewNumber(trialColumns))
	return empty.With("map", mat.With("rows", scenario.NewNumber(trialRows)))
}

// each passes what is under a key through a change: every item of a list, or one that stands alone.
func each(table scenario.Node, key string, change func(scenario.Node) scenario.Node) scenario.Node {
	value, found := table.Get(key)
	switch {
	case !found:
		return table
	case value.Kind != scenario.List:
		return table.With(value.Key, change(value))
	}
	value.Items = slices.Clone(value.Items)
	for i, item := range value.Items {
		value.Items[i] = change(item)
	}
	return table.With(value.Key, value)
}

// A reading is a character as one edition takes them.
type reading struct {
	fight *fight.Fight
	sheet *sheet.Sheet
}

func (c change) try(empty, written scenario.Node) (reading, bool) {
	alone := written.Without("count").Without("facing").Without("aboard").With("at", scenario.NewWord(trialCell))
	f, err := c.read(empty.With("character", scenario.NewList(alone)))
	if err != nil {
		return reading{}, false
	}
	return reading{f, f.All[0].Base}, true
}

// character leaves a sheet that does not read to be reported with the rest of its scenario.
func (c change) character(written scenario.Node) (converted scenario.Node, notes []string) {
	converted = each(c.units.rates(written), "power", func(power scenario.Node) scenario.Node {
		return each(power, "adds", c.units.rates)
	})
	before, sound := c.try(c.from, written)
	after, stillSound := c.try(c.to, converted)
	if !sound || !stillSound {
		return converted, nil
	}
	var kept []string
	was, is := before.sheet.Figures(), after.sheet.Figures()
	for _, key := range inSheetOrder() {
		if *was[key] != *is[key] {
			converted = converted.With(key, c.units.figure(key, *was[key]))
			kept = append(kept, key)
		}
	}
	name, _ := written.Get("name")
	return converted, remarks(name.Text, before, after, kept)
}

// inSheetOrder lists the figures, with those that editions work out first.
func inSheetOrder() []string {
	keys := []string{"ocv", "dcv", "omcv", "dmcv", "spd", "pd", "ed", "rec", "end", "stun"}
	for _, key := range sheet.FigureKeys {
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}
