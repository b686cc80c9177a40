package form

import (
	"slices"
	"strings"

	"knockback/game/editor/internal/draft"
	"knockback/game/internal/node"
	"knockback/game/internal/phrase"
	"knockback/rules/view"
)

// A Line is one thing on a character sheet, in words.
type Line struct {
	Name string
	view.Line
	// Slot marks one that is within the multipower above it, and Adds a place to add something.
	Slot, Adds bool
	// Shown marks the one whose page is open, and Faulty one that a problem is about.
	Shown, Faulty bool
	// Open turns to its page.
	Open func()
}

// A summary words a sheet as lines.
type summary struct {
	boxes *boxes
	open  place
	show  func(place)
}

func (s summary) lines() []Line {
	lines := []Line{s.basicsLine()}
	if skipped := node.Items(s.boxes.form.table, skippedID); len(skipped) > 0 {
		line := s.line(place{id: skippedID}, "Left out of the import")
		line.Text = phrase.Plural(len(skipped), "thing") + " for the GM to rule on"
		lines = append(lines, line)
	}
	worded := s.boxes.form.scene.Battle().Lines(s.boxes.who, s.boxes.form.table)
	all := s.boxes.draft().Abilities()
	for _, pool := range all {
		if pool.Pick.Slot == "" {
			continue
		}
		lines = append(lines, s.lineOf(pool, worded))
		for _, a := range all {
			if pool.Holds(a) {
				line := s.lineOf(a, worded)
				line.Slot = true
				lines = append(lines, line)
			}
		}
		lines = append(lines, s.line(place{id: pool.ID(), picking: true}, "Add a slot"))
	}
	for _, a := range all {
		if a.Pick.Slot == "" && !slices.ContainsFunc(all, func(pool draft.Ability) bool { return pool.Holds(a) }) {
			lines = append(lines, s.lineOf(a, worded))
		}
	}
	if !s.boxes.forPlayers {
		lines = append(lines, s.ordersLine())
	}
	lines = append(lines, s.line(place{picking: true}, "Add an attack or a power"))
	return lines
}

func (s summary) line(at place, name string) Line {
	return Line{
		Name: name, Adds: at.picking, Slot: at.picking && at.id != "", Shown: at == s.open,
		Open: func() { s.show(at) },
	}
}

func (s summary) basicsLine() Line {
	line := s.line(place{id: basicsID}, s.boxes.catalogue.Basics[0].Name)
	var figures []string
	for i, group := range s.boxes.basics(s.boxes.form.table, nil) {
		for _, entry := range group.Entries {
			line.Faulty = line.Faulty || entry.Faulty
			// The first group says who they are, and the last has the notes.
			if i > 0 && i <= len(s.boxes.catalogue.Basics) && entry.Shown() != "0" {
				figures = append(figures, entry.Label+" "+entry.Shown())
			}
		}
	}
	line.Text = strings.Join(figures, ", ")
	return line
}

func (s summary) lineOf(a draft.Ability, worded map[string][]view.Line) Line {
	line := s.line(place{id: a.ID()}, a.Name())
	line.Faulty = s.boxes.faulty(a)
	if own := worded[a.Pick.List]; a.Index < len(own) {
		line.Line = own[a.Index]
		return line
	}
	var parts []string
	for _, part := range append([]view.Pick{a.Pick}, a.Pick.Tags...) {
		for _, detail := range part.Details {
			line.Faulty = line.Faulty || s.boxes.form.faulty(entryID(a, detail.Key))
			parts = append(parts, s.boxes.says(a, detail)...)
		}
	}
	line.Text = strings.Join(parts, ", ")
	return line
}
