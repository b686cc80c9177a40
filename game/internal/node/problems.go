package node

import (
	"errors"
	"slices"

	"knockback/rules/scenario"
)

// ProblemsIn gives any error as the problems of a file. Nil has none.
func ProblemsIn(err error) scenario.Problems {
	if problems, ok := errors.AsType[scenario.Problems](err); ok || err == nil {
		return problems
	}
	if problem, ok := errors.AsType[scenario.Problem](err); ok {
		return scenario.Problems{problem}
	}
	return scenario.Problems{{Cause: err.Error()}}
}

// ByLine puts problems in the order of their file.
func ByLine(problems scenario.Problems) scenario.Problems {
	return slices.SortedStableFunc(slices.Values(problems), func(a, b scenario.Problem) int { return a.Line - b.Line })
}
