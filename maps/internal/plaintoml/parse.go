// Package plaintoml stands between the TOML library and the files that people type.
//
// The library refuses curly quotes, stops at the first fault, and keeps neither lines nor the order of keys. So a
// file is first mended into valid TOML, line for line, with its keys and headings set aside and its values in one
// list. The library parses that, and what it found is gathered under the keys and lines that were typed.
package plaintoml

import (
	"errors"
	"fmt"
	"slices"

	"github.com/BurntSushi/toml"

	"knockback/rules/scenario"
)

const maxDepth, maxProblems = 16, 50

// Parse reads a file's text, whose lines end in "\n". An error is a
// scenario.Problems; the tree comes with it if no line had to be skipped.
func Parse(file, text string) (scenario.Node, error) {
	found := &report{file: file}
	root := &branch{Node: scenario.Node{Kind: scenario.Table, File: file, Line: 1}}
	m := mender{cursor: cursor{rest: text, line: 1}, report: found}
	g := gatherer{report: found, root: root, section: root}
	for m.rest != "" && !found.full() {
		above := m.line - 1
		g.mended, g.number = m.passage(), 0
		var parsed any
		if _, err := toml.Decode(string(g.text), &parsed); err != nil {
			fault, _ := errors.AsType[toml.ParseError](err)
			found.fail(above+fault.Position.Line, "this line cannot be read; write it as key = value")
			continue
		}
		passage, _ := parsed.(map[string]any)
		values, _ := passage["values"].([]any)
		g.gather(values)
	}
	if found.skipped || found.full() {
		return scenario.Node{}, found.err()
	}
	return root.node(), found.err()
}

// meaning is what the library makes of one value, or nil.
func meaning(value string) any {
	var pair map[string]any
	_, _ = toml.Decode("value = "+value, &pair) // A fault leaves it empty.
	return pair["value"]
}

// A report gathers a file's problems.
type report struct {
	file     string
	problems scenario.Problems
	skipped  bool
}

// note is for a slip whose meaning is plain.
func (r *report) note(line int, format string, args ...any) {
	r.problems = append(r.problems, scenario.Problem{File: r.file, Line: line, Cause: fmt.Sprintf(format, args...)})
}

// fail is for a fault that leaves part of the file unread. It gives false, for its caller to return.
func (r *report) fail(line int, format string, args ...any) bool {
	r.note(line, format, args...)
	r.skipped = true
	return false
}

func (r *report) full() bool { return len(r.problems) > maxProblems }

func (r *report) err() error {
	slices.SortStableFunc(r.problems, func(a, b scenario.Problem) int { return a.Line - b.Line })
	switch {
	case len(r.problems) == 0:
		return nil
	case r.full():
		r.problems = r.problems[:maxProblems+1]
		r.problems[maxProblems].Cause = "there are more problems from here on; mend those above first"
	}
	return r.problems
}
