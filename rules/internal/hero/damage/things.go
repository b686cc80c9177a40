package damage

import "knockback/rules/event"

// Dent is the BODY that a harm takes off a thing that has only DEF and BODY: a wall, or an entangle.
func (h *Harm) Dent(def int) int {
	if h.StunOnly() {
		return 0
	}
	body, def := h.arriving(), h.Pierced(def)
	dent := max(0, body-def)
	if half := body / 2; h.ReducedPenetration {
		dent = max(0, half-def) + max(0, body-half-def)
	}
	if h.Penetrating && h.Killing {
		return max(dent, h.Roll.Body)
	}
	return dent
}

func (h *Harm) arriving() int {
	if h.Pulled {
		return h.Body / 2
	}
	return h.Body
}

// DentSums is the arithmetic of a dent, for the log.
func (h *Harm) DentSums(dent int) []event.Sum {
	body := event.Terms{}.Add(h.Body, "rolled").Plus(h.arriving()-h.Body, "pulled")
	reason := "DEF"
	if h.StunOnly() {
		reason = "does no BODY"
	}
	return []event.Sum{{Label: "BODY", Terms: body.Plus(dent-body.Total(), reason)}}
}
