package odds

import (
	"knockback/rules/internal/dice"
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
			knock, linked := unrank(rank)
			switch t := &mixed[rank]; {
			case t.sums().total() == 0:
			case rank == 0, v.target.Aboard():
				forces.at(0).add(t, evenly(1))
			default:
				if against[linked] == nil {
					against[linked] = v.against(v.blowOf(linked), softened)
				}
				v.eachForce(against[linked], knock, func(force int, chance float64) {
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

func (v *volley) eachForce(against []dice.Chance, knock int, each func(force int, chance float64)) {
	knockback.EachForce(v.Fight, against, knock, v.Fight.ResistanceTo(v.target, v.Away).Total(), each)
}
