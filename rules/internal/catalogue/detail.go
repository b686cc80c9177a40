package catalogue

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Detail is a view.Detail as it is written. Its Key is its name in the file, unless it gives another.
type Detail struct {
	Key, Label, Help, Blank, Starter string
	Twin, Among, Says, Suffix        string
	Holds                            view.Holds
	Width, Above                     int
	// Rate marks a distance whose bare number is in the rule set's own unit, and not in cells.
	Rate bool
	// Pad names the numbers that it offers. Choices are each a value, or "value=its name".
	Pad     string
	Choices []string
	Amounts []string
}

func (d Detail) in(unit view.Unit, name, pad string) view.Detail {
	detail := view.Detail{
		Field: view.Field{
			Key: cmp.Or(d.Key, name), Label: d.Label, Help: d.Help, Blank: d.Blank, Starter: d.Starter,
			Holds: d.Holds, Width: d.Width,
		},
		Twin: d.Twin, Among: d.Among, Above: d.Above, Says: d.Says, Suffix: d.Suffix, Names: map[string]string{},
		Amounts: d.Amounts,
	}
	if d.Rate {
		detail.Unit = unit
	}
	for _, value := range runs(pad) {
		cells, err := strconv.Atoi(value)
		if err == nil && d.Holds == view.Distance {
			value = unit.Length(cells)
		}
		detail.Choices = append(detail.Choices, value)
	}
	for _, choice := range d.Choices {
		value, called, named := strings.Cut(choice, "=")
		detail.Choices = append(detail.Choices, value)
		if named {
			detail.Names[value] = called
		}
	}
	return detail
}

// runs spells a pad out: "1..3 10..20/5 ½" is 1, 2, 3, 10, 15, 20 and ½. What follows a colon goes after each.
func runs(pad string) (all []string) {
	for word := range strings.FieldsSeq(pad) {
		run, after, _ := strings.Cut(word, ":")
		from, to, step := 0, 0, 1
		read, _ := fmt.Sscanf(strings.Replace(run, "..", " ", 1), "%d %d/%d", &from, &to, &step)
		if read < 2 {
			all = append(all, word)
			continue
		}
		for n := from; n <= to; n += step {
			all = append(all, strconv.Itoa(n)+after)
		}
	}
	return all
}

// values are keys and their values, as TOML gives them. A key with a dot is within a table.
type values map[string]any

// inMetres gives a copy in which a distance, written in cells, reads as a player of such a rule set would write it.
func (v values) inMetres(d view.Detail) values {
	cells, given := v[d.Key].(int64)
	if !given {
		return v
	}
	v = maps.Clone(v)
	v[d.Key] = fmt.Sprint(2*cells, "m")
	if d.Unit == view.Metres {
		v[d.Key] = 2 * cells
	}
	return v
}

func (v values) node() scenario.Node {
	table := scenario.NewTable()
	for _, key := range slices.Sorted(maps.Keys(v)) {
		table = table.With(key, nodeOf(v[key]))
	}
	return table
}

func nodeOf(value any) scenario.Node {
	switch value := value.(type) {
	case bool:
		return scenario.NewSwitch(value)
	case int64:
		return scenario.NewNumber(value)
	case float64:
		return scenario.NewNumber(value)
	case map[string]any:
		return values(value).node()
	case []any:
		list := scenario.NewList()
		for _, item := range value {
			list.Items = append(list.Items, nodeOf(item))
		}
		return list
	}
	return scenario.NewWord(fmt.Sprint(value))
}
