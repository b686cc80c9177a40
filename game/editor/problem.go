package editor

import (
	"cmp"
	"errors"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/rules/scenario"
)

// plainly words the rules' problems for someone who has no file in front of them.
func plainly(err error) error {
	problems, ok := errors.AsType[scenario.Problems](err)
	if !ok {
		return err
	}
	lines := make([]string, len(problems))
	for i, problem := range problems {
		lines[i] = sentence(problem)
	}
	return errors.New(strings.Join(lines, "\n"))
}

func sentence(problem scenario.Problem) string {
	return strings.TrimSuffix(phrase.Capital(cmp.Or(problem.Plain, problem.Cause)), ".") + "."
}
