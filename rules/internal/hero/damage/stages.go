package damage

import (
	"fmt"
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/sheet"
)

// arrive starts from what was rolled.
func (p *passage) arrive() {
	reason := "rolled"
	if p.harm.Share > 1 && p.stun.terms != nil {
		reason = fmt.Sprintf("(1/%d of the roll)", p.harm.Share)
	}
	p.stun.add(p.harm.Stun, reason)
	p.body.add(p.harm.Body, reason)
	p.pull()
}

func (p *passage) pull() {
	if p.harm.Pulled {
		p.body.become(p.body.total/2, "pulled")
	}
}

// findVulnerable multiplies what arrives by a weakness to its special effect.
func (p *passage) findVulnerable() {
	p.multiply(&p.stun, p.who.Vulnerable)
	p.multiply(&p.body, p.who.VulnerableBody)
}

func (p *passage) multiply(a *amount, weaknesses []board.Amount) {
	for _, weakness := range weaknesses {
		if weakness.Of == p.harm.Effect {
			a.become(a.total*weakness.By/100, "vulnerable")
		}
	}
}

// knockBack is the whole passage of the BODY that counts for knockback, which no defence stops.
func (p *passage) knockBack() {
	h := p.harm
	if h.DoesKnockback {
		p.body.add(h.Roll.Body, "BODY counted")
		p.pull()
	} else {
		p.body.add(h.Body, "BODY rolled")
		p.pull()
		p.multiply(&p.body, p.who.VulnerableBody)
	}
	p.body.become(p.body.total+h.Further, "for further hits")
	if h.DoubleKnockback {
		p.body.become(2*p.body.total, "doubled")
	}
}

// findUnconscious multiplies the STUN of a blow on someone who is out.
func (p *passage) findUnconscious() {
	source, rule := p.harm.Source, &p.rules.Damage
	impact := source == FromImpact || source == FromFall
	if p.who.Unconscious && (source == FromAttack || impact && rule.UnconsciousImpacts) {
		p.stun.raiseTo(p.stun.total*rule.UnconsciousStunMultiple, "unconscious")
	}
}

// meetDefence takes off PD, ED or whatever stands in for them, and lets nothing be below 0.
func (p *passage) meetDefence() {
	h := p.harm
	guard := p.who.Guard(h.Defence())
	stun := h.piercedBut(guard.Whole, guard.Hardened)
	body := stun
	switch {
	case h.StunOnly():
		body = p.body.total
	case !h.Killing || !h.bodily():
	case guard.Resistant > 0 || p.rules.Damage.AnyDefenseStopsKillingStun:
		body = h.piercedBut(guard.Resistant, guard.Hardened)
	default:
		stun, body = 0, 0
	}
	var stunReason, bodyReason string
	if p.stun.terms != nil {
		stunReason, bodyReason = h.defenceNames(guard)
	}
	p.stun.add(-stun, stunReason)
	if half := p.body.total / 2; h.ReducedPenetration && !h.StunOnly() {
		p.body.add(-min(body, p.body.total-half), bodyReason)
		p.body.add(-min(body, half), "again, off the other half")
	} else {
		p.body.add(-body, bodyReason)
	}
	p.body.raiseTo(0, "of defence to spare")
	p.stun.raiseTo(0, "of defence to spare")
}

func (h *Harm) defenceNames(guard sheet.Guard) (againstStun, againstBody string) {
	name := h.Defence().Title()
	switch {
	case h.NoDefense:
		return "defence", "defence"
	case h.Piercing && guard.Hardened > 0:
		name += ", halved where not hardened"
	case h.Piercing:
		name += ", halved"
	}
	if h.Killing && h.bodily() {
		return name, "resistant " + name
	}
	return name, name
}

// findLocation multiplies what has passed the defence, by where it struck.
func (p *passage) findLocation() {
	l := p.harm.Location
	if l == nil {
		return
	}
	if !p.harm.Killing {
		p.stun.become(p.stun.total*l.normalStun/2, l.Name)
	}
	p.body.become(p.body.total*l.body/2, l.Name)
}

// reduction is the per cent that comes off a harm.
func (who Defender) reduction(h *Harm) int {
	if h.Killing && slices.Contains(who.Nonresistant, h.Defence()) {
		return 0
	}
	return min(100, who.Guard(h.Defence()).Reduction)
}

// reduce takes a share off what has passed the defence.
func (p *passage) reduce() {
	if share := p.who.reduction(p.harm); share > 0 {
		p.stun.become(edition.RoundDown(p.stun.total*(100-share), 100), "Damage Reduction")
		p.body.become(edition.RoundDown(p.body.total*(100-share), 100), "Damage Reduction")
	}
}

func (who Defender) penetrated(e *edition.Edition, h *Harm) bool {
	return h.Penetrating && !who.Impenetrable &&
		(!e.Damage.HardenedStopsPenetrating || who.Guard(h.Defence()).Hardened == 0)
}

// penetrate lets no less through than the dice count as normal BODY.
func (p *passage) penetrate() {
	switch h := p.harm; {
	case !p.who.penetrated(p.rules, h):
	case h.Killing && !h.StunOnly():
		p.body.raiseTo(h.Roll.Body, "penetrating")
	default:
		p.stun.raiseTo(h.Roll.Body, "penetrating")
	}
}

// conclude lets the STUN be no less than the BODY, for anyone who feels it.
func (p *passage) conclude() {
	if p.harm.Softened {
		p.stun.become(p.stun.total/2, "rolling with it")
		p.body.become(p.body.total/2, "rolling with it")
	}
	if p.who.Automaton {
		p.stun.become(0, "automaton")
	} else {
		p.stun.raiseTo(p.body.total, "to match the BODY")
	}
}
