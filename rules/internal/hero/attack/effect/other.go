package effect

import (
	"cmp"
	"fmt"

	"knockback/rules/internal/dice"
)

func init() {
	register(Effect{
		Kind: "other", Place: 30, Totalled: true, Diceless: true, Friendly: true, Apply: leaveToGM,
		Foresee: func(o *Outlook) {
			if o.Blow.Dice != (dice.Dice{}) {
				o.showMean("Mean total", func(hit Hit) int { return hit.Harm.Roll.Total })
			}
		},
	})
}

// leaveToGM shows the total beside the note, and changes nothing.
func leaveToGM(hit Hit) {
	said := fmt.Sprintf("%s is used on %s", hit.Blow.Name, hit.Target)
	if hit.Harm.Dice != (dice.Dice{}) {
		said += fmt.Sprint(", for a total of ", hit.Harm.Roll.Total)
	}
	hit.tell(nil, "%s. %s", said, cmp.Or(hit.Blow.Note, "The GM rules on it.")).
		PublicAs("%s is used on %s. The GM rules on it.", hit.Blow.Name, hit.Target)
	hit.Fight.Because("It takes the time, END and charges. What it does is for the GM to say.")
}
