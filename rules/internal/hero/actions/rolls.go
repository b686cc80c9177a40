package actions

import (
	"fmt"
	"strings"

	"knockback/rules/command"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table/offer"
	"knockback/rules/view"
)

func rolls(f *fight.Fight, c *fight.Character) []view.Action {
	perceive := c.Does("check", command.Word("per"))
	actions := []view.Action{{
		ID: "check per", Label: "Perception", Help: "Roll to notice someone. Failing leaves the character surprised.",
		Group: view.Rolls, Aim: view.AtCharacter, Order: perceive,
	}, {
		ID: "check hearing", Label: "Listen",
		Help:  "A Perception roll that ignores darkness and smoke, but tells only roughly where.",
		Group: view.Rolls, Aim: view.AtCharacter, Order: perceive.With("sense", command.Word("hearing")),
	}}
	for _, extra := range []int{0, 2, 4} {
		d := damage.StrengthDice(c.PRE + 5*extra)
		actions = append(actions, offer.Simple(f.Table, view.Action{
			ID: fmt.Sprint("presence ", extra), Detail: d.String(), Group: view.Rolls,
			Label: strings.TrimSuffix(fmt.Sprintf("Presence Attack %+dd6", extra), " +0d6"),
			Help:  "Takes no time, and lists who is impressed. The GM decides what they do.",
			Order: c.Does("presence").With("dice", command.Number(extra)),
		}))
	}
	for _, key := range []string{"str", "dex", "con", "int", "ego", "pre"} {
		name := strings.ToUpper(key)
		actions = append(actions, view.Action{
			ID: "check " + key, Label: name + " roll",
			Detail: fmt.Sprint(check.CharacteristicRoll(c.Characteristic(key), name).Total(), " or less"),
			Help:   "Takes no time.", Group: view.Rolls, Order: c.Does("check", command.Word(key)),
		})
	}
	return actions
}
