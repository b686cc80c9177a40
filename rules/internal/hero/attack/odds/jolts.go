package odds

import (
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/knockback"
	"knockback/rules/internal/table"
)

// A jolt is what so many dice of an impact or a fall do to the target.
type jolt struct {
	tally
	// awake and senseless are the mean STUN, to someone conscious and to someone who is not.
	awake, senseless float64
	mostBody         int
}

// A jolter takes the target through impacts and falls.
type jolter struct {
	*volley
	m     *mettle
	known map[dice.Dice]*jolt
	// mean is the STUN that they have all done, and mostBody the most BODY of any one run of them.
	mean     float64
	mostBody int
	jolted   bool
}

func (j *jolter) suffer(state tally, jolts []knockback.Jolt) tally {
	if j.target.Is(table.Unconscious) {
		state = tally{out: state.sums().total()}
	}
	body := 0
	for _, each := range jolts {
		if j.target.Is(table.Stunned) {
			each.Fine = each.Stunned
		}
		var spared, struck tally
		spared.add(&state, shares{1 - each.Fine, 1 - each.Stunned, 1 - each.Out})
		struck.add(&state, shares{each.Fine, each.Stunned, each.Out})
		for i, h := range each.Harms {
			harm, sums, after := j.of(h), struck.sums(), &tally{}
			if i == len(each.Harms)-1 {
				after = &spared
			}
			j.mean += (sums.fine+sums.stunned)*harm.awake + sums.out*harm.senseless
			j.m.both(after, &struck, &harm.tally)
			struck, body = *after, body+harm.mostBody
		}
		state, j.jolted, j.mostBody = spared, true, max(j.mostBody, body)
	}
	return state
}

// of works a jolt out. Its STUN follows from the total alone, and so its BODY is counted only where that is all.
func (j *jolter) of(h damage.Harm) *jolt {
	if known := j.known[h.Dice]; known != nil {
		return known
	}
	e, made := j.Fight.Edition, &jolt{}
	awake, out := j.target.Defender(), j.target.Defender()
	awake.Unconscious, out.Unconscious = false, true
	rolls := h.Dice.Totals
	if j.m.bodily {
		rolls = h.Dice.Bodies
	}
	for _, roll := range rolls() {
		h.Stun = roll.Total
		if j.m.bodily {
			h.Body = roll.Total
		}
		w := damage.Through(e, awake, &h)
		j.m.count(&made.tally, w, roll.Odds)
		made.awake += roll.Odds * float64(w.Stun)
		made.senseless += roll.Odds * float64(damage.Through(e, out, &h).Stun)
	}
	h.Body = h.Dice.Halves
	made.mostBody = damage.Through(e, awake, &h).Body
	j.known[h.Dice] = made
	return made
}
