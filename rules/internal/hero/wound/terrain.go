package wound

import (
	"cmp"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
)

// SufferTerrain hurts someone who starts a phase in fire or some other hazard, or enters it, once a phase.
func SufferTerrain(f *fight.Fight, c *fight.Character, body board.Footprint) {
	if c.Phase.Burnt || c.Is(table.Dead) || !f.Board.Has(board.Harmful) {
		return
	}
	var hazards []*board.Patch
	if f.Board.TerrainOf(body)&board.Fire != 0 {
		hazards = append(hazards, f.Board.PatchAt(body, board.Fire))
	}
	for _, patch := range f.Board.Traited(body) {
		if patch.Kind != board.Fire && patch.Dice.Halves > 0 && (patch.Kind != 0 || f.Board.Supports(body)) {
			hazards = append(hazards, patch)
		}
	}
	for _, patch := range hazards {
		h := damage.Harm{
			Source: damage.FromTerrain, Terrain: cmp.Or(strings.ToLower(patch.Label), patch.Kind.String(), "terrain"),
			Dice: cmp.Or(patch.Dice, dice.Whole(f.Damage.FireDice)), Effect: cmp.Or(patch.Effect, patch.Kind.String()),
			Killing: !patch.Normal, Energy: !patch.Physical,
		}
		c.Phase.Burnt = true
		// Those whom a hazard was never going to hurt are spared the log's reminders.
		if patch.Kind == board.Fire || !c.Defender().Ignores(&h) {
			Hurt(f, c, f.RollHarm(c.Counter, dice.ImpactRoll, h))
		}
	}
}

// HoldBreath is the price of a phase without air in which no END was spent.
func HoldBreath(f *fight.Fight, c *fight.Character) {
	switch {
	case !f.Breathless(c) || c.Is(table.Dead) || c.Automaton:
	case c.End > 0:
		c.End--
		f.Note(event.Breath, c, "%s loses 1 END for want of air.", c).Private()
		f.Because(f.Explain("breathless"))
	case c.Stun > 0:
		Hurt(f, c, damage.Harm{Source: damage.FromBreath, Stun: 1, Direct: true})
	default:
		Hurt(f, c, damage.Harm{Source: damage.FromBreath, Body: 1, Direct: true})
	}
}
