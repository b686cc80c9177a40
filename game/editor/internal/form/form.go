// Package form lays a scenario's tables out as entries to fill in, and a character's as a sheet.
package form

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/rules"
	"knockback/rules/scenario"
)

// A Form edits one table of a scenario. Its entries come from the keys that the
// rules read, so it suits every rule set. Nothing changes until it is accepted.
type Form struct {
	Title string
	// Remove, if there is one, takes the whole thing off the map.
	Remove func() error

	scene  *scene.Scene
	path   []string
	hidden []string
	table  scenario.Node
	// unnamed, if it is set, is what the thing is called while it has no name of its own.
	unnamed string
	try     trial
	// adjust, if there is one, follows up a change.
	adjust  func(before, after scenario.Node) scenario.Node
	changed bool

	groups   []Group
	problems scenario.Problems
	// tried is the battle as the last table that had no problems would leave it.
	tried  *rules.Battle
	script script
	// These are worked out once, if at all.
	sheet      func() *Sheet
	happenings func() []happening
}

// A trial gives the step that accepting a table would be.
type trial func(table scenario.Node) (rules.Step, error)

// A setter takes a table as it has been edited.
type setter func(table scenario.Node)

func newForm(sc *scene.Scene, title string, table scenario.Node, try trial, path ...string) *Form {
	return &Form{
		Title: title, scene: sc, path: path, table: table, try: try,
		script:     newScript(sc),
		happenings: sync.OnceValue(func() []happening { return happenings(sc) }),
	}
}

func (f *Form) set(table scenario.Node) {
	if f.adjust != nil {
		table = f.adjust(f.table, table)
	}
	f.table, f.changed, f.groups, f.script.deeds = table, true, nil, nil
	step, err := f.try(traced(table, "form"))
	if err == nil {
		f.tried = step.Battle
	}
	f.problems = node.ProblemsIn(err)
}

// traced copies a table so that each value claims to come from a file named
// after its entry. The rules' problems then say which entries they are about.
func traced(n scenario.Node, id string) scenario.Node {
	n.File, n.Line, n.Items = id, 1, slices.Clone(n.Items)
	for i, item := range n.Items {
		if n.Kind == scenario.Table {
			n.Items[i] = traced(item, id+"/"+scenario.Fold(item.Key))
		} else {
			n.Items[i] = traced(item, fmt.Sprint(id, "/", i))
		}
	}
	return n
}

// tracedTo reports whether a problem with a traced table lies in an entry's value.
func tracedTo(problem scenario.Problem, id string) bool {
	return strings.HasPrefix(problem.File+"/", id+"/")
}

func (f *Form) faulty(id string) bool {
	return slices.ContainsFunc(f.problems, func(p scenario.Problem) bool { return tracedTo(p, id) })
}

// Sheet gives the form as a character sheet, or nil if it is for something else.
func (f *Form) Sheet() *Sheet {
	if f.sheet == nil {
		return nil
	}
	return f.sheet()
}

// Problems says what keeps the form from being accepted.
func (f *Form) Problems() []string {
	lines := make([]string, len(f.problems))
	for i, problem := range f.problems {
		lines[i] = scene.Sentence(problem)
	}
	return lines
}

// Accept makes the change. After an error the form holds all that it held.
func (f *Form) Accept() error {
	if !f.changed {
		return nil
	}
	return f.scene.Commit(f.try(f.table))
}
