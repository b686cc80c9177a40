package hero

import (
	"knockback/rules/event"
	"knockback/rules/internal/table"
)

func init() {
	register(AttackEffect{
		Kind: "entangle", Place: 5, Apply: entangle, Worth: hinderingWorth,
		Scale: func(e *Edition) Scale { return PerDie(e.Effort.EntanglePoints) },
	})
}

func entangle(hit Hit) {
	f, target, h := hit.Fight, hit.Target, hit.Harm
	if h.body == 0 || target.immuneTo(h.effect) {
		f.Note(event.Entangle, target, "The entangle does not hold %s.", target).Public()
	} else {
		body := h.body
		if target.Tangle.Body > 0 {
			body = max(body, target.Tangle.Body) + 1
		}
		target.Tangle = Tangle{Def: max(target.Tangle.Def, h.dice.Halves/2), Body: body}
		target.Become(table.Entangled)
		f.Announce(target, "Entangled", "%s is entangled: DEF %d, %d BODY.", target, target.Tangle.Def, target.Tangle.Body).
			Retold("%s is entangled.", target).WithRule()
	}
	f.Working(func() ([]event.Sum, []event.Roll) { return nil, h.rolls() })
}
