package convert

import (
	"math"
	"slices"
	"strconv"

	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/scenario"
)

// units say what a plain number of movement means in each of the two editions: metres, or else inches.
type units struct{ fromMetres, toMetres bool }

// rates rewrites the plain numbers of movement in a table. Those with a unit mean the same everywhere.
func (u units) rates(table scenario.Node) scenario.Node {
	table.Items = slices.Clone(table.Items)
	for i, item := range table.Items {
		amount, plain := form.Number(item.Text)
		if !plain || !sheet.IsDistance(scenario.Fold(item.Key)) || u.fromMetres == u.toMetres {
			continue
		}
		if !u.fromMetres {
			amount *= 2
		}
		written := u.distance(int(math.Trunc(amount)))
		table.Items[i].Kind, table.Items[i].Text = written.Kind, written.Text
	}
	return table
}

// distance writes metres in the new edition's unit. An odd metre is kept, for the way back.
func (u units) distance(metres int) scenario.Node {
	switch {
	case u.toMetres:
		return scenario.NewNumber(metres)
	case metres%2 == 1:
		return scenario.NewWord(strconv.Itoa(metres) + "m")
	}
	return scenario.NewNumber(metres / 2)
}

// figure writes one of a sheet's figures.
func (u units) figure(key string, value int) scenario.Node {
	switch {
	case key == "knockback_resistance":
		return u.distance(2 * value)
	case sheet.IsDistance(key):
		return u.distance(value)
	}
	return scenario.NewNumber(value)
}
