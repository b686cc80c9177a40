package game

import (
	"maps"

	"knockback/rules/scenario"
)

// Scene is the battle after so many commands as a scenario, with its pictures: at 0
// as it was written, and later with everything where it then is and everyone fresh.
func (g *Game) Scene(position int) (scenario.Node, map[string][]byte) {
	if position == 0 {
		return g.scenario, maps.Clone(g.pictures)
	}
	b := g.Line()[position].Battle
	return b.Scenario(b.Table().Map.Grid), maps.Clone(g.pictures)
}

// Rehearse gives commands that bots have given, noting their reasons, and goes back to the opening.
func (g *Game) Rehearse(commands []string) error {
	for _, line := range commands {
		step, err := g.Battle().Do(line)
		if err != nil {
			return err
		}
		if advice, _ := g.Battle().Suggest(step.Who); advice.Command == line {
			step.Command = withReason(line, advice.Reason)
		}
		if err := g.Commit(step); err != nil {
			return err
		}
	}
	g.Seek(0)
	return nil
}
