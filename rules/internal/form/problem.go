package form

import (
	"cmp"
	"fmt"
	"strings"

	"knockback/rules/scenario"
)

// mostProblems keeps a hopeless file from filling the screen.
const mostProblems = 100

// Need reports a key that is missing, with an example of its value.
func (f *Form) Need(key, example string) bool {
	if f.Has(key) {
		return true
	}
	problem := f.problem(f.Node, fmt.Sprintf("%s is missing; add a line like %s = %s", key, key, example))
	problem.Plain = f.about(f.called(key) + " is missing; give one such as " + strings.Trim(example, `[]"`))
	note(&f.report.Problems, problem)
	return false
}

// Fault reports a problem at a key's line, or at the table's if the key is missing.
func (f *Form) Fault(key, format string, args ...any) {
	note(&f.report.Problems, f.problem(f.value(key), fmt.Sprintf(format, args...)))
}

// FaultIs reports a problem that begins "KEY is". An editor calls the key by its label.
func (f *Form) FaultIs(key, format string, args ...any) {
	is := " is " + fmt.Sprintf(format, args...)
	problem := f.problem(f.value(key), key+is)
	problem.Plain = f.about(f.called(key) + is)
	note(&f.report.Problems, problem)
}

// FaultAt reports a problem at a value's line.
func (f *Form) FaultAt(at scenario.Node, format string, args ...any) {
	note(&f.report.Problems, f.problem(at, fmt.Sprintf(format, args...)))
}

// Warn reports something legal that is probably not meant.
func (f *Form) Warn(key, format string, args ...any) {
	note(&f.report.Warnings, f.problem(f.value(key), fmt.Sprintf(format, args...)))
}

func note(problems *scenario.Problems, problem scenario.Problem) {
	if len(*problems) < mostProblems {
		*problems = append(*problems, problem)
	}
}

func (f *Form) problem(at scenario.Node, cause string) scenario.Problem {
	if at.Line == 0 {
		at = f.Node
	}
	return scenario.Problem{File: at.File, Line: at.Line, Cause: f.about(cause)}
}

// about begins a cause with the name of the table.
func (f *Form) about(cause string) string {
	if f.What == "" {
		return cause
	}
	return f.What + ": " + cause
}

func (f *Form) called(key string) string { return cmp.Or(f.labelOf(key).text, key) }
