package damage

import "fmt"

// arrive starts from what was rolled.
func (p *passage) arrive() {
	reason := "rolled"
	if p.harm.Share > 1 {
		reason = fmt.Sprintf("(1/%d of the roll)", p.harm.Share)
	}
	p.stun.add(p.harm.Stun, reason)
	p.body.add(p.harm.Body, reason)
}

// findUnconscious multiplies the STUN of a blow on someone who is out.
func (p *passage) findUnconscious() {
	source, rule := p.harm.Source, &p.rules.Damage
	impact := source == FromImpact || source == FromFall
	if p.who.Unconscious && (source == FromAttack || impact && rule.UnconsciousImpacts) {
		p.stun.raiseTo(p.stun.total*rule.UnconsciousStunMultiple, "unconscious")
	}
}

// meetDefence takes off PD, ED or mental defence.
func (p *passage) meetDefence() {
	h := p.harm
	whole, resistant := p.who.PD, p.who.RPD
	if h.Energy {
		whole, resistant = p.who.ED, p.who.RED
	}
	var stun, body int
	switch {
	case h.NoDefense:
		body = p.body.total
	case h.Mental:
		stun, body = h.Pierced(p.who.MentalDefense), p.body.total
	case !h.Killing:
		stun, body = h.Pierced(whole), h.Pierced(whole)
	case resistant > 0 || p.rules.Damage.AnyDefenseStopsKillingStun:
		stun, body = h.Pierced(whole), h.Pierced(resistant)
	}
	var stunReason, bodyReason string
	if p.stun.terms != nil {
		stunReason, bodyReason = h.defenceNames()
	}
	p.stun.add(-stun, stunReason)
	p.body.add(-body, bodyReason)
}

func (h *Harm) defenceNames() (againstStun, againstBody string) {
	name := "PD"
	switch {
	case h.Mental:
		name = "mental defence"
	case h.Energy:
		name = "ED"
	}
	if h.Piercing {
		name += ", halved"
	}
	if h.Killing {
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
