package hdc

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// mostCV is far beyond the OCV or DCV of any manoeuvre.
const mostCV = 100

// A deed is one thing that a manoeuvre does.
type deed int

const (
	strikes deed = 1 << iota
	kills
	ignoresDefense
	flashes
	blocks
	dodges
	grabs
	disarms
	escapes
	shoves
	floors
	followsFullMove
)

const hurts = strikes | kills | ignoresDefense | flashes

// phrases are the words of an effect that the rules can play. Whatever none of them matches is the GM's.
var phrases = []struct {
	pattern *regexp.Regexp
	deed    deed
}{
	{phrase(`\[STRDC\] (vs\.? Grabs?|to Escape)|\[DAMAGE\] (vs\.? Grabs?|to Escape)|vs\.? Grabs?`), escapes},
	{phrase(`(\[STRDC\]|\[DAMAGE\]) to Disarm( roll)?|Disarm`), disarms},
	{phrase(`(\[STRDC\]|\[DAMAGE\]) (for|to) holding on|Grab (One|Two|Three|Four) Limbs?|^Grab( Opponent)?$`), grabs},
	{phrase(`^((\[STRDC\]|\[DAMAGE\]) (to )?)?Shove$`), shoves},
	{phrase(`(HKA )?\[(WEAPON)?KILLINGDC\]`), kills},
	{phrase(`\[(WEAPON)?NNDDC\]( NND)?`), ignoresDefense},
	{phrase(`(Flash )?\[(WEAPON)?FLASHDC\]`), flashes},
	{phrase(`(Weapon )?\[(NORMALDC|WEAPONDC|DAMAGE)\]( Strike)?|(\[STRDC\]|STR)? ?Strike`), strikes},
	{phrase(`^Block$`), blocks},
	{phrase(`^Dodge( All Attacks)?$`), dodges},
	{phrase(`Target Falls|^Throw$`), floors},
	{phrase(`FMove`), followsFullMove},
	{phrase(`^(Abort|Affects All Attacks)$`), 0},
}

func phrase(pattern string) *regexp.Regexp { return regexp.MustCompile("(?i)" + pattern) }

// damageTypes say what [DAMAGE] stands for in a custom manoeuvre, where that is not normal damage.
var damageTypes = map[int]string{3: "[KILLINGDC]", 4: "[NNDDC]", 5: "[FLASHDC]"}

var token = regexp.MustCompile(`\[\w+\]`)

// A maneuver is a martial manoeuvre as its effect describes it.
type maneuver struct {
	*ability
	deeds deed
	// classes are its own, with the extra ones that were bought for the whole style.
	classes, str int
	unplayed     []string
}

func (m maneuver) does(d deed) bool { return m.deeds&d != 0 }

// martialArts puts a character's manoeuvres on the sheet.
type martialArts struct {
	template
	report   *report
	physique *physique
	limiter  *limiter
	attacks  *arsenal
	// handClasses and rangedClasses add to every manoeuvre of their sort.
	handClasses, rangedClasses int
}

func (ma *martialArts) parseManeuver(a *ability) maneuver {
	m := maneuver{ability: a, classes: a.number("DC")}
	if m.ranged() {
		m.classes += ma.rangedClasses
	} else {
		m.classes += ma.handClasses
	}
	if !a.says("ADDSTR", "No") {
		m.str = min(ma.physique.starting["str"], cmp.Or(max(a.number("MAXSTR"), 0), highest))
		m.str *= within(a.number("STRMULT"), 1, 10)
	}
	effect := cmp.Or(a.get("EFFECT"), a.get("WEAPONEFFECT"))
	if kind := damageTypes[a.number("DAMAGETYPE")]; kind != "" {
		effect = strings.ReplaceAll(effect, "[DAMAGE]", kind)
	}
	for clause := range strings.FieldsFuncSeq(prose(effect), func(r rune) bool { return r == ',' || r == ';' }) {
		m.readClause(strings.TrimSpace(clause))
	}
	return m
}

func (m *maneuver) readClause(clause string) {
	if !mentionsAny(clause, "Must Follow", "Bind") {
		for _, p := range phrases {
			if p.pattern.MatchString(clause) {
				m.deeds |= p.deed
				clause = strings.TrimSpace(p.pattern.ReplaceAllString(clause, ""))
			}
		}
	}
	if mentions(clause, "Grab Weapon") {
		m.deeds |= disarms
	}
	m.unplayed = union(m.unplayed, token.ReplaceAllString(clause, fmt.Sprint("STR ", m.strength())))
}

func (m maneuver) ranged() bool  { return m.says("CATEGORY", "Ranged") }
func (m maneuver) strength() int { return within(m.str+5*m.classes, 1, highest) }

