package table

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/syntax"
	"knockback/rules/scenario"
)

func (t *Table) readTraits(keys *form.Form, kind board.Kind) board.Traits {
	traits := board.Traits{
		Dice:     ReadDice(keys, "dice"),
		Normal:   keys.Choice("damage", "killing", "killing", "normal") == "normal",
		Physical: keys.Choice("defense", "ed", "ed", "pd") == "pd",
		Effect:   scenario.Fold(keys.Text("effect", "")),
		Sight:    keys.Cells("sight", 0),
	}
	for _, effect := range keys.Texts("blocks") {
		traits.Blocks = append(traits.Blocks, scenario.Fold(effect))
	}
	boosts := keys.Table("boosts")
	for _, effect := range boosts.Keys() {
		traits.Boosts = append(traits.Boosts, board.Amount{Of: effect, By: boosts.Int(effect, 0, -100, 100)})
	}
	if push := keys.Text("push", ""); push != "" {
		var err error
		traits.Push, err = syntax.ReadSteps(strings.ReplaceAll(push, " ", ""))
		alien := func(h grid.Heading) bool { return !slices.Contains(t.Board.Grid.Headings(), h) || h != traits.Push[0] }
		if err != nil || len(traits.Push) > form.LongestDistance || slices.ContainsFunc(traits.Push, alien) {
			keys.Wrong("push", `a number of cells and one of this grid's headings, like "2S"`)
			traits.Push = nil
		}
	}
	if people := keys.Int("people", 1, 1, 1000); kind == board.Crowd {
		traits.People = people
	}
	return traits
}

// traitHelp describes a patch's traits for its tooltip.
func (t *Table) traitHelp(p *board.Patch) (help []string) {
	say := func(applies bool, format string, args ...any) {
		if applies {
			help = append(help, fmt.Sprintf(format, args...))
		}
	}
	say(p.Kind == board.Pit, "It is %s deep.", t.Length(p.Depth))
	say(p.People > 0, "People in each cell: %d.", p.People)
	say(p.Dice.Halves > 0, "It does %s of %s damage each phase.", p.Dice, map[bool]string{true: "normal", false: "killing"}[p.Normal])
	say(len(p.Blocks) > 0, "No %s attack goes into, out of or through it.", form.Listed(p.Blocks, "or"))
	for _, boost := range p.Boosts {
		say(true, "%+d damage classes to %s attacks.", boost.By, boost.Of)
	}
	say(p.Sight > 0, "Sight reaches %s.", t.Length(p.Sight))
	if len(p.Push) > 0 {
		say(true, "It pushes %s %s each phase.", t.Length(len(p.Push)), p.Push[0])
	}
	return help
}
