package tactics

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
)

func (t tactician) Idle(counter *table.Counter, waits bool) command.Command {
	c := t.Of(counter)
	switch enemy := t.Nearest(counter); {
	case phase.HalvesLeft(t.Fight, c) == 0 || c.Phase.Struck || enemy == nil:
	case t.shouldSet(c, enemy):
		return table.Advice(c.Does("set", command.Name(enemy.Name)), "takes aim at "+enemy.Name)
	case waits && !t.FreePlay && !c.Is(table.Holding):
		return table.Advice(c.Does(command.Hold), "holds, and keeps watch")
	case c.End >= t.Effort.DefenseEND:
		return table.Advice(c.Does(command.Dodge), "has no good attack, and dodges")
	}
	return table.Advice(c.Does(command.End), "has nothing more to do")
}

// shouldSet reports whether a shooter with nothing better to do has the time and the peace to take aim.
func (t tactician) shouldSet(c *fight.Character, enemy *table.Counter) bool {
	return c.SetOn.Target != enemy.Name && phase.HalvesLeft(t.Fight, c) == fight.HalvesInPhase && c.Ordered().Level != table.Easy &&
		t.Threat(c.Counter).Ranged && !t.threatened(c) && sight.Sees(t.Table, c.Counter, table.AimOn(enemy))
}

// threatened reports whether any enemy could shoot at a character, or get to them in one phase.
func (t tactician) threatened(c *fight.Character) bool {
	return slices.ContainsFunc(t.Counters, func(enemy *table.Counter) bool {
		if !enemy.InFight() || !c.Opposes(enemy) {
			return false
		}
		threat := t.Threat(enemy)
		return threat.Ranged || t.Apart(c.Counter, enemy) <= 2*threat.Lunge+1
	})
}

// shouldWait reports whether a brawler does better to let another come, and strike first, than to walk up and be struck.
func (t tactician) shouldWait(c, enemy *fight.Character) bool {
	if t.FreePlay || c.Is(table.Holding) || enemy.Is(table.Holding|table.Stunned|table.Prone) || c.Path.Cost > 0 || len(t.Goals) > 0 {
		return false
	}
	mine, theirs := t.Threat(c.Counter), t.Threat(enemy.Counter)
	far := t.Apart(c.Counter, enemy.Counter)
	return !mine.Ranged && !theirs.Ranged && far > mine.Lunge+1 && far <= min(2*theirs.Lunge, mine.Lunge+theirs.Lunge+1) &&
		t.movesFirst(enemy, c) && t.Nearest(enemy.Counter) == c.Counter && sight.Sees(t.Table, c.Counter, table.AimOn(enemy.Counter))
}

// movesFirst reports whether one character has a phase before the segment of another's next.
func (t tactician) movesFirst(one, other *fight.Character) bool {
	if !one.Done && one.HasPhase(t.Turn, t.Segment) {
		return true
	}
	for moment := t.Moment(); moment < t.Moment()+table.Segments; moment++ {
		turn, segment := moment/table.Segments+1, moment%table.Segments+1
		if other.HasPhase(turn, segment) || one.HasPhase(turn, segment) {
			return !other.HasPhase(turn, segment)
		}
	}
	return false
}
