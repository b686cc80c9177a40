package sheet

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/scenario"
)

// A Power adds to the sheet while it is on.
type Power struct {
	Name string         `json:"name"`
	END  int            `json:"end,omitempty"`
	Adds []board.Amount `json:"adds,omitempty"`
	// Grants are keys of Sheet.Switches.
	Grants   []string `json:"grants,omitempty"`
	Breathes []string `json:"breathes,omitempty"`
	Safe     []string `json:"safe,omitempty"`
	Immune   []string `json:"immune,omitempty"`
	// Shield names the attack that strikes whoever lays hands on its owner.
	Shield string `json:"shield,omitempty"`
	// Absorbs is the defence whose attacks aid its stats, by at most Most points each.
	Absorbs Defence `json:"absorbs,omitempty"`
	Most    int     `json:"most,omitempty"`
	Adjusts
	Limits
	Slot
}

// Adjusts says what a drain, an aid or an absorption moves, and how slowly that fades.
type Adjusts struct {
	// Stats are keys of Sheet.Figures, or the names of attacks.
	Stats     []string `json:"stats,omitempty"`
	FadeTurns int      `json:"fade_turns,omitempty"`
}

// ReadAdjusts reads stat and fade_turns.
func ReadAdjusts(keys *form.Form) Adjusts {
	a := Adjusts{FadeTurns: keys.Int("fade_turns", 1, 1, Largest)}
	for _, word := range keys.Texts("stat") {
		stat, known := form.Match(word, FigureKeys)
		near := form.Nearest(word, FigureKeys)
		if !known && !strings.Contains(word, " ") && strings.HasPrefix(scenario.Fold(word), near) {
			keys.Warn("stat", "stat has %q, which is taken for the name of an attack; the figure is %s", word, near)
		}
		stat = cmp.Or(stat, word)
		if !slices.Contains(a.Stats, stat) {
			a.Stats = append(a.Stats, stat)
		}
	}
	return a
}

// Fails reports whether the power goes off when its owner is Stunned or knocked out.
func (p *Power) Fails() bool { return p.END > 0 && !p.ENDOnce }

// Called reports whether a name is the power's own, or its group's.
func (p *Power) Called(name string) bool {
	return strings.EqualFold(p.Name, name) || p.Group != "" && strings.EqualFold(p.Group, name)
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
