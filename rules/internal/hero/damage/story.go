package damage

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/table"
)

// Rolls shows the dice of a harm.
func (h *Harm) Rolls() (rolls []event.Roll) {
	if h.Dice == (dice.Dice{}) || h.Source == FromRecoil {
		return nil
	}
	if h.located.Total > 0 {
		rolls = append(rolls, table.Shown("location", dice.Whole(3), h.located, h.Location.Name))
	}
	label := h.Dice.String()
	if h.StandardEffect {
		label += " at standard effect"
	}
	switch {
	case h.Killing:
		return append(rolls,
			table.Shown(label+" killing", h.Dice, h.Roll, fmt.Sprint(h.Body, " BODY")),
			event.Roll{Label: "STUN multiplier", Result: fmt.Sprint("× ", h.times()), Typed: h.multiplier.Typed})
	case h.Totalled:
		return append(rolls, table.Shown(label, h.Dice, h.Roll, fmt.Sprint(h.Roll.Total)))
	case h.Direct, h.StunOnly() && !h.NoDefense:
		return append(rolls, table.Shown(label, h.Dice, h.Roll, fmt.Sprint(h.Stun, " STUN")))
	}
	return append(rolls, table.Shown(label, h.Dice, h.Roll, fmt.Sprintf("%d STUN, %d BODY", h.Stun, h.Body)))
}

var harmCauses = map[Source]string{
	FromImpact: " from the impact", FromRecoil: " in recoil", FromBurning: " for want of END",
	FromBreath: " for want of air", FromFall: " from the fall",
}

// Cause ends "takes 5 STUN" with where it came from, unless that was an attack.
func (h *Harm) Cause() string {
	if h.Location != nil {
		return " in the " + h.Location.Name
	}
	if h.Terrain != "" {
		return " from the " + h.Terrain
	}
	return harmCauses[h.Source]
}
