package hero

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/script"
)

func (f *Fight) recover(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := f.checkReady(c); err != nil {
		return err
	}
	if f.breathless(c) {
		return refuse.Cannot("%s is holding their breath, and cannot take a Recovery.", c.Name)
	}
	if err := f.checkTime(c, halvesInPhase, "A Recovery"); err != nil {
		return err
	}
	c.Become(table.Recovering)
	f.acts(c)
	f.takeRecovery(c, true)
	f.finishPhase(c)
	return nil
}

// takeRecovery adds REC to STUN and END, for anyone who can breathe.
func (f *Fight) takeRecovery(c *Character, chosen bool) {
	if f.breathless(c) || c.Is(table.Dead) || c.Minion && c.Is(table.Unconscious) {
		return
	}
	stun, end := max(0, min(c.REC, c.FullStun-c.Stun)), max(0, min(c.REC, c.FullEnd-c.End))
	c.Stun, c.End, c.EndShort = c.Stun+stun, c.End+end, 0
	line := f.Tell(func() event.Event {
		e := event.Event{
			Type: event.Recovered, Who: c.Name, Text: recovered(c, stun, end), Minor: !chosen && stun == 0,
			Rule: fmt.Sprintf("A Recovery adds REC, here %d, to STUN and to END, up to their maximums. Everyone takes one after segment 12.", c.REC),
			Fields: story.Fields(struct {
				Stun int `json:"stun"`
				END  int `json:"end"`
			}{stun, end}),
		}
		if stun > 0 {
			e.Cues = []event.Cue{{Motion: event.Heal, Who: c.Name, Label: fmt.Sprintf("+%d STUN", stun)}}
		}
		return e
	}, c).Private()
	if chosen {
		line.PublicAs("%s takes a Recovery.", c)
	}
	f.wake(c)
}

// wake brings round someone whose STUN has risen above 0.
func (f *Fight) wake(c *Character) {
	if !c.Is(table.Unconscious) || c.Stun <= 0 || c.Is(table.Dead) || c.Minion {
		return
	}
	if f.Recovery.WakingENDIsStun {
		c.End, c.EndShort = min(c.Stun, c.FullEnd), 0
	}
	c.Cease(table.Unconscious)
	f.Announce(c, "Awake", "%s comes round, still prone.", c).Public()
}

func recovered(c *Character, stun, end int) string {
	switch {
	case stun == 0 && end == 0:
		return c.Name + " has nothing to recover."
	case stun == 0:
		return fmt.Sprintf("%s recovers %d END.", c.Name, end)
	case end == 0:
		return fmt.Sprintf("%s recovers %d STUN.", c.Name, stun)
	}
	return fmt.Sprintf("%s recovers %d STUN and %d END.", c.Name, stun, end)
}

// afterSegment12 gives the free Recovery; then the dying bleed and fire spreads.
func (f *Fight) afterSegment12() {
	f.Note(event.Turn, nil, "Turn %d ends, with a free Recovery for all who can take one.", f.Turn).Public()
	for _, c := range f.those(func(c *Character) bool { return c.Is(table.Flying) }) {
		f.dropIfFelled(c)
	}
	for _, c := range f.Present {
		if c.Stun >= f.Recovery.EachTurnTo || c.Stun >= f.Recovery.SlowlyTo && f.Turn%f.Recovery.SlowTurns == 0 {
			f.takeRecovery(c, false)
		}
	}
	for _, c := range f.Present {
		if c.Is(table.Dying) {
			c.Body--
			f.Note(event.Bled, c, "%s is dying, and drops to %d BODY.", c, c.Body).Private()
			f.Because(f.Explain("dying"))
			f.bleed(c)
		}
	}
	for _, c := range f.Present {
		f.regenerate(c)
	}
	for _, c := range f.those(func(c *Character) bool { return len(c.Effects) > 0 }) {
		f.expire(c, "turn")
	}
	script.SpreadFire(f.Table)
}

func (f *Fight) regenerate(c *Character) {
	healed := min(c.Regeneration, c.FullBody-c.Body)
	if healed <= 0 || c.Is(table.Dead) {
		return
	}
	if c.Body += healed; c.Body > f.Damage.DyingAt {
		c.Cease(table.Dying)
	}
	f.Note(event.Healed, c, "%s regenerates %d BODY.", c, healed).Private()
	f.Cue(event.Cue{Motion: event.Heal, Who: c.Name, Label: fmt.Sprintf("+%d BODY", healed)})
}

func (f *Fight) stabilize(cmd *syntax.Command) error {
	c, patient := f.who(cmd), f.of(f.Named(cmd.Args[1].Text))
	switch err := f.checkReady(c); {
	case err != nil:
		return err
	case !patient.Is(table.Dying):
		return refuse.Cannot("%s is not dying.", patient.Name)
	case patient == c:
		return refuse.Cannot("%s needs someone else's first aid.", c.Name)
	}
	if err := f.takeHalf(c, "First aid"); err != nil {
		return err
	}
	var far error
	if !f.Board.Adjacent(c.Place(), patient.Place()) {
		far = refuse.OutOfReach("%s must be next to %s to give first aid.", c.Name, patient.Name)
	}
	if err := f.Unless(far); err != nil {
		return err
	}
	needs := characteristicRoll(c.INT, "INT").Plus(min(0, patient.Body)/2, "BODY below 0")
	if f.roll(c, test{name: dice.PlainRoll, kind: "int", purpose: "to stabilize " + patient.Name, needs: needs, other: patient.Counter}) {
		patient.Cease(table.Dying)
		f.Announce(patient, "Stable", "%s is no longer dying.", patient).Public()
	}
	return nil
}