// kinds are in the order in which one deed wins over another.
var kinds = []struct {
	deed deed
	kind string
}{
	{blocks, "block"}, {dodges, "dodge"}, {escapes, "escape"}, {disarms, "disarm"}, {shoves, "shove"},
	{kills, "killing"}, {flashes, "flash"}, {hurts, "normal"}, {grabs, "grab"}, {floors, "trip"},
}

func (m maneuver) kind() string {
	for _, k := range kinds {
		if m.does(k.deed) {
			return k.kind
		}
	}
	return ""
}

// readStyle reads what is bought for all of a character's manoeuvres.
func (ma *martialArts) readStyle(a *ability) bool {
	switch a.id() {
	case "EXTRADC":
		ma.handClasses += a.levels()
	case "RANGEDDC":
		ma.rangedClasses += a.levels()
	default:
		return false
	}
	a.loseSlot()
	return true
}

// readManeuver reads a martial manoeuvre: bare-handed with STR in its dice, and again for each weapon.
func (ma *martialArts) readManeuver(a *ability) bool {
	if a.tag != "MANEUVER" || len(ma.attacks.list) == mostListed {
		return false
	}
	m := ma.parseManeuver(a)
	for _, clause := range m.unplayed {
		a.lose("%s", clause)
	}
	if m.ranged() {
		if n := a.number("RANGE"); n != 0 {
			a.lose("%+d against range", n)
		}
		return m.does(hurts) && ma.armed(m)
	}
	t := &attack{template: ma.template, sources: []*ability{a}, name: a.name, kind: m.kind()}
	if t.kind == "" || !ma.bareHanded(t, m) {
		return false
	}
	m.writeTo(t)
	ma.limiter.write(&t.table, a, 0, 0)
	a.loseSlot()
	ma.attacks.add(t)
	if a.says("USEWEAPON", "Yes") && m.does(strikes|kills) && t.dice.some() && !ma.armed(m) {
		a.lose("it can also be used with a weapon")
	}
	return true
}

// bareHanded gives a manoeuvre its dice or its STR, and reports whether the rules can play it.
func (ma *martialArts) bareHanded(t *attack, m maneuver) bool {
	switch t.kind {
	case "grab", "disarm", "escape", "shove":
		t.number("str", m.strength())
	case "normal", "killing", "flash":
		return ma.blow(t, m)
	}
	if m.does(hurts) {
		m.lose("it also does damage, at %+d classes", m.classes)
	}
	return true
}

func (ma *martialArts) blow(t *attack, m maneuver) bool {
	switch {
	case t.kind == "killing":
		// The 5th edition halves a strike's classes, and lets STR at most double them.
		classes := pick(ma.template, m.classes/2, m.classes)
		t.dice = killingDice(classes + pick(ma.template, min(classes, m.str/5), m.str/5))
	case t.kind == "flash":
		t.dice.halves = 2 * m.classes
		if sense := m.get("INPUT"); mentions(sense, "Hearing") {
			t.word("sense", "hearing")
		} else if sense != "" && !mentions(sense, "Sight") {
			return false
		}
	case m.does(ignoresDefense):
		t.dice.halves = m.classes
		t.word("defense", "none")
		m.lose("%s", bracketed("the GM rules what stops it", m.particulars()))
	default:
		t.dice.halves = 2*(m.classes+m.str/5) + m.str%5/3
	}
	t.number("end", plainEND(m.str))
	if slices.Contains(ma.physique.tireless, "str") {
		t.number("end", 0)
	}
	return ma.report.rollable(m.ability, t.dice)
}

// writeTo gives an attack what the manoeuvre adds to any blow.
func (m maneuver) writeTo(t *attack) {
	if m.does(grabs) && (t.kind == "escape" || t.kind == "dodge" || t.kind == "disarm") {
		m.lose("it also grabs")
	} else {
		t.flagIf("grabs", m.does(grabs) && t.kind != "grab")
	}
	t.flagIf("prone", m.does(floors) && t.kind != "trip")
	t.flagIf("full_move", m.does(followsFullMove))
	t.flag("martial", true)
	t.number("ocv", within(t.count("ocv")+m.number("OCV"), -mostCV, mostCV))
	t.number("dcv", within(m.number("DCV"), -mostCV, mostCV))
}

// describe gives the summary of any ability, and of a manoeuvre its figures too.
func (ma *martialArts) describe(a *ability) string {
	if a.tag != "MANEUVER" {
		return ma.summary(a)
	}
	m := ma.parseManeuver(a)
	effect := strings.ReplaceAll(prose(a.get("EFFECT")), "[STRDC]", fmt.Sprint("STR ", m.strength()))
	effect = token.ReplaceAllString(effect, fmt.Sprintf("%+d classes", m.classes))
	return ma.summary(a, fmt.Sprintf("%+d OCV, %+d DCV, %s", a.number("OCV"), a.number("DCV"), effect))
}
