package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/rules"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A figure is one of a character's values that can be more or less.
type figure struct {
	owner
	view.Field
	ladder
	// now is the value that it has.
	now string
	// paired says that the sheet has one box for it and another, which is offered in their place.
	paired bool
}

// notFigures are the numbers that belong to the scene, and are on no sheet.
var notFigures = []string{"altitude", "count"}

// figures lists those of an owner. In a table of amounts, such as what a power adds, they are the keys that it has.
func (o owner) figures(b *rules.Battle, boxes []view.Detail) (figures []figure) {
	var fields []view.Field
	if kind := o.path[len(o.path)-1]; kind == "character" || kind == "attack" || kind == "power" {
		fields = b.FieldsWithin(o.parent, o.keys, o.path...)
	} else {
		fields = amounts(b, o.keys, kind)
	}
	for _, field := range fields {
		written, _ := o.keys.Get(field.Key)
		if l, is := ladderFor(field, written.Text); is && !slices.Contains(notFigures, field.Key) {
			now := cmp.Or(written.Text, field.Usual)
			if _, err := strconv.Atoi(now); err == nil && field.Key == "dice" {
				now += "d6"
			}
			figures = append(figures, figure{owner: o, Field: field, ladder: l, now: now})
		}
	}
	for _, box := range boxes {
		figures = withBox(figures, box)
	}
	return figures
}

// twinBoxes lists the boxes of a sheet that keep two keys at one value, as an Armour's Resistant PD does.
func twinBoxes(b *rules.Battle) (boxes []view.Detail) {
	for _, pick := range b.Catalogue().Picks {
		for _, d := range pick.Details {
			if d.Twin != "" && !slices.ContainsFunc(boxes, func(box view.Detail) bool { return box.Key == d.Key }) {
				boxes = append(boxes, d)
			}
		}
	}
	return boxes
}

// withBox adds the figure that moves both keys of a box, if they are there and alike.
func withBox(figures []figure, box view.Detail) []figure {
	find := func(key string) int {
		return slices.IndexFunc(figures, func(f figure) bool { return f.path[len(f.path)-1]+"."+f.Key == key })
	}
	own, twin := find(box.Key), find(box.Twin)
	if own < 0 || twin < 0 || figures[own].now != figures[twin].now {
		return figures
	}
	both := figures[own]
	both.Key, both.Label, both.Figure = both.Key+joiner+figures[twin].Key, box.Label, true
	figures[own].paired, figures[twin].paired = true, true
	return append(figures, both)
}

func amounts(b *rules.Battle, table scenario.Node, kind string) (fields []view.Field) {
	labelled := b.Fields(scenario.NewTable(), "character")
	for _, item := range table.Items {
		field := view.Field{Key: scenario.Fold(item.Key), Label: item.Key, Holds: view.Number}
		if i := slices.IndexFunc(labelled, func(f view.Field) bool { return f.Key == field.Key }); i >= 0 {
			field.Label = labelled[i].Label
		} else if kind == "pools" {
			field.Label += " pool"
		}
		if wholeNumber.MatchString(item.Text) {
			fields = append(fields, field)
		}
	}
	return fields
}

func (f figure) who() string { return cmp.Or(f.holder, f.name) }

// label is "PD", or "Sunlance dice".
func (f figure) label() string {
	label := cmp.Or(f.Label, f.Key)
	if f.title == "" {
		return label
	}
	if first, _, _ := strings.Cut(label, " "); first == phrase.Capital(strings.ToLower(first)) {
		label = strings.ToLower(first) + label[len(first):]
	}
	return f.title + " " + label
}

// figureAt finds the figure that is written as "Ballast.pd" or "Halcyon.Sunlance.dice".
func figureAt(s scenario.Node, b *rules.Battle, path string) (figure, error) {
	name, key := splitPath(path)
	if name == "" {
		return figure{}, errors.New("write a name and a key, as in Slab.pd or Ember.Blast.dice.")
	}
	o, err := ownerCalled(s, name)
	if err != nil {
		return figure{}, err
	}
	if o.path[0] != "character" {
		return figure{}, fmt.Errorf("%s is not a character. Vary compares the values of walls and objects.", o.name)
	}
	var known []string
	for _, f := range o.figures(b, twinBoxes(b)) {
		if f.Key == scenario.Fold(key) {
			return f, nil
		}
		if f.offered() {
			known = append(known, f.Key)
		}
	}
	return figure{}, fmt.Errorf("%s has no number, dice or rank called “%s”. Try %s.", o.name, key, strings.Join(known, ", "))
}

// offered is true of the measures of strength, and of any other number that the sheet has.
func (f figure) offered() bool {
	_, written := f.keys.Get(f.Key)
	return (f.Figure || written) && !f.paired
}
