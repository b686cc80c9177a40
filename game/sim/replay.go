package sim

import (
	"context"
	"errors"
	"fmt"

	"knockback/game"
	"knockback/rules/command"
)

// Typical plays again a battle of median length among those that a side won, or
// with no side among the draws. The game stands at its opening, with every command to redo.
func (r *Run) Typical(variant int, winner string, pictures map[string][]byte) (*game.Game, error) {
	return r.TypicalUntil(context.Background(), variant, winner, pictures)
}

// TypicalUntil is Typical, but gives up if it is cancelled.
func (r *Run) TypicalUntil(
	ctx context.Context, variant int, winner string, pictures map[string][]byte,
) (g *game.Game, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("The battle stopped because of a fault in the program, not in your files: %v", cause)
		}
	}()
	r.mutex.Lock()
	v := r.variants[variant]
	typical, found := v.tally.endings[winner][median(v.tally.lengths(winner))]
	r.mutex.Unlock()
	if !found {
		return nil, errors.New("No battle has ended that way.")
	}
	var commands []string
	_, err = v.simulator.Watch(typical.seed, r.plan.Turns, func(_ int, given command.Command) bool {
		given.Reason = ""
		commands = append(commands, given.String())
		return ctx.Err() == nil
	})
	if err != nil {
		return nil, err
	}
	g, err = game.New(v.simulator.Opening(typical.seed), pictures)
	if err != nil {
		return nil, err
	}
	return g, g.RehearseUntil(ctx, commands)
}
