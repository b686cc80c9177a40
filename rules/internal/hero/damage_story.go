package hero

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
)

// rolls shows the dice of a harm.
func (h *harm) rolls() []event.Roll {
	switch label := h.dice.String(); {
	case h.dice.Halves == 0 && h.dice.Pips == 0, h.source == FromRecoil:
		return nil
	case h.killing:
		return []event.Roll{
			table.Shown(label+" killing", h.dice, h.roll, fmt.Sprint(h.body, " BODY")),
			{Label: "STUN multiplier", Result: fmt.Sprint("× ", h.multiplier.Total), Typed: h.multiplier.Typed},
		}
	case h.totalled:
		return []event.Roll{table.Shown(label, h.dice, h.roll, fmt.Sprint(h.roll.Total))}
	case h.mental || h.direct:
		return []event.Roll{table.Shown(label, h.dice, h.roll, fmt.Sprint(h.stun, " STUN"))}
	default:
		return []event.Roll{table.Shown(label, h.dice, h.roll, fmt.Sprintf("%d STUN, %d BODY", h.stun, h.body))}
	}
}

func (f *Fight) harmRule(h *harm) string {
	switch {
	case h.source == FromBurning:
		return fmt.Sprintf("END that is lacking is taken as STUN, 1d6 for each %d END, with no defence.", f.Effort.ENDPerBurntDie)
	case h.source == FromBreath:
		return f.Explain("breathless")
	case h.source == FromRecoil && h.share == 1:
		return "A Move Through that does not move its target does all of its damage to the attacker too, against their PD."
	case h.source == FromRecoil:
		return "The attacker takes a share of what was rolled, against their own PD: a third for a Move By, half for a Move Through."
	case h.killing:
		return "The dice are the BODY, and STUN is that times the multiplier. Only resistant defence stops the BODY."
	case h.mental:
		return "A mental attack does STUN only, less mental defence."
	}
	return "The dice add up to the STUN. For BODY a 1 counts 0, a 6 counts 2 and the rest count 1. PD or ED comes off both."
}

var harmCauses = map[Source]string{
	FromImpact: " from the impact", FromRecoil: " in recoil", FromBurning: " for want of END",
	FromBreath: " for want of air", FromFall: " from the fall",
}

func (h *harm) cause() string {
	if h.terrain != "" {
		return " from the " + h.terrain
	}
	return harmCauses[h.source]
}

func (f *Fight) tellDamage(c *Character, h *harm, w wound) {
	line := f.Tell(func() event.Event {
		takes, taken := "takes", fmt.Sprint(w.stun, " STUN")
		switch {
		case w.immune:
			takes, taken = "is immune, and takes", "no damage"
		case w.stun == 0 && w.body == 0:
			taken = "no damage"
		case w.stun == 0:
			taken = fmt.Sprint(w.body, " BODY")
		case w.body > 0:
			taken += fmt.Sprint(", ", w.body, " BODY")
		}
		cue := event.Cue{Motion: event.Hurt, Who: c.Name, Label: taken}
		if w.stun+w.body == 0 {
			cue.Motion, cue.Label = event.Say, "No damage"
		}
		return event.Event{
			Type: event.Damage, Who: c.Name, Text: fmt.Sprintf("%s %s %s%s.", c.Name, takes, taken, h.cause()),
			Rule: f.harmRule(h), Sums: Sums(f.Edition, c.defender(), h), Rolls: h.rolls(), Cues: []event.Cue{cue},
			Fields: story.Fields(struct {
				Source Source  `json:"source"`
				Dice   float64 `json:"dice"`
				Stun   int     `json:"stun"`
				Body   int     `json:"body"`
			}{h.source, h.dice.Count(), w.stun, w.body}),
		}
	}, c).WithRule()
	// Any other damage comes or not by the sheet: by Acrobatics, END, or what they can breathe.
	if h.source != FromAttack {
		line.Private()
		return
	}
	line.PublicAs("%s is struck.", c).Labelled("Struck").WithRolls()
}
