package book

import (
	"fmt"
	"slices"

	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/table/goal"
)

// Explain gives the rule of a condition or a kind of terrain.
func (b *Book) Explain(name string) string {
	if name == "fire" {
		const rule = "Does %d energy damage to whoever acts here or enters, once a round. Spreads each round."
		return fmt.Sprintf(rule, b.Damage.Fire)
	}
	if slices.Contains([]string{"dark", "vacuum"}, name) {
		return "What this does is for the GM to say."
	}
	return explanations[name]
}

var explanations = map[string]string{
	"prone":       "Must stand up before moving, which halves the speed for that round.",
	"flying":      "Turns 90° at most at a time, and falls if stunned or knocked out.",
	"stunned":     "Loses actions, which are counted off as their side finishes.",
	"unconscious": "Out for d10 rounds, and then wakes with Health equal to their Endurance.",
	"dying":       "Loses Endurance at the end of each later round, and is dead below Shift 0. First aid stops it.",
	"stable":      "First aid stops the dying with no roll. They are unconscious until the GM says otherwise.",
	"surrendered": goal.WithdrawnRule,
	"fled":        goal.WithdrawnRule,
	"dead":        "Endurance has fallen below Shift 0.",
	"grabbed":     "In a hold, until they escape, the two are parted, or the holder is stunned or out.",
	"grabbing":    "Has someone in a hold.",
	"evading":     "Fighting against one foe's blunt and edged attacks in this round: green or better, and they miss.",
	"aborted":     "Has spent this round's action on a defence.",
	"dodging":     "Ranged attacks and charges are shifted down the columns, until their next action.",
	"blocking": "Has Strength as added armour against blows, until their next action; " +
		"never against charges, shooting or energy.",

	"rubble":     "A step into it on foot costs double.",
	"water":      "Entered by swimming or from the air, never on foot.",
	"underwater": "Entered by swimming or flying, never on foot.",
	"pit":        "Not entered on foot. Whoever ends up here without flying falls.",
	"darkness":   "Stops sight beyond the next cell.",
	"smoke":      "Stops sight beyond the next cell.",
	"flammable":  "Catches fire from the next cell at the end of a round.",
	"crowd":      "A step into it on foot costs double. A hurled body hurts the people here.",
	"zero-g":     "Nobody falls.",
}

// HoldRule says what a full or a partial hold does.
func (b *Book) HoldRule(full bool) string {
	if full {
		return "In a full hold one can only try to escape, and the holder's blows hit with no roll."
	}
	shift := universal.Columns(b.Shifts.PartialHold)
	return "A partial hold is " + shift + " to all but escaping, and only the stronger can move."
}

// InitiativeRule says how the order of the sides is found.
const InitiativeRule = "Each side rolls d10 and adds a bonus for its best Intuition."
