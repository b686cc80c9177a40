package hdc

import (
	"cmp"
	"regexp"
	"slices"
)

// A fate is what has become of an ability.
type fate int

const (
	unread fate = iota
	// modelled is played by the rules, but for what is left over.
	modelled
	// ruled has a button, whose effect is the GM's to rule on.
	ruled
)

// An ability is a power, skill, talent or piece of equipment, with all that it
// inherits from the frameworks and compound powers that hold it.
type ability struct {
	*element
	name   string
	holder *ability
	// whole is the outermost compound power that it is part of, or else itself.
	whole *element
	// pool is the multipower or power pool whose reserve it shares.
	pool      *element
	equipment bool
	// details are its own adders and modifiers, then inherited modifiers.
	details []*element

	fate fate
	// taken marks the details that the rules play, and lost lists whatever else they do not.
	taken map[*element]bool
	lost  []string
}

// mostDetails is far beyond any real power, and keeps a framework's modifiers
// from being copied without end.
const mostDetails = 100

// flatten lists the abilities in one section of the file. A framework is among them, before its members.
func flatten(section *element) (list []*ability) {
	frameworks := map[string]*ability{}
	for _, e := range section.all() {
		a := newAbility(e, frameworks[e.get("PARENTID")])
		a.whole, a.name, a.equipment = e, e.title(), section.tag == "EQUIPMENT"
		if e.is("MULTIPOWER", "VPP") {
			a.pool = e
		}
		if id := e.get("ID"); id != "" && a.framework() {
			frameworks[id] = a
		}
		list = append(list, a.parts()...)
	}
	return list
}

func (a *ability) framework() bool { return a.is("MULTIPOWER", "VPP", "ELEMENTAL_CONTROL", "LIST") }

func newAbility(e *element, holder *ability) *ability {
	a := &ability{element: e, holder: holder, details: e.refinements(), taken: map[*element]bool{}}
	if holder != nil {
		a.whole, a.pool, a.equipment = holder.whole, holder.pool, holder.equipment
		for _, detail := range holder.details {
			if handedDown(detail) {
				a.details = append(a.details, detail)
			}
		}
	}
	a.details = a.details[:min(len(a.details), mostDetails+1)]
	return a
}

// handedDown is false for what concerns a framework itself, such as how fast a pool can be changed.
func handedDown(detail *element) bool {
	return detail.tag == "MODIFIER" && !detail.says("PRIVATE", "Yes") &&
		!detail.is("ZEROPHASE", "HALFPHASE", "NOSKILLROLL", "COSMIC")
}

func (a *ability) parts() (list []*ability) {
	if !a.is("COMPOUNDPOWER") {
		return []*ability{a}
	}
	for _, e := range a.all() {
		if e.tag != "ADDER" && e.tag != "MODIFIER" {
			part := newAbility(e, a)
			part.name = cmp.Or(plain(e.get("NAME")), plain(a.whole.get("NAME")), e.sort())
			list = append(list, part.parts()...)
		}
	}
	if len(list) == 0 {
		return []*ability{a}
	}
	// What was bought on the whole is told once.
	for _, detail := range a.refinements() {
		if !handedDown(detail) {
			list[0].details = append(list[0].details, detail)
		}
	}
	return list
}

// owner gives the ability, compound power or framework on which a detail was bought.
func (a *ability) owner(detail *element) *ability {
	for a.holder != nil && !slices.Contains(a.children, detail) {
		a = a.holder
	}
	return a
}

// typedModifiers are those that players often write out as custom ones.
var typedModifiers = map[string]*regexp.Regexp{
	"STRMINIMUM": regexp.MustCompile(`(?i)\bSTR Min\w*\W*\d+$`),
	"REALARMOR":  regexp.MustCompile(`(?i)\bReal Armou?r$`),
	"REALWEAPON": regexp.MustCompile(`(?i)\bReal Weapon$`),
}

func (e *element) custom() bool { return e.is("MODIFIER", "ADDER", "CUSTOM_MODIFIER") }

// means is like is, but also knows a custom modifier by its words.
func (e *element) means(ids ...string) bool {
	return e.is(ids...) || e.custom() && slices.ContainsFunc(ids, func(id string) bool {
		return typedModifiers[id] != nil && typedModifiers[id].MatchString(e.get("ALIAS"))
	})
}

// find gives the first adder or modifier of those sorts, or nil.
func (a *ability) find(ids ...string) *element {
	for _, detail := range a.details {
		if detail.means(ids...) {
			return detail
		}
	}
	return nil
}

// take is find, for a detail that is then modelled.
func (a *ability) take(ids ...string) *element { return a.mark(a.find(ids...)) }

func (a *ability) has(ids ...string) bool { return a.take(ids...) != nil }

// takeFrom takes a detail of a detail.
func (a *ability) takeFrom(detail *element, ids ...string) *element {
	return a.mark(first(detail.refinements(), ids...))
}

// takeOnce takes a modifier that can be bought several times over, of which the rules know only the first.
func (a *ability) takeOnce(id string) bool {
	modifier := a.find(id)
	if modifier.levels() <= 1 {
		a.mark(modifier)
	}
	return modifier != nil
}

func (a *ability) mark(detail *element) *element {
	a.taken[detail] = true
	return detail
}

// takeOption takes a detail if a table knows its option, and gives what the table says.
func takeOption[T any](a *ability, options map[string]T, ids ...string) (T, bool) {
	detail := a.find(ids...)
	value, known := options[detail.option()]
	if known && detail != nil {
		a.mark(detail)
	}
	return value, known && detail != nil
}

// forget undoes a reading that came to nothing.
func (a *ability) forget() {
	clear(a.taken)
	a.lost = nil
}
