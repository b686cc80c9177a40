package hdc

import (
	"regexp"
	"strconv"
	"strings"
)

// defenses are the two that can be resistant or hardened.
var defenses = []string{"pd", "ed"}

// harden reads the advantages that keep so many points of defence whole.
func (b *boost) harden(a *ability, points figures) {
	if points["pd"] <= 0 && points["ed"] <= 0 {
		return
	}
	if a.takeOnce("HARDENED") {
		b.adds = b.adds.plus(figures{"hardened_pd": points["pd"], "hardened_ed": points["ed"]})
	}
	if a.takeOnce("IMPENETRABLE") {
		b.grants = union(b.grants, "impenetrable")
	}
}

func armor(pd, ed int) figures { return figures{"pd": pd, "ed": ed, "rpd": pd, "red": ed} }

func protection(tp template, a *ability) *boost {
	pd, ed := a.number("PDLEVELS"), a.number("EDLEVELS")
	mind, power, eyes := a.number("MDLEVELS"), a.number("POWDLEVELS"), a.number("FDLEVELS")
	b := &boost{points: pd + ed + mind + power + eyes, tires: !tp.sixth && a.is("FORCEFIELD")}
	if !b.tires {
		b.points = 3 * b.points / 2
	}
	for _, adder := range a.all("ADDER") {
		if adder.is("FLASHDEFENSE") && ofSight(adder) {
			eyes += a.mark(adder).levels()
		}
	}
	b.adds = armor(pd, ed).plus(figures{"mental_defense": mind, "power_defense": power, "flash_defense": eyes})
	b.harden(a, b.adds)
	return b
}

func resistance(_ template, a *ability) *boost {
	pd, ed := a.number("PDLEVELS"), a.number("EDLEVELS")
	b := &boost{adds: figures{resisted("pd"): pd, resisted("ed"): ed}, points: (pd + ed) / 2}
	b.harden(a, figures{"pd": pd, "ed": ed})
	if n := a.number("MDLEVELS") + a.number("POWDLEVELS") + a.number("FDLEVELS"); n > 0 {
		a.lose("%d points of Mental, Power or Flash Defense are resistant", n)
	}
	return b
}

func combatLuck(_ template, a *ability) *boost {
	a.lose("it fails against an attack that cannot be seen coming")
	return &boost{adds: armor(3*a.levels(), 3*a.levels()), points: 6 * a.levels(), switched: true}
}

// defensesAgainst are the sheet's words for the three sorts of damage.
var defensesAgainst = map[string]string{
	"PHYSICAL": "pd", "PD": "pd", "ENERGY": "ed", "ED": "ed", "MENTAL": "mental",
}

var reductionOption = regexp.MustCompile(`^LVL(25|50|75)(NORMAL|RESISTANT|MENTAL)$`)

func (ph *physique) reduction(a *ability) *boost {
	option := reductionOption.FindStringSubmatch(a.option())
	if option == nil {
		return nil
	}
	share, _ := strconv.Atoi(option[1]) // It is one of three numbers.
	defense := defensesAgainst[strings.ToUpper(a.get("INPUT"))]
	switch {
	case option[2] == "MENTAL":
		defense = "mental"
	case defense == "":
		return nil
	case defense != "mental":
		ph.reductions = append(ph.reductions, reduction{a, defense, share, option[2] == "RESISTANT"})
	}
	return &boost{adds: figures{defense + "_reduction": share}, points: a.number("BASECOST")}
}

// A reduction is one purchase of Damage Reduction against PD or ED.
type reduction struct {
	*ability
	defense   string
	share     int
	resistant bool
}

// nonresistant lists the defences whose best reduction does not stop killing attacks. A sheet can say that
// only once for each.
func nonresistant(reductions []reduction) (list []string) {
	best := map[string]reduction{}
	for _, one := range reductions {
		if one.share > best[one.defense].share {
			best[one.defense] = one
		}
	}
	for _, one := range reductions {
		if one.resistant != best[one.defense].resistant {
			one.lose("its %d%% is played as resistant only if the best reduction is", one.share)
		}
	}
	for _, defense := range defenses {
		if one, bought := best[defense]; bought && !one.resistant {
			list = append(list, defense)
		}
	}
	return list
}

// negation has no price but that of its adders.
func negation(_ template, a *ability) *boost {
	b := &boost{adds: figures{}}
	for _, adder := range a.all("ADDER") {
		if defense := defensesAgainst[adder.id()]; defense != "" {
			b.adds[defense+"_negation"] += a.mark(adder).levels()
		}
	}
	return b
}

func mentalDefense(_ template, a *ability) *boost {
	return &boost{adds: figures{"mental_defense": a.levels(), trainedMind: 1}, points: a.levels()}
}

func flashDefense(_ template, a *ability) *boost {
	if !ofSight(a.element) {
		return nil
	}
	return &boost{adds: figures{"flash_defense": a.levels()}, points: a.levels()}
}

// absorption's dice, in the 5th edition, could at most roll twice the most that it takes from one attack.
func absorption(tp template, a *ability) *boost {
	most, points := a.levels(), a.levels()
	if !tp.sixth {
		d, thirds := takeDice(a)
		most, points = (3*d.halves+1)/2+max(d.pips, 0), dicePoints(thirds, 5)
	}
	defense, stats := defensesAgainst[a.option()], readStats(a, a.get("INPUT"), nil)
	if defense != "pd" && defense != "ed" || len(stats) == 0 || most < 1 || most > highest {
		return nil
	}
	b := &boost{points: points, switched: true}
	b.extra.word("absorbs", defense)
	b.extra.number("most", most)
	b.extra.oneOrMore("stat", stats)
	return b
}
