package main

import (
	"knockback/game"
	"knockback/rules"
)

// queryFlags are those of a command that asks about one moment of a battle.
type queryFlags struct {
	Script string `placeholder:"FILE" help:"Play these commands first; - reads standard input."`
	seedFlag
	JSON bool `help:"Print one JSON object."`
}

// battle gives the moment that is asked about.
func (q queryFlags) battle(t *terminal, nameOrPath string) (*rules.Battle, error) {
	g, stop, err := t.play(nameOrPath, q.Script, q.Seed)
	switch {
	case err != nil:
		return nil, err
	case stop == nil:
		return g.Battle(), nil
	case q.JSON:
		t.out.json(outcomeOf(stop))
	}
	return nil, stopped(q.Script, stop)
}

// refuse reports that the rules do not allow what was asked.
func (q queryFlags) refuse(t *terminal, why *rules.Refusal) error {
	if q.JSON {
		t.out.json(outcomeOf(&game.Stop{Refusal: *why}))
	}
	return refusal{why}
}
