package check

import (
	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
)

// SearchRule says what a search does.
const SearchRule = "One Perception roll, for half a phase, and ends it. " +
	"It reveals each hidden enemy in sight for whom it is good enough, with their range, size and the dark."

// Search rolls once, whether or not anyone is there, so that a failure gives nothing away.
func Search(f *fight.Fight, c *fight.Character) {
	roll := f.Cup.Total(c.Ask(dice.PlainRoll, "to search"), ThreeDice)
	f.Note(event.Stance, c, "%s looks round, and rolls %d on Perception.", c, roll.Total).Public().WithRule()
	f.Because(SearchRule)
	sight.Spy(f.Table, c.Counter, func(other *table.Counter) bool {
		return !c.Blind() && dice.Succeeds(roll.Total, ToNotice(f, c, other.Place(), f.Of(other).Size, false).Total())
	})
}
