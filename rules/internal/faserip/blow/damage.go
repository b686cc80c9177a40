package blow

import (
	"knockback/rules/event"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/sheet"
)

// Damage is a blow's, before armour. A charge adds its speed.
func Damage(f *fight.Fight, b *Blow) event.Terms {
	if b.Kind == sheet.Charge {
		return f.Momentum(b.Rank, f.Areas(b.By.Path.Cost))
	}
	return event.Terms{}.Add(b.Rank, b.Name)
}

// Wound is what a hit does to its target.
func Wound(f *fight.Fight, b *Blow) event.Terms {
	return harm.Through(f.Book, b.Foe, b.Kind, Damage(f, b))
}

// Rebound is what the target's protection sends back to a charger, or nil if it sends nothing.
func Rebound(f *fight.Fight, b *Blow) event.Terms {
	if b.Kind != sheet.Charge {
		return nil
	}
	damage, stops := Damage(f, b).Total(), harm.Protection(f.Book, b.Foe, sheet.Charge)
	if stops.Value == 0 || !f.Charge.AlwaysRebounds && stops.Value <= damage {
		return nil
	}
	return event.Terms{}.Add(min(damage, stops.Value), "stopped by the target's "+stops.Label)
}

// Recoil is what a charger takes of the rebound.
func Recoil(f *fight.Fight, b *Blow) int {
	return harm.Through(f.Book, b.By, sheet.Charge, Rebound(f, b)).Total()
}

// Tells reports whether a hit can slam, stun or kill.
func Tells(f *fight.Fight, b *Blow) bool {
	return b.Kind == sheet.Charge || Damage(f, b).Total() >= harm.Protection(f.Book, b.Foe, b.Kind).Value
}
