package form

import (
	"cmp"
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

// Lines gives the sheet from the top: the figures that everyone has, each multipower with its slots, the rest,
// and a bot's orders. The last is the place to add another.
func (s *Sheet) Lines() []Line {
	if s.lines != nil {
		return s.lines
	}
	s.lines = []Line{s.basicsLine()}
	if skipped := node.Items(s.form.table, skippedID); len(skipped) > 0 {
		line := s.line(place{id: skippedID}, "Left out of the import")
		line.Text = phrase.Plural(len(skipped), "thing") + " for the GM to rule on"
		s.lines = append(s.lines, line)
	}
	worded := s.form.scene.Battle().Lines(s.who, s.form.table)
	all := s.draft().Abilities()
	for _, pool := range all {
		if pool.Pick.Slot == "" {
			continue
		}
		s.lines = append(s.lines, s.lineOf(pool, worded))
		for _, a := range all {
			if pool.Holds(a) {
				line := s.lineOf(a, worded)
				line.Slot = true
				s.lines = append(s.lines, line)
			}
		}
		s.lines = append(s.lines, s.line(place{id: pool.ID(), picking: true}, "Add a slot"))
	}
	for _, a := range all {
		if a.Pick.Slot == "" && !slices.ContainsFunc(all, func(pool draft.Ability) bool { return pool.Holds(a) }) {
			s.lines = append(s.lines, s.lineOf(a, worded))
		}
	}
	if !s.forPlayers {
		s.lines = append(s.lines, s.ordersLine())
	}
	s.lines = append(s.lines, s.line(place{picking: true}, "Add an attack or a power"))
	return s.lines
}

func (s *Sheet) line(at place, name string) Line {
	return Line{
		Name: name, Adds: at.picking, Slot: at.picking && at.id != "", Shown: at == s.open,
		Open: func() { s.show(at) },
	}
}

func (s *Sheet) basicsLine() Line {
	line := s.line(place{id: basicsID}, s.catalogue.Basics[0].Name)
	var figures []string
	for i, group := range s.basics(s.form.table, nil) {
		for _, entry := range group.Entries {
			line.Faulty = line.Faulty || entry.Faulty
			// The first group says who they are, and the last has the notes.
			if i > 0 && i <= len(s.catalogue.Basics) && entry.Shown() != "0" {
				figures = append(figures, entry.Label+" "+entry.Shown())
			}
		}
	}
	line.Text = strings.Join(figures, ", ")
	return line
}

func (s *Sheet) lineOf(a draft.Ability, worded map[string][]view.Line) Line {
	line := s.line(place{id: a.ID()}, a.Name())
	line.Faulty = s.faulty(a)
	if own := worded[a.Pick.List]; a.Index < len(own) {
		line.Line = own[a.Index]
		return line
	}
	var parts []string
	for _, part := range append([]view.Pick{a.Pick}, a.Pick.Tags...) {
		for _, detail := range part.Details {
			line.Faulty = line.Faulty || s.form.faulty(entryID(a, detail.Key))
			parts = append(parts, s.says(a, detail)...)
		}
	}
	line.Text = strings.Join(parts, ", ")
	return line
}

// says words a detail's value, if it has one.
func (s *Sheet) says(a draft.Ability, detail view.Detail) (parts []string) {
	value, _ := draft.Get(a.Table, detail.Key)
	if detail.Key == "name" || !draft.Counts(value) {
		return nil
	}
	says := cmp.Or(detail.Says, detail.Label+" {}")
	if detail.Holds == view.OneTable {
		for _, amount := range value.Items {
			parts = append(parts, strings.NewReplacer("{}", amount.Text, "{of}", amount.Key).Replace(says))
		}
		return parts
	}
	shown := s.entries(a, detail, nil, nil)[0].Shown()
	return []string{strings.ReplaceAll(says, "{}", shown)}
}
