// Package recovery gives back STUN, END and BODY.
package recovery

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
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
