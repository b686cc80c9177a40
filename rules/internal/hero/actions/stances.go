package actions

import (
	"fmt"
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/movement"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/offer"
	"knockback/rules/view"
)

// offerStances offers what steadies a character: bracing, and digging in against each side that has an enemy.
func offerStances(f *fight.Fight, c *fight.Character, offerIf func(bool, view.Action)) {
	offerIf(shoots(c), view.Action{
		ID: "brace", Label: "Brace", Detail: "½ DCV", Order: c.Does("brace"), Help: f.Explain("braced") + " Takes no time.",
	})
	cells, faced := c.STR/movement.STRPerCell, map[grid.Heading]bool{}
	for _, enemy := range f.Present {
		if cells == 0 || !c.Opposes(enemy.Counter) || enemy.Is(table.Unconscious) || enemy.At == c.At {
			continue
		}
		toward, _ := f.Board.Grid.Toward(c.At, enemy.At)
		offerIf(!faced[toward], view.Action{
			ID: fmt.Sprint("dig in ", toward), Label: fmt.Sprintf("Dig in, facing %s", toward),
			Detail: fmt.Sprintf("%s · %d END", f.Length(cells), f.StrengthEND(c, cells*movement.STRPerCell)),
			Order:  c.Does("resist", command.Number(cells)).With("by", command.Word("str")).With("toward", command.Word(toward.String())),
			Help:   "Half a phase: STR holds against knockback from that side, until the next phase.",
		})
		faced[toward] = true
	}
}

func shoots(c *fight.Character) bool {
	return slices.ContainsFunc(c.Attacks, func(a sheet.Attack) bool { return a.Ranged && !effect.Of(&a).Guards })
}

func setting(f *fight.Fight, c *fight.Character) []view.Action {
	if !shoots(c) {
		return nil
	}
	return []view.Action{offer.Judged(view.Action{
		ID: "set", Label: "Set", Detail: "+1 OCV", Help: "Spend the phase taking aim. " + f.Explain("set"),
		Group: view.Others, Aim: view.AtCharacter, Order: c.Does("set"),
	}, phase.CheckTime(f, c, fight.HalvesInPhase, "Setting"))}
}
