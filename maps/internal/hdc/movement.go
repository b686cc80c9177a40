package hdc

// moving reads a way of moving, at the 5th edition's price for an inch. In the 6th a metre costs 1.
func moving(key string, fifth int) func(*physique, *ability) *boost {
	return func(ph *physique, a *ability) *boost {
		b := perPoint(key, fifth, 1)(ph.template, a)
		b.perUse = true
		b.join(ph.refine(a, key, a.levels()))
		return b
	}
}

func (ph *physique) flight(a *ability) *boost {
	if a.has("GLIDING") {
		return moving("gliding", 2)(ph, a)
	}
	return moving("flight", 2)(ph, a)
}

// swinging is the one way of moving that costs half as much a metre.
func (ph *physique) swinging(a *ability) *boost {
	b := moving("swinging", 1)(ph, a)
	b.points = rounded(a.levels(), pick(ph.template, 1, 2))
	return b
}

func (ph *physique) tunneling(a *ability) *boost {
	b := moving("tunneling", 5)(ph, a)
	b.points += a.number("BASECOST")
	b.adds["tunnel_def"] = pick(ph.template, a.levels(), 1) + a.take("DEFBONUS").levels()
	return b
}

func clinging(tp template, a *ability) *boost {
	b := granting("clinging", 10)(tp, a)
	if n := a.levels(); n > 0 {
		a.lose("%+d STR to hold on", n)
	}
	return b
}

const usualNoncombat = 2

// noncombat reads a better noncombat multiple. A sheet has one for every way of moving.
func (ph *physique) noncombat(a *ability) {
	const mostDoublings = 8
	adder := a.find("IMPROVEDNONCOMBAT")
	if adder == nil {
		return
	}
	doublings := max(1, adder.levels())
	if doublings <= mostDoublings {
		a.mark(adder)
	}
	multiple := usualNoncombat << min(doublings, mostDoublings)
	ph.noncombatMultiple = max(ph.noncombatMultiple, multiple)
	ph.report.skip("Noncombat speed: the ×%d is bought for %s, but the best multiple serves every way of moving",
		multiple, spelledOut(a.id()))
}

// A tirelessPart is so much STR or movement that costs no END.
type tirelessPart struct {
	*ability
	key    string
	amount int
}

func (ph *physique) claimTireless(a *ability, key string, amount int) {
	if a.find("REDUCEDEND").option() == "ZERO" {
		a.take("REDUCEDEND")
		ph.tirelessParts = append(ph.tirelessParts, tirelessPart{a, key, amount})
	}
}

// nakedAdvantage reads the commonest advantage that is bought alone: no END for STR.
func (ph *physique) nakedAdvantage(a *ability) *boost {
	about := a.get("INPUT") + " " + a.get("NAME") + " " + a.get("ALIAS")
	if a.find("REDUCEDEND").option() != "ZERO" || !mentionsAny(about, "STR", "Strength") || a.pool != nil {
		return nil
	}
	ph.claimTireless(a, "str", a.levels())
	return &boost{perUse: true}
}

// settleTireless frees STR or a way of moving of END if most of it was bought so, as the rules know no halfway.
func (ph *physique) settleTireless(powers []*power) {
	free := figures{}
	for _, part := range ph.tirelessParts {
		free[part.key] += part.amount
	}
	greatest := ph.starting.plus(nil)
	for _, p := range powers {
		for key := range free {
			if !p.on && !p.waits {
				greatest[key] = max(greatest[key], ph.starting[key]+p.adds[key])
			}
		}
	}
	for _, part := range ph.tirelessParts {
		if 2*free[part.key] > greatest[part.key] {
			ph.tireless = union(ph.tireless, part.key)
		} else {
			part.lose("%s, on %d of %d", part.find("REDUCEDEND").describe(), part.amount, greatest[part.key])
		}
	}
}
