package form

import (
	"slices"

	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/rules"
	"knockback/rules/scenario"
)

// Story gives the form for the scenario's name and briefing, its goals, timers and the like.
func Story(sc *scene.Scene) *Form {
	written, battle := sc.Written(), sc.Battle()
	bulk := []string{"wall", "floor", "stairs", "terrain", "character", "pen", "label"}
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
	f.adjust = func(before, after scenario.Node) scenario.Node {
		// A wall or a floor may have an object's name.
		walls := slices.Concat(node.Items(written, "wall"), node.Items(written, "floor"))
		before, after = node.WithItems(before, "wall", walls), node.WithItems(after, "wall", walls)
		return scene.FollowingObjects(before, after).Without("wall")
	}
	f.hidden = append([]string{"format", "rules", "seed", "map"}, bulk...)
	return f
}
