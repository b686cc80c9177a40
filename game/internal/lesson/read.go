// Package lesson reads the steps of a lesson, and rehearses them against the rules.
package lesson

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"knockback/rules"
	"knockback/rules/scenario"
)

// The most steps in a lesson, and the most of anything under one key of a step.
const mostSteps, mostItems = 200, 200

// A Step is one page of a lesson.
type Step struct {
	Title, Say string
	// Hint is for a learner who does something else, and Then for one who is done.
	Hint, Then string
	// Panel is one of panels, or empty.
	Panel string
	// Dice are typed rolls, added to each of the step's commands and the learner's.
	Dice    string
	Preview string
	// Task says that the learner is to do what Shown does.
	Task bool
	// Before leads from the opening to the step's start, and Shown on to its end.
	Before, Shown []rules.Step

	number           int
	restart          bool
	refused, preview scenario.Node
	setup, commands  []scenario.Node
	points           []scenario.Node
	expect           []scenario.Node
}

var (
	panels   = []string{"chart", "order", "roster", "actions", "log", "tools", "menu"}
	stepKeys = []string{"title", "say", "point", "panel", "restart", "setup", "play", "preview", "refused", "try", "dice", "hint", "then", "expect", editionKey}
)

// Is reports whether a file has steps, or says in some other way that it is a lesson.
func Is(written scenario.Node) bool {
	return slices.ContainsFunc(written.Items, func(item scenario.Node) bool {
		key := scenario.Fold(item.Key)
		return key == "scenario" || item.Kind == scenario.List && levenshtein.ComputeDistance(key, "step") <= 1
	})
}

// A report gathers the faults of one step after another.
type report struct {
	problems scenario.Problems
	step     int
}

func (r *report) fault(at scenario.Node, format string, args ...any) {
	cause := fmt.Sprintf(format, args...)
	if r.step > 0 {
		cause = fmt.Sprintf("step %d: %s", r.step, cause)
	}
	r.problems = append(r.problems, scenario.Problem{File: at.File, Line: at.Line, Cause: cause})
}

// read takes the steps out of a lesson, as they are in an edition, and leaves the rest.
func read(written scenario.Node, ruleSet string) (steps []Step, rest scenario.Node, problems scenario.Problems) {
	var r report
	rest, rest.Items = written, nil
	var tables []scenario.Node
	for _, item := range written.Items {
		switch key := scenario.Fold(item.Key); {
		case key == "step" || key == "steps":
			tables = append(tables, r.list(item, scenario.Table)...)
		case levenshtein.ComputeDistance(key, "step") <= 1:
			r.fault(item, "unknown key %q; the nearest known key is \"step\"", item.Key)
		default:
			rest.Items = append(rest.Items, item)
		}
	}
	if len(r.problems) == 0 && (len(tables) == 0 || len(tables) > mostSteps) {
		r.fault(written, "a lesson needs from 1 to %d [[step]] tables, and this has %d", mostSteps, len(tables))
		return nil, rest, r.problems
	}
	for i, table := range tables {
		r.step = i + 1
		steps = append(steps, r.read(r.forEdition(table, ruleSet)))
	}
	return steps, rest, r.problems
}

func (r *report) read(table scenario.Node) Step {
	r.knownKeys(table, stepKeys)
	get := func(key string) scenario.Node {
		value, _ := table.Get(key)
		return value
	}
	s := Step{
		Title: r.text(get("title")), Say: r.text(get("say")), Hint: r.text(get("hint")), Then: r.text(get("then")),
		Panel: scenario.Fold(r.text(get("panel"))), Dice: r.text(get("dice")), Preview: r.text(get("preview")),
		number: r.step, refused: get("refused"), preview: get("preview"), restart: r.yes(get("restart")),
		setup: r.list(get("setup"), scenario.Word), points: r.list(get("point"), scenario.Word), expect: r.list(get("expect"), scenario.Table),
	}
	play, try := r.list(get("play"), scenario.Word), r.list(get("try"), scenario.Word)
	s.commands, s.Task = slices.Concat(play, try), len(try) > 0
	if s.Say == "" {
		r.fault(table, `say is missing; add a line like say = "Watch the wall."`)
	}
	if s.Panel != "" && !slices.Contains(panels, s.Panel) {
		r.fault(get("panel"), "there is no panel called %q; the choices are %s", s.Panel, strings.Join(panels, ", "))
	}
	if s.Task && len(play) > 0 || s.Preview != "" && len(s.commands) > 0 {
		r.fault(table, "a step has only one of play, preview and try; commands that come first go in setup")
	}
	if s.Task && len(s.expect) == 0 {
		r.fault(get("try"), `try needs to know when the learner is done; add a line like expect = {who = "Kite", at = "F8"}`)
	}
	if r.text(s.refused) != "" && s.Preview == "" {
		r.fault(s.refused, "refused goes with preview, which gives the command")
	}
	return s
}

func (r *report) knownKeys(table scenario.Node, known []string) {
	seen := map[string]bool{}
	for _, item := range table.Items {
		key := scenario.Fold(item.Key)
		if !slices.Contains(known, key) {
			r.fault(item, "unknown key %q; the nearest known key is %q", item.Key, nearest(key, known))
		} else if seen[key] {
			r.fault(item, "%s is given twice", item.Key)
		}
		seen[key] = true
	}
}

func (r *report) text(value scenario.Node) string {
	if value.Kind == scenario.List || value.Kind == scenario.Table {
		r.fault(value, "%s must be words in quotes", value.Key)
	}
	return strings.TrimSpace(value.Text)
}

func (r *report) yes(value scenario.Node) bool {
	word := plain(r.text(value))
	if word != "" && word != "true" && word != "false" {
		r.fault(value, "%s must be true or false", value.Key)
	}
	return word == "true"
}

// list reads a list of one kind of thing, or one such thing alone.
func (r *report) list(value scenario.Node, kind scenario.Kind) (items []scenario.Node) {
	given := value.Items
	switch {
	case value.Kind == "":
		return nil
	case value.Kind != scenario.List:
		given = []scenario.Node{value}
	case len(given) > mostItems:
		r.fault(value, "%s has %d items; the limit is %d", value.Key, len(given), mostItems)
		return nil
	}
	for _, item := range given {
		item.File, item.Line = cmp.Or(item.File, value.File), cmp.Or(item.Line, value.Line)
		switch {
		case item.Kind == kind:
			items = append(items, item)
		case kind == scenario.Table:
			r.fault(item, "each %s must be a table of keys and values", value.Key)
		default:
			r.fault(item, "%s must be words in quotes, or a list of them", value.Key)
		}
	}
	return items
}

func nearest(word string, known []string) string {
	if len(known) == 0 {
		return ""
	}
	word = fmt.Sprintf("%.60s", scenario.Fold(word))
	return slices.MinFunc(known, func(a, b string) int {
		return levenshtein.ComputeDistance(word, scenario.Fold(a)) - levenshtein.ComputeDistance(word, scenario.Fold(b))
	})
}

// plain gives one spelling for the ways to write a value.
func plain(value string) string {
	switch value = scenario.Fold(value); value {
	case "yes":
		return "true"
	case "no":
		return "false"
	}
	return value
}
