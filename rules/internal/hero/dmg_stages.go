package hero

import "fmt"

// arrive starts from what was rolled.
func (p *passage) arrive() {
	reason := "rolled"
	if p.harm.share > 1 {
		reason = fmt.Sprintf("(1/%d of the roll)", p.harm.share)
	}
	p.stun.add(p.harm.stun, reason)
	p.body.add(p.harm.body, reason)
}

// findUnconscious multiplies the STUN of a blow on someone who is out.
func (p *passage) findUnconscious() {
	source, rule := p.harm.source, &p.rules.Damage
	impact := source == FromImpact || source == FromFall
	if p.who.Unconscious && (source == FromAttack || impact && rule.UnconsciousImpacts) {
		p.stun.raiseTo(p.stun.total*rule.UnconsciousStunMultiple, "unconscious")
	}
}

// meetDefence takes off PD, ED or mental defence.
func (p *passage) meetDefence() {
	h := p.harm
	whole, resistant := p.who.PD, p.who.RPD
	if h.energy {
		whole, resistant = p.who.ED, p.who.RED
	}
	var stun, body int
	switch {
	case h.noDefense:
		body = p.body.total
	case h.mental:
		stun, body = h.pierced(p.who.MentalDefense), p.body.total
	case !h.killing:
		stun, body = h.pierced(whole), h.pierced(whole)
	case resistant > 0 || p.rules.Damage.AnyDefenseStopsKillingStun:
		stun, body = h.pierced(whole), h.pierced(resistant)
	}
	var stunReason, bodyReason string
	if p.stun.told {
		stunReason, bodyReason = h.defenceNames()
	}
	p.stun.add(-stun, stunReason)
	p.body.add(-body, bodyReason)
}

func (h *harm) defenceNames() (againstStun, againstBody string) {
	name := "PD"
	switch {
	case h.mental:
		name = "mental defence"
	case h.energy:
		name = "ED"
	}
	if h.piercing {
		name += ", halved"
	}
	if h.killing {
		return name, "resistant " + name
	}
	return name, name
}

// conclude lets nothing be below 0, nor the STUN below the BODY.
func (p *passage) conclude() {
	p.body.raiseTo(0, "of defence to spare")
	p.stun.raiseTo(0, "of defence to spare")
	p.stun.raiseTo(p.body.total, "to match the BODY")
}
