package tactics

import (
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/shape"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/guard"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/parse"
	"knockback/rules/internal/table/space"
)

// diveFrom takes out of an area whoever has the most to gain by that.
func (t tactician) diveFrom(attack *syntax.Command, may func(*table.Counter) bool) (best command.Command, found bool) {
	const forEndingProne = 0.3
	c := t.Who(attack)
	aim, err := parse.Aim(t.Table, c.Counter, attack.Args[1])
	b := new(fight.Blow)
	if err != nil || aim.Step != nil || !t.coming(b, attack, aim) {
		return best, false
	}
	cover, hit, most := shape.ZoneOf(t.Fight, c, b), blow.ChanceToHit(t.Fight, c, b), 0.0
	for _, target := range t.Present {
		if !may(target.Counter) || !t.wary(c, target) || t.Aloft(target.Counter) || !cover.Catches(target) {
			continue
		}
		stakes, price := t.stakes(b, target)
		to, chance := t.shelter(target, cover)
		gain := hit*chance*stakes - price - forEndingProne
		if dive := target.Does(command.Abort(command.Dive), command.OnlyCell(to)); gain > most && t.allows(dive) {
			best, most = table.Advice(dive, "dives for cover, as the blast could be the end"), gain
		}
	}
	return best, most > 0
}

// shelter finds the nearest firm ground outside an area, and the chance of diving there.
func (t tactician) shelter(c *fight.Character, cover shape.Zone) (to grid.Cell, chance float64) {
	_, half := pace.Rate(t.Fight, c, pace.UsualMode(t.Fight, c), pace.Pace{})
	// No roll would take anyone much further.
	const furthest = 6
	for _, cell := range t.Board.Grid.Within(c.At, min(half, furthest)) {
		p := board.Place{Cell: cell, Altitude: c.Altitude}
		made := dice.Under(guard.ToDive(c, t.Board.Grid.Distance(c.At, cell)).Total())
		if made > chance && !cover.Holds(p) && space.Free(t.Table, p, c.Counter) && t.HardGround(c, p) && !t.Board.Walled(c.Place(), p) {
			to, chance = cell, made
		}
	}
	return to, chance
}
