package hdc

import "strings"

// ofSight reports whether something that is bought for a sense is for sight, as it is if it names none.
func ofSight(e *element) bool { return e.option() == "" || strings.Contains(e.option(), "SIGHT") }

// againstSight is for a power that may have further senses as adders.
func againstSight(a *ability) bool {
	if ofSight(a.element) {
		return true
	}
	if !a.has("SIGHTGROUP", "NORMALSIGHT") {
		return false
	}
	a.lose("%s", a.choice())
	return true
}

func perception(tp template, a *ability) *boost {
	if a.option() != "ALL" && !ofSight(a.element) {
		return nil
	}
	return perPoint("per", 2, 2)(tp, a)
}

// targeting reads a sense other than sight that has been made good enough to aim by.
func targeting(tp template, a *ability) *boost {
	if a.is("DETECT") && !a.has("TARGETINGSENSE") || strings.Contains(a.option(), "SIGHT") {
		return nil
	}
	if a.is("DETECT") {
		a.lose("it senses only some things: %s", tp.summary(a))
	}
	return granting("other_sense", 10)(tp, a)
}

func reflexes(tp template, a *ability) *boost {
	if a.option() != "" && a.option() != "ALL" {
		return nil
	}
	return perPoint("initiative", 1, 1)(tp, a)
}
