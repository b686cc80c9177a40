package damage

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/table"
)

// Rolls shows the dice of a harm.
func (h *Harm) Rolls() []event.Roll {
	switch label := h.Dice.String(); {
	case h.Dice.Halves == 0 && h.Dice.Pips == 0, h.Source == FromRecoil:
		return nil
	case h.Killing:
		return []event.Roll{
			table.Shown(label+" killing", h.Dice, h.Roll, fmt.Sprint(h.Body, " BODY")),
			{Label: "STUN multiplier", Result: fmt.Sprint("× ", h.multiplier.Total), Typed: h.multiplier.Typed},
		}
	case h.Totalled:
		return []event.Roll{table.Shown(label, h.Dice, h.Roll, fmt.Sprint(h.Roll.Total))}
	case h.Mental || h.Direct:
		return []event.Roll{table.Shown(label, h.Dice, h.Roll, fmt.Sprint(h.Stun, " STUN"))}
	default:
		return []event.Roll{table.Shown(label, h.Dice, h.Roll, fmt.Sprintf("%d STUN, %d BODY", h.Stun, h.Body))}
	}
}

var harmCauses = map[Source]string{
	FromImpact: " from the impact", FromRecoil: " in recoil", FromBurning: " for want of END",
	FromBreath: " for want of air", FromFall: " from the fall",
}

// Cause ends "takes 5 STUN" with where it came from, unless that was an attack.
func (h *Harm) Cause() string {
	if h.Terrain != "" {
		return " from the " + h.Terrain
	}
	return harmCauses[h.Source]
}
