package hdc

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"knockback/rules/scenario"
)

// heroForm is the group of the powers that come with a change of identity.
const heroForm = "Hero form"

// A power is a boost that can be switched on and off.
type power struct {
	boost
	// sources are the parts of a compound power that share the switch, or just one ability.
	sources     []*ability
	name, group string
	on          bool
	end         int
	slot        slot
	limits      table
}

// readPower reads an ability that adds to the sheet, if it is one.
func (r *reader) readPower(a *ability) bool {
	if len(r.powers) == mostListed {
		return false
	}
	b := r.boostOf(a)
	if b == nil {
		return false
	}
	p := r.newPower(a, b)
	forGood := p.on && p.end == 0 && p.group == "" && !b.switched && !a.equipment && !r.conditional(a)
	if forGood || b.empty() {
		r.own.join(b)
	} else {
		r.powers = append(r.powers, p)
	}
	return true
}

func (b *boost) empty() bool {
	for _, n := range b.adds {
		if n != 0 {
			return false
		}
	}
	return len(b.grants)+len(b.breathes)+len(b.safe)+len(b.extra.Items) == 0
}

func (r *reader) newPower(a *ability, b *boost) *power {
	p := &power{boost: *b, sources: []*ability{a}, name: a.name}
	if !b.perUse {
		p.end = r.endCost(a, b.points, b.tires)
	} else if a.says("USE_END_RESERVE", "Yes") {
		a.lose("its END comes from a reserve")
	}
	always := a.has("ALWAYSON")
	p.on = (always || !b.waits) && r.startsOn(a, b)
	if p.on && (a.has("OIHID") || secondValue(a)) {
		p.group = heroForm
	}
	if worn := slices.IndexFunc(r.powers, (*power).wornArmor); worn >= 0 && p.wornArmor() &&
		r.powers[worn].sources[0].whole != a.whole {
		p.on = false
		a.lose("it starts off, as pieces of armour do not add up")
	}
	return p
}

func (p *power) wornArmor() bool {
	return p.on && p.sources[0].equipment && p.adds["rpd"]+p.adds["red"] > 0
}

// secondValue reports whether Hero Designer shows a characteristic after a stroke, as in STR 10/50.
func secondValue(a *ability) bool {
	return a.says("AFFECTS_PRIMARY", "No") && slices.Contains(characteristics, strings.ToLower(a.id()))
}

// startsOn is false for what only works at times, or takes the place of something else.
func (r *reader) startsOn(a *ability, b *boost) bool {
	moves := b.perUse && !a.is("STR")
	switch {
	case a.pool != nil, a.says("AFFECTS_TOTAL", "No"), a.whole.says("CARRIED", "No"):
		return false
	case a.find("MEGASCALE") != nil, a.find("UOO").option() == "UAA":
		return false
	case secondValue(a) && a.find("OIHID") == nil:
		return !a.equipment && !slices.ContainsFunc(a.details, r.limitation)
	}
	return moves || !slices.ContainsFunc(a.details, r.occasional)
}

func (r *reader) limitation(detail *element) bool {
	return detail.tag == "MODIFIER" && r.value(detail) <= 0 && !harmless(detail) && !detail.is("NOFIGURED")
}

// occasional reports whether a limit keeps a power from working for most of a fight.
func (r *reader) occasional(detail *element) bool {
	switch words := detail.ownWords(); {
	case detail.is("CHARGES"):
		return first(detail.refinements(), "FUEL") == nil
	case detail.limitInWords():
		return mentions(words, "only") || r.value(detail) < -0.25 && !mentionsAny(words, "not", "doesn't")
	default:
		return detail.custom() && mentions(words, "only") && !mentionsAny(words, "identity", "ID", "form")
	}
}

// conditional reports whether an ability can be lost or fail, so that a GM will want a switch for it.
func (r *reader) conditional(a *ability) bool {
	return slices.ContainsFunc(a.details, func(detail *element) bool {
		return detail.is("FOCUS", "CHARGES") || !a.taken[detail] && r.limitation(detail) && !detail.is("SIDEEFFECTS")
	})
}

// settlePowers gives each power its limits, and the parts of a compound power one switch.
func (r *reader) settlePowers() {
	r.standing.nonresistant = nonresistant(r.standing.reductions)
	parts := r.powers
	r.powers = nil
	for _, p := range parts {
		r.addPower(p)
	}
}

func (r *reader) addPower(p *power) {
	a := p.sources[0]
	r.limits(&p.limits, a, p.points, p.end)
	p.limits.flagIf("end_once", p.end > 0 && onlyToActivate(a))
	if least := strMinimum(a); least > r.starting["str"] {
		a.lose("it needs STR %d", least)
	}
	p.slot = r.slotOf(a, p.points)
	if p.slot.flexible {
		a.loseFlexibility()
	}
	for _, other := range r.powers {
		if other.sources[0].whole != a.whole || other.on != p.on {
			continue
		}
		a.take("LINKED")
		other.sources[0].take("LINKED")
		if other.group == p.group && len(p.extra.Items) == 0 && same(other.limits.Node, p.limits.Node) {
			other.absorb(p)
			return
		}
		other.group = cmp.Or(other.group, p.group, plain(a.whole.get("NAME")), other.name)
		p.group = other.group
	}
	r.powers = append(r.powers, p)
}

func same(a, b scenario.Node) bool { return reflect.DeepEqual(a, b) }

func onlyToActivate(a *ability) bool {
	return a.find("COSTSEND").option() == "ACTIVATE" || a.has("COSTSENDONLYTOACTIVATE")
}

func (p *power) absorb(part *power) {
	p.join(&part.boost)
	p.sources = append(p.sources, part.sources...)
	p.name = cmp.Or(plain(p.sources[0].whole.get("NAME")), p.name)
	p.end = min(p.end+part.end, largest)
	p.slot.points = min(p.slot.points+part.slot.points, p.slot.pool.reserve)
}
