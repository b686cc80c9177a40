package fight

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
)

// A memo keeps a few answers that a bot asks for again and again. Each is lost when another takes its slot.
type memo struct {
	profiles [64]profileMemo
	covers   [8]coverMemo
}

// A plainHit is normal dice with nothing special about them, on someone conscious.
type plainHit struct {
	on     *sheet.Sheet
	dice   dice.Dice
	energy bool
}

type profileMemo struct {
	plainHit
	profile *damage.Profile
}

type coverMemo struct {
	board           *board.Board
	from, to        board.Place
	hidden, corners int
}

func (f *Fight) remembered() *memo {
	if f.memo == nil {
		f.memo = new(memo)
	}
	return f.memo
}

// Profile is what a harm does to someone, on a hit.
func (f *Fight) Profile(c *Character, h damage.Harm) *damage.Profile {
	if !h.Ordinary() || c.Is(table.Unconscious|table.Desolid) || c.Aboard() {
		return f.Profiles.Of(f.Edition, c.Defender(), h)
	}
	hit, slots := plainHit{c.Sheet, h.Dice, h.Energy}, &f.remembered().profiles
	slot := &slots[(7*c.ID+h.Dice.Halves/2)%len(slots)]
	if slot.plainHit != hit {
		*slot = profileMemo{hit, f.Profiles.Of(f.Edition, c.Defender(), h)}
	}
	return slot.profile
}

// Cover is the board's. Only a simulated battle, which is played in place, would ask twice.
func (f *Fight) Cover(from, to board.Place) (hidden, corners int) {
	if !f.Quiet || f.Trying() {
		return f.Board.Cover(from, to)
	}
	slots := &f.remembered().covers
	slot := &slots[uint(from.Cell.Column+from.Cell.Row+to.Cell.Row)%uint(len(slots))]
	if slot.board != f.Board || slot.from != from || slot.to != to {
		slot.board, slot.from, slot.to = f.Board, from, to
		slot.hidden, slot.corners = f.Board.Cover(from, to)
	}
	return slot.hidden, slot.corners
}
