package edit

import (
	"reflect"
	"slices"

	"knockback/rules/internal/setup"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

// marks writes the lines of the pen, and the labels.
func (w writer) marks() (pens, labels []scenario.Node) {
	for _, mark := range w.Marks {
		keys, spots := scenario.NewTable(), scenario.NewList()
		for _, p := range mark.Points {
			spots.Items = append(spots.Items, scenario.NewList(scenario.NewNumber(p.X), scenario.NewNumber(p.Y)))
		}
		set := func(key string, value scenario.Node, needed bool) {
			if needed {
				keys = keys.With(key, value)
			}
		}
		set("text", scenario.NewWord(mark.Text), mark.Text != "")
		set("color", scenario.NewWord(mark.Color), mark.Color != "")
		set("size", scenario.NewWord(mark.Size), mark.Size != setup.UsualMarkSize)
		set("sign", scenario.NewSwitch(true), mark.Sign)
		set("hidden", scenario.NewSwitch(true), mark.Hidden)
		set("altitude", scenario.NewNumber(mark.Altitude), mark.Altitude != 0)
		if mark.Text == "" {
			pens = append(pens, keys.With("points", spots))
		} else {
			labels = append(labels, keys.With("at", spots.Items[0]))
		}
	}
	return pens, labels
}

// revisedMarks keeps the old marks that an edit has left alone, so that a save records only the others.
func revisedMarks(old, edited []*table.Mark) (marks []*table.Mark) {
	edited = slices.Clone(edited)
	for _, mark := range old {
		i := slices.IndexFunc(edited, func(other *table.Mark) bool { return reflect.DeepEqual(mark, other) })
		if i >= 0 {
			marks, edited = append(marks, mark), slices.Delete(edited, i, i+1)
		}
	}
	return append(marks, edited...)
}
