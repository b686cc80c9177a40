package fight

import (
	"slices"

	"knockback/rules/internal/table"
)

// Timing is where the round stands.
type Timing struct {
	Round int `json:"round"`
	// Order is the sides by initiative, and is empty while that is pending. Finished counts those that have acted.
	Order    []string `json:"order"`
	Finished int      `json:"finished"`
	// Acting is the ID of whoever has begun an action.
	Acting int `json:"actor"`
	// Paused lists the actions to go back to when those that the GM has given are over, the latest last.
	Paused []Pause `json:"paused"`
}

// A Pause is where the round stood when the GM gave someone an action on top of their own.
type Pause struct {
	// Actor had begun an action, unless it is Nobody.
	Actor int `json:"actor"`
	// Guest was given one, and Done says that their own was spent by then.
	Guest int  `json:"guest"`
	Done  bool `json:"done"`
}

// Pending reports whether initiative has yet to be rolled.
func (t *Timing) Pending() bool { return len(t.Order) == 0 }

// Active names the side that is acting. None is before initiative, nor at a win that comes as the round ends.
func (f *Fight) Active() string {
	switch {
	case f.Acting != table.Nobody:
		return f.All[f.Acting].Side
	case f.Finished >= len(f.Order):
		return ""
	}
	return f.Order[f.Finished]
}

// Ready reports whether a character may act now.
func (f *Fight) Ready(c *Character) bool {
	if f.FreePlay {
		return !c.Is(table.Unconscious)
	}
	if f.Acting != table.Nobody {
		return f.Acting == c.ID
	}
	return c.Side == f.Active() && !c.Done && c.Able() && !c.Is(table.Withdrawn)
}

// Begun reports whether a character's action is under way, or waits for one that the GM has given.
func (f *Fight) Begun(c *Character) bool {
	return f.Acting == c.ID || slices.ContainsFunc(f.Paused, func(p Pause) bool { return p.Actor == c.ID })
}

// Finish spends a character's action.
func (f *Fight) Finish(c *Character) {
	c.Done = true
	if f.Acting == c.ID {
		f.Acting = table.Nobody
	}
}

// PauseFor sets the running action aside for someone else's. Whoever is acting just starts afresh.
func (f *Fight) PauseFor(guest *Character) {
	if f.Acting != guest.ID {
		f.Paused = append(slices.Clip(f.Paused), Pause{Actor: f.Acting, Guest: guest.ID, Done: guest.Done})
	}
	f.Acting = table.Nobody
}

// WithLateSides adds to an order the sides that have arrived since initiative, which act last.
func (f *Fight) WithLateSides(order []string) []string {
	for _, side := range f.Sides() {
		if !slices.Contains(order, side) {
			order = append(slices.Clip(order), side)
		}
	}
	return order
}
