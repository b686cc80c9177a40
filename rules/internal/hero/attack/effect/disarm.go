package effect

import (
	"knockback/rules/event"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/view"
)

func disarm(hit Hit) {
	f, c, target := hit.Fight, hit.Attacker, hit.Target
	focus, armed := FocusAtStake(target, hit.Blow)
	if !armed {
		return
	}
	wrench, hold := grip.Strain(f, c, hit.Blow.Force), grip.Strain(f, target, target.STR)
	outcome := "keeps hold"
	if wrench.Body >= hold.Body {
		outcome = "is disarmed"
	}
	f.Note(event.Disarmed, target, "%s counts %d BODY against %s's %d, and %s.", target, hold.Body, c, wrench.Body, outcome).
		PublicAs("%s struggles with %s, and %s.", target, c, outcome)
	f.Because("Each counts the BODY on their STR dice, and the attacker wins a tie.")
	f.Working(func() ([]event.Sum, []event.Roll) { return nil, append(wrench.Rolls(), hold.Rolls()...) })
	if wrench.Body >= hold.Body {
		grip.Disarm(f, target, focus)
	}
}

// FocusAtStake is that which a disarm would take: the one that it names, or else the first in hand.
func FocusAtStake(target *fight.Character, b *fight.Blow) (focus string, armed bool) {
	held := target.InHand()
	if b.Wanted == "" && len(held) > 0 {
		return held[0], true
	}
	return form.Match(b.Wanted, held)
}

func foreseeDisarm(o *Outlook) {
	wins, holds := 0.0, damage.StrengthDice(o.Target.STR).Bodies()
	for _, wrench := range damage.StrengthDice(o.Blow.Force).Bodies() {
		for _, hold := range holds[:min(len(holds), wrench.Total+1)] {
			wins += wrench.Odds * hold.Odds
		}
	}
	focus, _ := FocusAtStake(o.Target, o.Blow)
	o.Figures = append(o.Figures, view.ChanceOf("Loses "+focus, o.Odds.Hit*wins))
}
