package sheet

import (
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
)

// A Power adds to the sheet while it is on.
type Power struct {
	Name string         `json:"name"`
	END  int            `json:"end,omitempty"`
	Adds []board.Amount `json:"adds,omitempty"`
	Slot
}

// A Slot is a share of a multipower's reserve.
type Slot struct {
	Pool   string `json:"pool,omitempty"`
	Points int    `json:"points,omitempty"`
}

// ReadSlot reads which pool a power or an attack draws on, and for how many points.
func (s *Sheet) ReadSlot(keys *form.Form, usualPoints int) Slot {
	var names []string
	for _, pool := range s.Pools {
		names = append(names, pool.Of)
	}
	slot := Slot{Pool: keys.Choice("pool", "", names...), Points: keys.Int("points", usualPoints, 0, Largest)}
	if slot.Pool == "" {
		return Slot{}
	}
	return slot
}

// CheckPool refuses a slot that would overdraw its reserve, beside the powers that are on.
func (s *Sheet) CheckPool(on []string, name string, slot Slot) error {
	i := slices.IndexFunc(s.Pools, func(pool board.Amount) bool { return pool.Of == slot.Pool })
	if i < 0 {
		return nil
	}
	free, users := s.Pools[i].By, []string(nil)
	for _, p := range s.Powers {
		if p.Pool == slot.Pool && slices.Contains(on, p.Name) {
			free, users = free-p.Points, append(users, p.Name)
		}
	}
	switch {
	case slot.Points <= free:
		return nil
	case len(users) == 0:
		return refuse.Cannot("%s needs %d points of %s, which has only %d.", name, slot.Points, slot.Pool, free)
	}
	return refuse.Cannot("%s needs %d points of %s, and %d are free while %s is on.",
		name, slot.Points, slot.Pool, free, form.Listed(users, "and"))
}
