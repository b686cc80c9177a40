package hdc

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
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

// A powerList is a sheet's powers. What needs no switch, it leaves to the physique.
type powerList struct {
	template
	physique *physique
	supplies *supplies
	limiter  *limiter
	list     []*power
}

// read reads an ability that adds to the sheet, if it is one.
func (pl *powerList) read(a *ability) bool {
	if len(pl.list) == mostListed {
		return false
	}
	b := pl.physique.boostOf(a)
	if b == nil {
		return false
	}
	p := pl.newPower(a, b)
	forGood := p.on && p.end == 0 && p.group == "" && !b.switched && !a.equipment && !pl.conditional(a)
	if forGood || b.empty() {
		pl.physique.own.join(b)
	} else {
		pl.list = append(pl.list, p)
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

func (pl *powerList) newPower(a *ability, b *boost) *power {
	p := &power{boost: *b, sources: []*ability{a}, name: a.name}
	if !b.perUse {
		p.end = pl.endCost(a, b.points, b.tires)
	} else if a.says("USE_END_RESERVE", "Yes") {
		a.lose("its END comes from a reserve")
	}
	always := a.has("ALWAYSON")
	p.on = (always || !b.waits) && pl.startsOn(a, b)
	if p.on && (a.has("OIHID") || secondValue(a)) {
		p.group = heroForm
	}
	if worn := slices.IndexFunc(pl.list, (*power).wornArmor); worn >= 0 && p.wornArmor() &&
		pl.list[worn].sources[0].whole != a.whole {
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
func (tp template) startsOn(a *ability, b *boost) bool {
	moves := b.perUse && !a.is("STR")
	switch {
	case a.pool != nil, a.says("AFFECTS_TOTAL", "No"), a.whole.says("CARRIED", "No"):
		return false
	case a.find("MEGASCALE") != nil, a.find("UOO").option() == "UAA":
		return false
	case secondValue(a) && a.find("OIHID") == nil:
		return !a.equipment && !slices.ContainsFunc(a.details, tp.limitation)
	}
	return moves || !slices.ContainsFunc(a.details, tp.occasional)
}

func (tp template) limitation(detail *element) bool {
	return detail.tag == "MODIFIER" && tp.value(detail) <= 0 && !harmless(detail) && !detail.is("NOFIGURED")
}

// occasional reports whether a limit keeps a power from working for most of a fight.
func (tp template) occasional(detail *element) bool {
	switch words := detail.ownWords(); {
	case detail.is("CHARGES"):
		return first(detail.refinements(), "FUEL") == nil
	case detail.limitInWords():
		return mentions(words, "only") || tp.value(detail) < -0.25 && !mentionsAny(words, "not", "doesn't")
	default:
		return detail.custom() && mentions(words, "only") && !mentionsAny(words, "identity", "ID", "form")
	}
}

// conditional reports whether an ability can be lost or fail, so that a GM will want a switch for it.
func (tp template) conditional(a *ability) bool {
	return slices.ContainsFunc(a.details, func(detail *element) bool {
		return detail.is("FOCUS", "CHARGES") || !a.taken[detail] && tp.limitation(detail) && !detail.is("SIDEEFFECTS")
	})
}

// settle gives each power its limits, and the parts of a compound power one switch.
func (pl *powerList) settle() {
	pl.physique.nonresistant = nonresistant(pl.physique.reductions)
	parts := pl.list
	pl.list = nil
	for _, p := range parts {
		pl.add(p)
	}
}

func (pl *powerList) add(p *power) {
	a := p.sources[0]
	pl.limiter.write(&p.limits, a, p.points, p.end)
	p.limits.flagIf("end_once", p.end > 0 && onlyToActivate(a))
	if least := strMinimum(a); least > pl.physique.starting["str"] {
		a.lose("it needs STR %d", least)
	}
	p.slot = pl.supplies.slotOf(a, p.points)
	if p.slot.flexible {
		a.loseFlexibility()
	}
	for _, other := range pl.list {
		if other.sources[0].whole != a.whole || other.on != p.on {
			continue
		}
		a.take("LINKED")
		other.sources[0].take("LINKED")
		if other.group == p.group && len(p.extra.Items) == 0 && reflect.DeepEqual(other.limits.Node, p.limits.Node) {
			other.absorb(p)
			return
		}
		other.group = cmp.Or(other.group, p.group, plain(a.whole.get("NAME")), other.name)
		p.group = other.group
	}
	pl.list = append(pl.list, p)
}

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
