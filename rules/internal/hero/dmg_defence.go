package hero

import (
	"knockback/rules/event"
)

// A Defender is all that the stages of a defence know of someone.
type Defender struct {
	*Sheet
	Unconscious bool
}

// A wound is what gets through.
type wound struct {
	stun, body int
	immune     bool
}

// through takes defences off a harm. It changes nothing, so the blow, the forecast and the bots all use it.
func through(e *Edition, who Defender, h *harm) wound {
	switch {
	case h.direct:
		return wound{stun: h.stun, body: h.body}
	case who.immuneTo(h.effect):
		return wound{immune: true}
	}
	p := passage{rules: e, who: who, harm: h}
	p.run()
	return wound{stun: p.stun.total, body: p.body.total}
}

// Sums is the arithmetic of the same stages, for the log.
func Sums(e *Edition, who Defender, h *harm) []event.Sum {
	if h.direct || who.immuneTo(h.effect) {
		return nil
	}
	p := passage{rules: e, who: who, harm: h, stun: amount{told: true}, body: amount{told: true}}
	p.run()
	sums := []event.Sum{{Label: "STUN", Terms: p.stun.terms}}
	if h.mental || h.noDefense {
		return sums
	}
	return append(sums, event.Sum{Label: "BODY", Terms: p.body.terms})
}

// A passage is a harm on its way through someone's defences.
type passage struct {
	rules      *Edition
	who        Defender
	harm       *harm
	stun, body amount
}

// run takes the stages in their order.
func (p *passage) run() {
	p.arrive()
	p.findUnconscious()
	p.meetDefence()
	p.conclude()
}

// An amount is a running total, which keeps its reasons only if they are to be told.
type amount struct {
	total int
	told  bool
	terms event.Terms
}

func (a *amount) add(value int, reason string) {
	a.total += value
	if a.told {
		a.terms = a.terms.Add(value, reason)
	}
}

// raiseTo makes up any shortfall.
func (a *amount) raiseTo(least int, reason string) {
	if a.total < least {
		a.add(least-a.total, reason)
	}
}
