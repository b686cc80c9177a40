package faserip

import (
	"cmp"

	"knockback/rules/event"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
)

// declareSecond reads also=, which makes the same attack again.
func (f *Fight) declareSecond(b *blow, cmd *syntax.Command) error {
	also, twice := cmd.Key("also")
	if !twice {
		return nil
	}
	if b.Kind == charge {
		return refuse.Cannot("A charge is one attack, and leaves no room for a second.")
	}
	second := *b
	b.second = &second
	return f.aim(b.second, also)
}

// twiceFeat is the Fighting FEAT that two attacks need.
func (f *Fight) twiceFeat(c *Character) feat {
	needs := yellow - color(cmp.Compare(f.rung(c.Fighting), f.rung(f.TwoAttacks.Intensity)))
	ft := feat{name: "check", kind: "fighting", purpose: "to attack twice", results: plainResults}
	for lower := range needs {
		ft.results[lower] = failure
	}
	return f.deed(c, "fighting", ft)
}

// secondOf is the second attack, if the FEAT succeeds. Karma goes to the first that is rolled.
func (f *Fight) secondOf(b *blow) *blow {
	second := *b.second
	second.haste = f.TwoAttacks.Success
	if b.target != nil && !b.certain() {
		second.karma = 0
	}
	return &second
}

func (f *Fight) attackTwice(b *blow) {
	c, ft := b.by, f.twiceFeat(b.by)
	if ft.results[f.attempt(c, ft)] == failure {
		b.haste = f.TwoAttacks.Failure
		f.deliver(b)
		return
	}
	second := f.secondOf(b)
	b.haste = second.haste
	f.deliver(b)
	f.loosen()
	second.follow()
	if refuse.First(f.checkWindows(second), f.checkReach(second), f.checkSight(second)) != nil {
		f.Note(event.Lost, c, "%s is out of reach now, and the second attack is lost.", second.target).Public()
		return
	}
	f.deliver(second)
}
