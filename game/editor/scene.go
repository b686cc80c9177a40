package editor

import (
	"slices"

	"knockback/rules"
	"knockback/rules/scenario"
)

// Scene gives the form for the scenario's name and briefing, its goals, timers and the like.
func (e *Editor) Scene() *Form {
	written, battle := e.scenario(), e.game.Battle()
	bulk := []string{"wall", "floor", "stairs", "terrain", "character", "pen", "label"}
	top := written
	for _, key := range bulk {
		top = top.Without(key)
	}
	f := e.newForm("Story and goals", top, func(edited scenario.Node) (rules.Step, error) {
		for _, key := range bulk {
			edited = withItems(edited, key, items(written, key))
		}
		return battle.Revise(edited)
	})
	f.adjust = func(before, after scenario.Node) scenario.Node {
		walls := slices.Concat(items(written, "wall"), items(written, "floor")) // One of them may have an object's name.
		return followingObjects(withItems(before, "wall", walls), withItems(after, "wall", walls)).Without("wall")
	}
	f.hidden = append([]string{"format", "rules", "seed", "map"}, bulk...)
	return f
}
