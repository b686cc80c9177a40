package effect

import (
	"knockback/rules/event"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
)

func init() {
	register(Effect{
		Kind: "entangle", Place: 5, Apply: entangle, Worth: hinderingWorth,
		Foresee: func(o *Outlook) {
			o.showChance("Entangled", entangles)
			o.showMean("Its mean BODY", func(hit Hit) int { return hit.Harm.Body })
		},
		Scale: func(e *edition.Edition) damage.Scale { return damage.PerDie(e.Effort.EntanglePoints) },
	})
}

func entangle(hit Hit) {
	f, target, h := hit.Fight, hit.Target, hit.Harm
	if !entangles(hit) {
		f.Note(event.Entangle, target, "The entangle does not hold %s.", target).Public()
	} else {
		body := h.Body
		if target.Tangle.Body > 0 {
			body = max(body, target.Tangle.Body) + 1
		}
		target.Tangle = fight.Tangle{Def: max(target.Tangle.Def, h.Dice.Halves/2), Body: body}
		target.Become(table.Entangled)
		f.Announce(target, "Entangled", "%s is entangled: DEF %d, %d BODY.", target, target.Tangle.Def, body).
			Retold("%s is entangled.", target).WithRule()
	}
	f.Working(func() ([]event.Sum, []event.Roll) { return nil, h.Rolls() })
}

func entangles(hit Hit) bool { return hit.Harm.Body > 0 && !hit.Harm.Finds.Ignores(&hit.Harm) }
