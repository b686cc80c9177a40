package fight

import (
	"fmt"

	"knockback/rules/internal/table/goal"
)

// Explain gives the rule of a condition or a kind of terrain.
func (f *Fight) Explain(name string) string {
	switch name {
	case "surrendered", "fled":
		return goal.WithdrawnRule
	case "dodging":
		return fmt.Sprintf("%+d DCV until their next phase.", f.Maneuvers.Dodge.DCV)
	case "recovering":
		if f.Recovery.LeavesHelpless {
			return "Took a Recovery: OCV and DCV are 0 until their next phase."
		}
		return "Took a Recovery: half DCV until their next phase."
	case "fire":
		return fmt.Sprintf("Burns whoever starts a phase here or enters, once a phase, "+
			"for %dd6 killing unless it has its own dice. Spreads each turn.", f.Damage.FireDice)
	}
	return explanations[name]
}

const breakout = "They roll EGO to break out as their next phase begins, and once in each later turn."

var explanations = map[string]string{
	"prone":       "Half DCV. Must stand up, which takes half a phase, before moving.",
	"flying":      "Turns by Turn Mode, is knocked back further, and falls if Stunned or knocked out.",
	"stunned":     "Took more STUN at once than their CON: half DCV, and the next phase is lost.",
	"unconscious": "At 0 STUN or below: DCV 0 and no phases, until Recoveries bring STUN above 0. A minion stays down.",
	"dying":       "Loses 1 BODY each turn until someone next to them stabilizes them.",
	"dead":        "At minus their full BODY.",
	"holding":     "Has kept a phase, and may use it during anyone's, until the segment of their next.",
	"aborted":     "Defended out of turn, and pays with a held phase or else the next one.",
	"blocking":    "Rolls to stop each hand-to-hand attack, until one gets through.",
	"grabbed":     "Half DCV, and cannot move until they escape. After Champions 1e, OCV suffers too.",
	"grabbing":    "Has hold of someone: half DCV. After Champions 1e, half OCV against anyone else.",
	"entangled": "DCV 0, and cannot move until STR or attacks have worn the entangle's BODY away, " +
		"less its DEF each time.",
	"blinded":    "Half DCV, half OCV hand to hand, and OCV 0 at range.",
	"surprised":  "Half DCV until their phase.",
	"breathless": "Holding their breath: no Recoveries, and each idle phase costs 1 END, then STUN, then BODY.",
	"noncombat":  "Moved at noncombat speed: OCV 0 and half DCV until their next phase.",
	"resisting":  "Flight held back against knockback, cell for cell, until their next phase.",
	"winding-up": "The blow lands at the end of the next segment. " +
		"It is spoiled if the target moves, or the attacker is Stunned or knocked down.",

	"invisible": "Enemies with no other sense have half OCV by hand and none at range against them, " +
		"half DCV against their attacks, and no mental attacks.",
	"desolid": "Goes through walls and people, and cannot attack. " +
		"Only mental attacks, flashes and attacks made for it touch them.",
	"deafened":   "Cannot listen.",
	"controlled": "Does as they are told, as the GM rules. " + breakout,
	"read":       "Their mind is open, as the GM rules. " + breakout,
	"deluded":    "Believes an illusion, as the GM rules. " + breakout,
	"braced":     "Half DCV, and up to 2 of the range modifier is cancelled, until their next phase.",
	"set": "+1 OCV at range against that target, " +
		"until they move, are moved or Stunned, or attack someone else.",
	"rolling": "−2 DCV. Against the next hit by hand, a Block roll at −2 halves the damage, " +
		"but takes a die off the roll against knockback.",
	"disarmed": "What needs that focus cannot be used until it is picked up, which takes half a phase.",
	"aboard": "Has heavy cover and the vehicle's defences, and neither strikes nor is struck by hand. " +
		"Whoever has been aboard longest drives.",
	"wrecked":    "At 0 BODY. It cannot be driven, but still stands in the way.",
	"rubble":     "A step into it on foot costs double.",
	"water":      "Entered by swimming or from the air, never on foot.",
	"underwater": "Swim or fly, and hold your breath. Knockback is less.",
	"pit":        "Not entered on foot. Whoever ends up here without flying falls.",
	"smoke":      "Stops sight beyond the next cell. Hold your breath.",
	"darkness":   "Stops sight beyond the next cell, night vision too. Neighbours fight as if invisible.",
	"flammable":  "Catches fire from the next cell at the end of a turn.",
	"dark":       "Perception of anyone here is harder without night vision.",
	"zero-g": "Nobody falls or hits the ground, and knockback is greater. " +
		"Without flight, one pushes off in a line and drifts on.",
	"crowd":  "A step into it on foot costs double. Area attacks and hurled bodies hurt the people here.",
	"vacuum": "Hold your breath.",
}
