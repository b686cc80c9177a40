package source

import (
	"errors"
	"slices"

	"knockback/game/internal/node"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/scenario"
)

// Load reads a scenario file or a built-in, with its pictures. An error is a scenario.Problems.
func Load(nameOrPath string) (scenario.Node, map[string][]byte, error) {
	return Complete(maps.Load(nameOrPath))
}

// Complete is the rest of Load, given what maps.Load gave.
func Complete(written scenario.Node, err error) (scenario.Node, map[string][]byte, error) {
	if err != nil {
		return written, nil, withOtherProblems(err, written)
	}
	pictures, err := maps.Pictures(written, written.File)
	if err != nil {
		return written, nil, withOtherProblems(err, written)
	}
	return written, pictures, nil
}

// withOtherProblems adds what the rules find in a scenario that could be read
// in spite of its slips, so that all can be mended in one go.
func withOtherProblems(err error, written scenario.Node) error {
	slips, ok := errors.AsType[scenario.Problems](err)
	if !ok || written.Kind != scenario.Table {
		return err
	}
	_, err = rules.Open(written)
	return node.ByLine(slices.Concat(slips, node.ProblemsIn(err)))
}

// Seeded gives a scenario a seed, unless it has its own.
func Seeded(s scenario.Node, seed int64) scenario.Node {
	if _, has := s.Get("seed"); has {
		return s
	}
	return s.With("seed", scenario.NewNumber(seed))
}
