// Package show fills in the clock and the characters' cards.
package show

import (
	"cmp"
	"fmt"

	"knockback/rules/command"
	"knockback/rules/internal/faserip/book"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// Clock shows the sides in the order of initiative.
func Clock(f *fight.Fight) view.Clock {
	clock := view.Clock{Turn: "round", Title: fmt.Sprint("Round ", f.Round), Moment: words.Capital(cmp.Or(f.Active(), "end of the round"))}
	sides := f.Order
	if f.Pending() {
		sides, clock.Moment = f.Sides(), "Initiative"
		clock.Idle = fmt.Sprintf("Roll initiative to begin round %d.", f.Round)
		clock.Start = &view.Action{
			ID: "initiative", Label: "Initiative", Help: book.InitiativeRule,
			Group: view.Ends, Order: command.New("initiative", ""),
		}
	}
	sides = f.WithLateSides(sides)
	for i, side := range sides {
		slot := view.Slot{Label: words.Capital(side), Past: i < f.Finished, Now: side == f.Active()}
		for _, c := range f.Present {
			if c.Side != side {
				continue
			}
			slot.Who = append(slot.Who, c.Name)
			switch {
			case f.Ready(c):
				clock.Now = append(clock.Now, c.Name)
			case !f.Pending() && !c.Done && c.Able() && c.InFight():
				clock.Next = append(clock.Next, c.Name)
			}
		}
		if len(slot.Who) > 0 || !f.Screened {
			clock.Slots = append(clock.Slots, slot)
		}
	}
	clock.Next = clock.Next[:min(3, len(clock.Next))]
	return clock
}
