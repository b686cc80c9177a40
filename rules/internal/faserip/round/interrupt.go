package round

import (
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/table"
)

// DropActions finishes every action that has begun.
func DropActions(f *fight.Fight) {
	for _, c := range f.All {
		if f.Begun(c) {
			f.Finish(c)
		}
	}
	f.Paused = nil
}

// resume finishes an action that cannot go on, and goes back to any that was paused.
func resume(f *fight.Fight) {
	for {
		if id := f.Acting; id != table.Nobody && !f.All[id].Able() {
			f.Finish(f.All[id])
		}
		last := len(f.Paused) - 1
		if f.Acting != table.Nobody || last < 0 {
			return
		}
		back := f.Paused[last]
		guest := f.All[back.Guest]
		guest.Restart()
		guest.Done = back.Done
		f.Acting, f.Paused = back.Actor, append([]fight.Pause(nil), f.Paused[:last]...)
		f.Phases++
	}
}

// CutIn carries out a command that the GM allows out of turn. It spends nobody's action.
func CutIn(f *fight.Fight, c *fight.Character, do func() error) error {
	actor, done := f.Acting, c.Done
	c.Done = false
	err := do()
	// An unfinished path is kept, as a charge may follow.
	c.Aside = true
	if c.Done {
		c.Restart()
	}
	f.Acting, c.Done = actor, done
	return err
}
