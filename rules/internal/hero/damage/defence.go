package damage

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/sheet"
)

// A Defender is all that the stages of a defence know of someone.
type Defender struct {
	*sheet.Sheet
	Unconscious, Desolid bool
}

// Ignores reports whether a harm does nothing at all to someone.
func (who Defender) Ignores(h *Harm) bool {
	surroundings := h.Source == FromTerrain || h.Source == FromImpact || h.Source == FromFall
	safe := (h.NoDefense || h.Source == FromTerrain) && slices.Contains(who.Safe, h.Effect)
	return who.ImmuneTo(h.Effect) || safe || who.Automaton && h.Mental || who.Desolid && surroundings
}

// A Wound is what gets through.
type Wound struct {
	Stun, Body int
	Immune     bool
}

// Through takes defences off a harm. It changes nothing, so the blow, the forecast and the bots all use it.
func Through(e *edition.Edition, who Defender, h *Harm) Wound {
	switch {
	case h.Direct && who.Automaton:
		return Wound{Body: h.Body}
	case h.Direct:
		return Wound{Stun: h.Stun, Body: h.Body}
	case who.Ignores(h):
		return Wound{Immune: true}
	}
	p := passage{rules: e, who: who, harm: h}
	p.run()
	return Wound{Stun: p.stun.total, Body: p.body.total}
}

// Sums is the arithmetic of the same stages, for the log.
func Sums(e *edition.Edition, who Defender, h *Harm) []event.Sum {
	if h.Direct || who.Ignores(h) {
		return nil
	}
	var stun, body event.Terms
	p := passage{rules: e, who: who, harm: h, stun: amount{terms: &stun}, body: amount{terms: &body}}
	p.run()
	sums := []event.Sum{{Label: "STUN", Terms: stun}}
	if h.StunOnly() {
		return sums
	}
	return append(sums, event.Sum{Label: "BODY", Terms: body})
}

// ForKnockback is the BODY of a hit that counts for knockback.
func ForKnockback(who Defender, h *Harm) int {
	p := passage{who: who, harm: h}
	p.knockBack()
	return p.body.total
}

// KnockbackSum is the arithmetic of ForKnockback.
func KnockbackSum(who Defender, h *Harm) (terms event.Terms) {
	p := passage{who: who, harm: h, body: amount{terms: &terms}}
	p.knockBack()
	return terms
}

// A passage is a harm on its way through someone's defences.
type passage struct {
	rules      *edition.Edition
	who        Defender
	harm       *Harm
	stun, body amount
}

// run takes the stages in their order.
func (p *passage) run() {
	p.arrive()
	p.findVulnerable()
	p.findUnconscious()
	p.meetDefence()
	p.findLocation()
	p.reduce()
	p.penetrate()
	p.conclude()
}

// An amount is a running total, which keeps its reasons only if it has terms to keep them in.
type amount struct {
	total int
	terms *event.Terms
}

func (a *amount) add(value int, reason string) {
	a.total += value
	if a.terms != nil {
		*a.terms = a.terms.Add(value, reason)
	}
}

// raiseTo makes up any shortfall.
func (a *amount) raiseTo(least int, reason string) {
	if a.total < least {
		a.add(least-a.total, reason)
	}
}

// become changes the total, if that is a change.
func (a *amount) become(total int, reason string) {
	if total != a.total {
		a.add(total-a.total, reason)
	}
}
