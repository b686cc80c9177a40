package odds

import (
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/knockback"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/view"
)

// foreseeKnockback follows each force to where it ends, and the target through its impacts and any fall.
func (v *volley) foreseeKnockback() {
	f, m := v.Fight, mettleOf(v.target, mostWorkWithImpacts)
	forces := v.forces(m)
	if m.work < 0 {
		m = mettleOf(v.target, mostWork)
		m.numb = true
		forces = v.forces(m)
	}
	j := jolter{volley: v, m: m, known: map[dice.Dice]*jolt{}}
	moves := make([]bool, len(forces))
	var left tally
	for i := range forces {
		force, chance := i-1, forces[i].sums().total()
		var trace hurl.Trace
		switch {
		case chance == 0:
			continue
		case force == 0:
			v.KnockedDown = chance
		case force > 0:
			trace = knockback.Follow(f, v.target, force, v.Away)
			moves[i] = trace.Distance > 0
			v.Hurled(trace, force, chance)
			knockback.RiskWall(f, &v.Outcomes, trace, chance)
		}
		jolts := knockback.Jolts(f, v.target, force, &trace)
		if force > 0 {
			knockback.ShowFall(&v.Outcomes, &trace, jolts)
		}
		if !m.numb {
			after := j.suffer(forces[i], jolts)
			left.add(&after, evenly(1))
		}
	}
	v.foreseeRecoil(moves)
	if m.numb || m.work < 0 {
		v.omit("damage from impacts and falls")
		return
	}
	v.InAll = &view.Toll{Stunned: v.Stunned, KnockedOut: v.KnockedOut, Mean: v.Means[0].Amount + j.mean}
	if j.mostBody > 0 && v.mayDieFirst(m, j.mostBody) {
		v.omit("the chance of dying of impacts with STUN to spare")
	}
	if sums := left.sums(); j.jolted && !v.target.Is(table.Unconscious) {
		v.InAll.Stunned, v.InAll.KnockedOut = sums.stunned, max(sums.out, v.KnockedOut)
	}
}

// forces gives the state that the hits leave, for each force of knockback: first none, then 0, 1 and so on.
func (v *volley) forces(m *mettle) (forces ranking) {
	r := ranker{v, m, true, map[hits]ranking{}}
	for _, softened := range []bool{false, true} {
		var mixed ranking
		for _, w := range v.ways {
			if w.first.softened == softened {
				for rank, t := range r.of(w.hits) {
					mixed.at(rank).add(&t, evenly(w.chance))
				}
			}
		}
		against := map[bool][]dice.Chance{}
		for rank := range mixed {
			shove, linked := unrank(rank)
			switch t := &mixed[rank]; {
			case t.sums().total() == 0:
			case rank == 0, v.target.Aboard():
				forces.at(0).add(t, evenly(1))
			default:
				if against[linked] == nil {
					against[linked] = v.against(v.blowOf(linked), softened)
				}
				v.eachForce(against[linked], shove, func(force int, chance float64) {
					forces.at(max(0, force+1)).add(t, evenly(chance))
				})
			}
		}
	}
	return forces
}

// against gives the odds of the roll against a blow's knockback.
func (v *volley) against(b *fight.Blow, softened bool) []dice.Chance {
	h := v.harm(b, manner{softened: softened})
	return dice.Whole(knockback.Dice(v.Fight, &h, v.target).Total()).Totals()
}

func (v *volley) eachForce(against []dice.Chance, shove int, each func(force int, chance float64)) {
	knockback.EachForce(v.Fight, against, shove, v.Fight.ResistanceTo(v.target, v.Away).Total(), each)
}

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
