package wound

import (
	"cmp"
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/story"
)

func harmRule(f *fight.Fight, h *damage.Harm) string {
	switch {
	case h.Source == damage.FromBurning:
		return fmt.Sprintf("END that is lacking is taken as STUN, 1d6 for each %d END, with no defence.",
			f.Effort.ENDPerBurntDie)
	case h.Source == damage.FromBreath:
		return f.Explain("breathless")
	case h.Source == damage.FromRecoil && h.Share == 1:
		return "A Move Through that does not move its target does all of its damage to the attacker too, " +
			"against their PD."
	case h.Source == damage.FromRecoil:
		return "The attacker takes a share of what was rolled, against their own PD: " +
			"a third for a Move By, half for a Move Through."
	case h.Against != "", h.Mental && h.DoesBody:
		return fmt.Sprintf("This attack meets %s in place of PD or ED, and does no BODY unless it says so.",
			h.Defence().Title())
	case h.Killing:
		return "The dice are the BODY, and STUN is that times the multiplier. Only resistant defence stops the BODY."
	case h.Mental:
		return "A mental attack does STUN only, less mental defence."
	}
	return "The dice add up to the STUN. For BODY a 1 counts 0, a 6 counts 2 and the rest count 1. " +
		"PD or ED comes off both."
}

func tellDamage(f *fight.Fight, c *fight.Character, h *damage.Harm, w damage.Wound) {
	line := f.Tell(func() event.Event {
		takes, taken := "takes", fmt.Sprint(w.Stun, " STUN")
		switch {
		case w.Immune:
			takes, taken = "is immune, and takes", "no damage"
		case w.Stun == 0 && w.Body == 0:
			taken = "no damage"
		case w.Stun == 0:
			taken = fmt.Sprint(w.Body, " BODY")
		case w.Body > 0:
			taken += fmt.Sprint(", ", w.Body, " BODY")
		}
		cue := event.Cue{Motion: event.Hurt, Who: c.Name, Label: taken}
		if w.Stun+w.Body == 0 {
			cue.Motion, cue.Label = event.Say, "No damage"
		}
		return event.Event{
			Type: event.Damage, Who: c.Name, Text: fmt.Sprintf("%s %s %s%s.", c.Name, takes, taken, h.Cause()),
			Rule: harmRule(f, h), Sums: damage.Sums(f.Edition, h.Finds, h), Rolls: h.Rolls(),
			Cues: []event.Cue{cue},
			Fields: story.Fields(struct {
				Source   damage.Source `json:"source"`
				Dice     float64       `json:"dice"`
				Stun     int           `json:"stun"`
				Body     int           `json:"body"`
				Location string        `json:"location,omitempty"`
			}{h.Source, h.Dice.Count(), w.Stun, w.Body, cmp.Or(h.Location, &damage.Location{}).Name}),
		}
	}, c).WithRule()
	// Any other damage comes or not by the sheet: by Acrobatics, END, or what they can breathe.
	if h.Source != damage.FromAttack {
		line.Private()
		return
	}
	line.PublicAs("%s is struck.", c).Labelled("Struck").WithRolls()
}
