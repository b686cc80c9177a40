package hdc

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

const pointsPerEND = 10

// partDice are the adders that an attack's base cost has in it already.
var partDice = []string{"PLUSONEHALFDIE", "MINUSONEPIP", "PLUSONEPIP"}

// price is what an adder costs. The file stores only the fixed part as such.
func price(adder *element) float64 {
	fixed, step := adder.decimal("BASECOST"), adder.decimal("LVLVAL")
	if step <= 0 {
		return fixed
	}
	return fixed + float64(adder.levels())*adder.decimal("LVLCOST")/step
}

// rebate reports a custom adder below 0: a player's way of paying from elsewhere. The power is no weaker for it.
func rebate(detail *element) bool {
	return detail.tag == "ADDER" && detail.custom() && price(detail) < 0
}

// activePoints is a base cost with the ability's adders and those advantages, but for the sorts left out.
func (tp template) activePoints(a *ability, base int, advantages []*element, without ...string) int {
	points, factor := float64(base), 1.0
	for _, adder := range a.all("ADDER") {
		if !adder.is(partDice...) && !rebate(adder) {
			points += price(adder)
		}
	}
	for _, modifier := range advantages {
		if modifier.tag == "MODIFIER" && !modifier.is(without...) {
			factor += max(0, tp.value(modifier))
		}
	}
	return int(min(math.Ceil(max(points, 0)*factor-0.5), hugest))
}

// perLevel prices the advantages that go by their levels, in the 5th edition and the 6th.
var perLevel = map[string][2]float64{
	"HARDENED": {0.25, 0.25}, "IMPENETRABLE": {0.25, 0.25}, "INCREASEDSTUNMULTIPLIER": {0.25, 0.25},
	"PENETRATING": {0.5, 0.5}, "ARMORPIERCING": {0.5, 0.25},
}

// smallestAreas are the metres that the first quarter buys in the 6th edition.
var smallestAreas = map[string]float64{"RADIUS": 4, "CONE": 8, "LINE": 16}

// alwaysLimit are limitations, whatever sign the file gives their options.
var alwaysLimit = []string{"REQUIRESASKILLROLL", "ACTIVATIONROLL", "FOCUS", "SIDEEFFECTS"}

// value is a modifier's worth: above 0 for an advantage.
func (tp template) value(modifier *element) float64 {
	value, levels := modifier.decimal("BASECOST"), float64(modifier.levels())
	each, byLevel := perLevel[modifier.id()]
	switch {
	case modifier.is(alwaysLimit...):
		return -math.Abs(value)
	case byLevel:
		return max(value, pick(tp, each[0], each[1])*max(levels, 1))
	case modifier.is("EXPLOSION") && !tp.sixth:
		value += 0.25 * max(0, levels-1)
	case modifier.is("AOE") && tp.sixth:
		smallest := cmp.Or(smallestAreas[modifier.option()], 2)
		value += 0.25 * (1 + math.Ceil(math.Log2(max(1, levels/smallest))))
	}
	for _, adder := range modifier.all("ADDER") {
		value += price(adder)
	}
	return value
}

// plainEND is 1 for each 10 points, a half rounded down.
func plainEND(points int) int { return max(1, (points+pointsPerEND/2-1)/pointsPerEND) }

// endCost is what an ability of that base cost takes to use. One that does not tire is free unless it says otherwise.
func (tp template) endCost(a *ability, base int, tires bool) int {
	end := plainEND(tp.activePoints(a, base, a.details, "REDUCEDEND"))
	costs, reduced := a.take("COSTSEND"), a.take("REDUCEDEND")
	if costs == nil && (!tires || a.find("CHARGES") != nil) || reduced != nil && reduced.option() != "HALFEND" {
		return 0
	}
	if reduced != nil || slices.Contains([]string{"HALFEND", "HALF"}, costs.option()) {
		end = max(1, end/2)
	}
	if times, err := strconv.Atoi(strings.TrimSuffix(a.find("INCREASEDEND").option(), "X")); err == nil {
		a.take("INCREASEDEND")
		end *= within(times, 1, 100)
	}
	return min(end, largest)
}
