package game

import (
	"maps"
	"reflect"

	"knockback/rules"
	"knockback/rules/scenario"
)

// Scene is the battle as a scenario, with its pictures: as it was written if
// nothing has happened yet, and otherwise with everything where it now is and everyone fresh.
func (g *Game) Scene() (scenario.Node, map[string][]byte) {
	pictures := maps.Clone(g.pictures)
	if steps := g.Steps(); len(steps) == 1 {
		// The editor may have put another opening in its place.
		if written, err := rules.Open(g.scenario); err == nil && reflect.DeepEqual(written.Facts, steps[0].Facts) {
			return g.scenario, pictures
		}
	}
	return g.Battle().Scenario(g.Battle().Table().Map.Grid), pictures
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
