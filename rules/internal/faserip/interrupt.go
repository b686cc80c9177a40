package faserip

import (
	"slices"

	"knockback/rules/internal/table"
)

// A pause is where the round stood when the GM gave someone an action on top of their own.
type pause struct {
	// Actor had begun an action, unless it is Nobody.
	Actor int `json:"actor"`
	// Guest was given one, and Done says that their own was spent by then.
	Guest int  `json:"guest"`
	Done  bool `json:"done"`
}

// begun reports whether a character's action is under way, or waits for one that the GM has given.
func (f *Fight) begun(c *Character) bool {
	return f.timing.Actor == c.ID || slices.ContainsFunc(f.Paused, func(p pause) bool { return p.Actor == c.ID })
}

// pauseFor sets the running action aside for someone else's. Whoever is acting just starts afresh.
func (f *Fight) pauseFor(guest *Character) {
	if f.timing.Actor != guest.ID {
		f.Paused = append(slices.Clip(f.Paused), pause{Actor: f.timing.Actor, Guest: guest.ID, Done: guest.Done})
	}
	f.timing.Actor = table.Nobody
}

// dropActions finishes every action that has begun.
func (f *Fight) dropActions() {
	for _, c := range f.All {
		if f.begun(c) {
			f.finish(c)
		}
	}
	f.Paused = nil
}

// resume finishes an action that cannot go on, and goes back to any that was paused.
func (f *Fight) resume() {
	for {
		if id := f.timing.Actor; id != table.Nobody && !f.All[id].able() {
			f.finish(f.All[id])
		}
		last := len(f.Paused) - 1
		if f.timing.Actor != table.Nobody || last < 0 {
			return
		}
		back := f.Paused[last]
		guest := f.All[back.Guest]
		guest.restart()
		guest.Done = back.Done
		f.timing.Actor, f.Paused = back.Actor, append([]pause(nil), f.Paused[:last]...)
		f.Phases++
	}
}

// cutIn carries out a command that the GM allows out of turn. It spends nobody's action.
func (f *Fight) cutIn(c *Character, do func() error) error {
	actor, done := f.timing.Actor, c.Done
	c.Done = false
	err := do()
	// An unfinished path is kept, as a charge may follow.
	c.Aside = true
	if c.Done {
		c.restart()
	}
	f.timing.Actor, c.Done = actor, done
	return err
}
