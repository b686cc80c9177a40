package form

import (
	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/rules"
	"knockback/rules/scenario"
)

// Story gives the form for the scenario's name and briefing, its goals, timers and the like.
func Story(sc *scene.Scene) *Form {
	written, battle := sc.Written(), sc.Battle()
	// These are changed on the map.
	bulk := []string{"wall", "floor", "stairs", "terrain", "object", "character", "pen", "label"}
	top := written
	for _, key := range bulk {
		top = top.Without(key)
	}
	f := newForm(sc, "Story and goals", top, func(edited scenario.Node) (rules.Step, error) {
		for _, key := range bulk {
			edited = node.WithItems(edited, key, node.Items(written, key))
		}
		return battle.Revise(edited)
	})
	f.hidden = append([]string{"format", "rules", "seed", "map"}, bulk...)
	return f
}
