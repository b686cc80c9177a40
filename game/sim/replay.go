package sim

import (
	"errors"

	"knockback/game"
)

// Typical plays again a battle of median length among those that a side won, or
// with no side among the draws. The game stands at its opening, with every command to redo.
func (r *Run) Typical(variant int, winner string, pictures map[string][]byte) (*game.Game, error) {
	v := r.variants[variant]
	r.mutex.Lock()
	typical, found := v.tally.endings[winner][median(v.tally.lengths(winner))]
	r.mutex.Unlock()
	if !found {
		return nil, errors.New("No battle has ended that way.")
	}
	opening, commands, err := v.simulator.Replay(typical.seed, r.plan.Turns)
	if err != nil {
		return nil, err
	}
	g, err := game.New(opening, pictures)
	if err != nil {
		return nil, err
	}
	return g, g.Rehearse(commands)
}
