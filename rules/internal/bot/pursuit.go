package bot

import (
	"cmp"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
)

// closeIn heads for the quarry or the nearest enemy, or for something to throw at one who is out of reach.
func (b *turn) closeIn() (command.Command, bool) {
	enemy := cmp.Or(b.quarry(), b.runaway(), b.Nearest(b.Who))
	if enemy == nil || b.Post != nil {
		return command.Command{}, false
	}
	enemy = cmp.Or(b.VehicleOf(enemy), enemy)
	if b.Board.Touching(b.Body.Footprint(), enemy.Footprint()) {
		return command.Command{}, false
	}
	threat := b.Tactics.Threat(b.Who)
	if advice, fetching := b.fetch(enemy, threat); fetching {
		return advice, true
	}
	if advice, boarding := b.getIn(enemy, threat); boarding {
		return advice, true
	}
	e := b.NextTo(enemy.Footprint(), "closes in on "+enemy.Name)
	if threat.Ranged && b.Who.Path.Cost == 0 && !sight.Sees(b.Table, b.Who, table.AimOn(enemy)) {
		e.Pause = func(p board.Place) bool { return b.Board.Sees(p, enemy.Place()) }
	}
	if !threat.Flies && b.Aloft(enemy) && !b.Board.Storeyed() {
		under := b.Board.Resting(enemy.Footprint())
		if b.Board.Grid.Distance(b.Body.At, under.Cell) <= 1 {
			return command.Command{}, false
		}
		e = b.NextTo(enemy.FootprintAt(under), e.Reason)
	}
	return b.HeadFor(e)
}

// canClose reports whether the character could close in now.
func (b *turn) canClose() bool {
	_, moving := b.closeIn()
	return moving
}

// fallBack moves straight away from the nearest enemy.
func (b *turn) fallBack() (command.Command, bool) {
	if gaits := b.Gaits(); len(gaits) > 0 && b.Who.Path.Cost == 0 && b.Post == nil && b.Nearest(b.Who) != nil {
		to := b.Along(b.Nearest(b.Who).At, -gaits[0].Allowed)
		if move, cost := b.MoveTo(&gaits[0], to); cost > 0 && !b.Unsafe(to) {
			return table.Advice(move, "falls back"), true
		}
	}
	return command.Command{}, false
}
