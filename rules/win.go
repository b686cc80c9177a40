package rules

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/table/fog"
	"knockback/rules/internal/table/parse"
	"knockback/rules/internal/table/play"
)

// AtWin is the moment at which a step from this battle won it, before the clock ran on
// and anyone recovered. If the step cannot be played again just as it went, such as
// one saved under other rules, it is the moment after the step.
func (b *Battle) AtWin(step Step) *Battle {
	t := b.table.Clone()
	cmd, err := parse.Line(t, step.Command)
	if err == nil {
		err = play.Command(t, cmd)
	}
	same := func(a, b event.Event) bool { return a.Text == b.Text }
	if err != nil || t.Won == nil || !slices.EqualFunc(t.Events, step.Events, same) {
		return step.Battle
	}
	won := t.Won.Clone()
	fog.Before(b.table).Look(won)
	return b.next(won)
}
