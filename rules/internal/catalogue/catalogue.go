// Package catalogue reads the file in which a system lists what can be put on a character's sheet.
package catalogue

import (
	"fmt"
	"slices"

	"github.com/BurntSushi/toml"

	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// A System has a catalogue, and words what comes of it.
type System interface {
	Catalogue() view.Catalogue
	// Lines words a character's tables, by the key of their list. Any others are worded from their details.
	Lines(c *table.Counter) map[string][]view.Line
}

// A File is a catalogue as it is written.
type File struct {
	Usual values
	// Pads are runs of numbers for details to offer, by name.
	Pads    map[string]string
	Details map[string]Detail `toml:"detail"`
	Basics  []Pick            `toml:"basic"`
	Picks   []Pick            `toml:"pick"`
	Tags    []Pick            `toml:"tag"`
}

// A Pick is a view.Pick as it is written.
type Pick struct {
	Name, Help, Shelf, List, Slot string
	Marks, Starts                 values
	// Details are names in the file's table of them.
	Details         []string
	With, Displaces []string
	// A tag is for the tables of its Lists. It suits those picks whose Takes has its Sort.
	Lists, Takes []string
	Sort         string
}

// Read reads a built-in file.
func Read(text string) *File {
	f := &File{}
	_, err := toml.Decode(text, f)
	if err != nil {
		panic(fmt.Sprint("the built-in catalogue is faulty: ", err))
	}
	return f
}

// In gives the catalogue for a rule set that measures in that unit.
func (f *File) In(unit view.Unit) view.Catalogue {
	made := view.Catalogue{Usual: f.Usual.node()}
	for _, basic := range f.Basics {
		made.Basics = append(made.Basics, f.pick(basic, unit))
	}
	tags := make([]view.Pick, len(f.Tags))
	for i, tag := range f.Tags {
		tags[i] = f.pick(tag, unit)
	}
	for _, written := range f.Picks {
		pick := f.pick(written, unit)
		for i, tag := range tags {
			if slices.Contains(f.Tags[i].Lists, pick.List) && !asksFor(pick, tag) {
				tag.Rare = !slices.Contains(written.Takes, f.Tags[i].Sort)
				pick.Tags = append(pick.Tags, tag)
			}
		}
		made.Picks = append(made.Picks, pick)
	}
	return made
}

func (f *File) pick(p Pick, unit view.Unit) view.Pick {
	pick := view.Pick{
		Name: p.Name, Help: p.Help, Shelf: p.Shelf, List: p.List, Slot: p.Slot, Marks: p.Marks.node(),
		With: p.With, Displaces: p.Displaces,
	}
	starts := p.Starts
	for _, name := range p.Details {
		written, found := f.Details[name]
		if !found {
			panic("the built-in catalogue has no detail " + name)
		}
		detail := written.in(unit, name, f.Pads[written.Pad])
		pick.Details = append(pick.Details, detail)
		if detail.Holds == view.Distance && unit == view.Metres {
			starts = starts.inMetres(detail)
		}
	}
	pick.Starts = starts.node()
	return pick
}

// asksFor reports whether a pick has a box of its own for what a tag would set.
func asksFor(pick, tag view.Pick) bool {
	return slices.ContainsFunc(pick.Details, func(own view.Detail) bool {
		_, marked := tag.Marks.Get(own.Key)
		shared := func(d view.Detail) bool { return d.Key == own.Key || d.Key == own.Twin }
		return marked || slices.ContainsFunc(tag.Details, shared)
	})
}
