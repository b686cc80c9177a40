// Package recovery gives back STUN, END and BODY.
package recovery

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/script"
)

// Take adds REC to STUN and END, for anyone who can breathe.
func Take(f *fight.Fight, c *fight.Character, chosen bool) {
	if f.Breathless(c) || c.Is(table.Dead) || c.Vehicle || c.Minion && c.Is(table.Unconscious) {
		return
	}
	stun, end := max(0, min(c.REC, c.FullStun-c.Stun)), max(0, min(c.REC, c.FullEnd-c.End))
	c.Stun, c.End, c.EndShort = c.Stun+stun, c.End+end, 0
	line := f.Tell(func() event.Event {
		e := event.Event{
			Type: event.Recovered, Who: c.Name, Text: recovered(c, stun, end), Minor: !chosen && stun == 0,
			Rule: fmt.Sprintf("A Recovery adds REC, here %d, to STUN and to END, up to their maximums. "+
				"Everyone takes one after segment 12.", c.REC),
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
	wound.Wake(f, c)
}

func recovered(c *fight.Character, stun, end int) string {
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

// AfterSegment12 gives the free Recovery; then the dying bleed and fire spreads.
func AfterSegment12(f *fight.Fight) {
	f.Note(event.Turn, nil, "Turn %d ends, with a free Recovery for all who can take one.", f.Turn).Public()
	for _, c := range f.Those(func(c *fight.Character) bool { return c.Is(table.Flying) }) {
		wound.DropIfFelled(f, c)
	}
	for _, c := range f.Present {
		if c.Stun >= f.Recovery.EachTurnTo || c.Stun >= f.Recovery.SlowlyTo && f.Turn%f.Recovery.SlowTurns == 0 {
			Take(f, c, false)
		}
	}
	for _, c := range f.Present {
		if c.Is(table.Dying) {
			c.Body--
			f.Note(event.Bled, c, "%s is dying, and drops to %d BODY.", c, c.Body).Private()
			f.Because(f.Explain("dying"))
			wound.Bleed(f, c)
		}
	}
	for _, c := range f.Present {
		regenerate(f, c)
		limit.Recharge(f, c)
	}
	for _, c := range f.Those(func(c *fight.Character) bool { return len(c.Adjustments) > 0 }) {
		power.Fade(f, c)
	}
	for _, c := range f.Those(func(c *fight.Character) bool { return len(c.Changes) > 0 }) {
		power.Expire(f, c, fight.TurnEnds)
	}
	script.SpreadFire(f.Table)
}

func regenerate(f *fight.Fight, c *fight.Character) {
	healed := min(c.Regeneration, c.FullBody-c.Body)
	if healed <= 0 || c.Is(table.Dead) || f.Turn%max(1, c.RegenerationTurns) != 0 {
		return
	}
	c.Body += healed
	if c.Body > f.Damage.DyingAt {
		c.Cease(table.Dying)
	}
	f.Note(event.Healed, c, "%s regenerates %d BODY.", c, healed).Private()
	f.Cue(event.Cue{Motion: event.Heal, Who: c.Name, Label: fmt.Sprintf("+%d BODY", healed)})
}

// Stabilize is first aid: half a phase and an INT roll, to stop someone dying.
func Stabilize(f *fight.Fight, cmd *syntax.Command) error {
	c, patient := f.Who(cmd), f.Of(f.Named(cmd.Args[1].Text))
	switch err := f.CheckReady(c); {
	case err != nil:
		return err
	case !patient.Is(table.Dying):
		return refuse.Cannot("%s is not dying.", patient.Name)
	case patient == c:
		return refuse.Cannot("%s needs someone else's first aid.", c.Name)
	}
	if err := phase.TakeHalf(f, c, "First aid"); err != nil {
		return err
	}
	var far error
	if !f.Touching(c.Counter, patient.Counter) {
		far = refuse.OutOfReach("%s must be next to %s to give first aid.", c.Name, patient.Name)
	}
	if err := f.Unless(far); err != nil {
		return err
	}
	needs := check.CharacteristicRoll(c.INT, "INT").Plus(min(0, patient.Body)/2, "BODY below 0")
	firstAid := check.Test{
		Name: dice.PlainRoll, Kind: "int", Purpose: "to stabilize " + patient.Name,
		Needs: needs, Other: patient.Counter,
	}
	if check.Roll(f, c, firstAid) {
		patient.Cease(table.Dying)
		f.Announce(patient, "Stable", "%s is no longer dying.", patient).Public()
	}
	return nil
}

// Check refuses a Recovery.
func Check(f *fight.Fight, c *fight.Character) error {
	if err := f.CheckReady(c); err != nil {
		return err
	}
	if f.Breathless(c) {
		return refuse.Cannot("%s is holding their breath, and cannot take a Recovery.", c.Name)
	}
	return phase.CheckTime(f, c, fight.HalvesInPhase, "A Recovery")
}

// Command spends a whole phase on a Recovery.
func Command(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := Check(f, c); err != nil {
		return err
	}
	c.Become(table.Recovering)
	f.Acts(c)
	Take(f, c, true)
	phase.Finish(f, c)
	return nil
}
