package hdc

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// An ability is a power, skill, talent or piece of equipment, with all that it
// inherits from the frameworks and compound powers that hold it.
type ability struct {
	*element
	name string
	// whole is the outermost compound power that it is part of, or else itself.
	whole *element
	// pool is the multipower or power pool whose reserve it shares.
	pool      *element
	equipment bool
	// details are its own adders and modifiers, then inherited modifiers.
	details []*element
	// modelled marks the details that have been taken into account.
	modelled map[*element]bool
	// lost lists whatever else about it could not be.
	lost []string
}

// mostDetails is far beyond any real power, and keeps a framework's modifiers
// from being copied without end.
const mostDetails = 100

// abilities flattens one section of the file.
func abilities(section *element) (list []*ability) {
	frameworks := map[string]*ability{}
	for _, e := range section.all() {
		a := newAbility(e, frameworks[e.get("PARENTID")])
		a.whole, a.name, a.equipment = e, e.title(), section.tag == "EQUIPMENT"
		switch e.tag {
		case "MULTIPOWER", "VPP":
			a.pool = e
			fallthrough
		case "ELEMENTAL_CONTROL", "LIST":
			if id := e.get("ID"); id != "" {
				frameworks[id] = a
			}
		default:
			list = append(list, a.parts()...)
		}
	}
	return list
}

func newAbility(e *element, holder *ability) *ability {
	a := &ability{element: e, details: e.all("ADDER", "MODIFIER"), modelled: map[*element]bool{}}
	if holder != nil {
		a.whole, a.pool, a.equipment = holder.whole, holder.pool, holder.equipment
		for _, detail := range holder.details {
			if detail.tag == "MODIFIER" {
				a.details = append(a.details, detail)
			}
		}
	}
	if len(a.details) > mostDetails {
		a.details, a.lost = a.details[:mostDetails], []string{"modifiers beyond the first 100"}
	}
	return a
}

func (a *ability) parts() (list []*ability) {
	if a.id() != "COMPOUNDPOWER" {
		return []*ability{a}
	}
	for _, e := range a.all() {
		if e.tag != "ADDER" && e.tag != "MODIFIER" {
			part := newAbility(e, a)
			part.name = cmp.Or(plain(e.get("NAME")), plain(a.whole.get("NAME")), e.sort())
			list = append(list, part.parts()...)
		}
	}
	return list
}

// find gives the first adder or modifier of those sorts, or nil.
func (a *ability) find(ids ...string) *element {
	for _, detail := range a.details {
		if slices.Contains(ids, detail.id()) {
			return detail
		}
	}
	return nil
}

// take is find, for a detail that is then modelled.
func (a *ability) take(ids ...string) *element {
	detail := a.find(ids...)
	a.modelled[detail] = true
	return detail
}

func (a *ability) has(ids ...string) bool { return a.take(ids...) != nil }

// leftOver lists all about the ability that has not been modelled.
func (a *ability) leftOver() []string {
	var left []string
	for _, detail := range a.details {
		text := detail.sort()
		option := strings.TrimLeft(plain(detail.get("OPTION_ALIAS")), "(")
		if detail.id() == "LIMITEDPOWER" {
			option = plain(detail.get("COMMENTS")) // Its option is only its price.
		}
		if option != "" && option != text {
			text += " (" + option + ")"
		}
		if !a.modelled[detail] && !slices.Contains(left, text) {
			left = append(left, text)
		}
	}
	return append(left, a.lost...)
}

// activePoints is a base cost with the ability's own advantages, but for those left out.
func (r *reader) activePoints(a *ability, base int, without ...string) int {
	factor := 1.0
	for _, modifier := range a.all("MODIFIER") {
		if !slices.Contains(without, modifier.id()) {
			factor += max(0, r.advantage(modifier))
		}
	}
	return int(min(math.Ceil(float64(base)*factor-0.5), hugest))
}

// advantage is a modifier's value. The file stores only the fixed part of it.
func (r *reader) advantage(modifier *element) float64 {
	value, levels := modifier.decimal("BASECOST"), float64(modifier.levels())
	switch modifier.id() {
	case "REQUIRESASKILLROLL", "ACTIVATIONROLL", "CHARGES", "FOCUS", "SIDEEFFECTS":
		return 0
	case "ARMORPIERCING", "INCREASEDSTUNMULTIPLIER", "HARDENED", "PENETRATING":
		each := 0.25
		if modifier.id() == "PENETRATING" || modifier.id() == "ARMORPIERCING" && !r.sixth {
			each = 0.5
		}
		return max(value, each*levels)
	case "AOE":
		smallest := cmp.Or(map[string]float64{"RADIUS": 4, "CONE": 8, "LINE": 16}[modifier.option()], 2)
		if r.sixth {
			value += 0.25 * (1 + math.Ceil(math.Log2(max(1, levels/smallest))))
		}
	}
	for _, adder := range modifier.all("ADDER") {
		value += adder.decimal("BASECOST")
	}
	return value
}

// plainEND is 1 for each 10 points, a half rounded down.
func plainEND(points int) int { return max(1, (points+4)/10) }

// endCost is what an ability of that base cost takes to use. Some are free unless they say otherwise.
func (r *reader) endCost(a *ability, base int, free bool) int {
	end := plainEND(r.activePoints(a, base, "REDUCEDEND"))
	costs, reduced := a.take("COSTSEND"), a.take("REDUCEDEND")
	if costs == nil && (free || a.find("CHARGES") != nil) || reduced != nil && reduced.option() != "HALFEND" {
		return 0
	}
	if reduced != nil || costs.option() == "HALFEND" {
		end = max(1, end/2)
	}
	if times, err := strconv.Atoi(strings.TrimSuffix(a.take("INCREASEDEND").option(), "X")); err == nil {
		end *= min(max(times, 1), 100)
	}
	return min(end, largest)
}
