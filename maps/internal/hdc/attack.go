package hdc

import (
	"regexp"
	"slices"
	"strings"
)

// A unit is what an ability's levels count.
type unit int

const (
	inLevels unit = iota
	inDice
	inPoints
	inDistance
)

// A reach says in which editions a power works at range.
type reach int

const (
	byHand reach = iota
	atRange
	atRangeInSixth
)

// A form is a power that is aimed at someone.
type form struct {
	name, kind string
	unit       unit
	// fifth and sixth are the editions' prices of a level.
	fifth, sixth int
	reach        reach
}

var attackForms = map[string]form{
	"ENERGYBLAST":       {"Blast", "normal", inDice, 5, 5, atRange},
	"HANDTOHANDATTACK":  {"Hand-To-Hand Attack", "normal", inDice, 5, 5, byHand},
	"HKA":               {"Killing Attack", "killing", inDice, 15, 15, byHand},
	"RKA":               {"Ranged Killing Attack", "killing", inDice, 15, 15, atRange},
	"EGOATTACK":         {"Mental Blast", "mental", inDice, 10, 10, atRange},
	"ENTANGLE":          {"Entangle", "entangle", inDice, 10, 10, atRange},
	"FLASH":             {"Flash", "flash", inDice, 5, 5, atRange},
	"DRAIN":             {"Drain", "drain", inDice, 10, 10, atRangeInSixth},
	"SUPPRESS":          {"Suppress", "drain", inDice, 5, 5, atRange},
	"AID":               {"Aid", "aid", inDice, 10, 6, byHand},
	"SUCCOR":            {"Succor", "aid", inDice, 5, 5, byHand},
	"TRANSFER":          {"Transfer", "transfer", inDice, 15, 15, byHand},
	"HEALING":           {"Healing", "heal", inDice, 10, 10, byHand},
	"MINDCONTROL":       {"Mind Control", "control", inDice, 5, 5, atRange},
	"TELEPATHY":         {"Telepathy", "telepathy", inDice, 5, 5, atRange},
	"MENTALILLUSIONS":   {"Mental Illusions", "illusion", inDice, 5, 5, atRange},
	"TELEKINESIS":       {"Telekinesis", "grab", inLevels, 0, 0, atRange},
	"FORCEWALL":         {"Barrier", "barrier", inLevels, 0, 0, atRange},
	"MISSILEDEFLECTION": {"Deflection", "block", inLevels, 0, 0, atRange},
	"DARKNESS":          {"Darkness", "normal", inDistance, 10, 5, atRange},
	"IMAGES":            {"Images", "normal", inLevels, 0, 0, atRange},
	"CHANGEENVIRONMENT": {"Change Environment", "normal", inLevels, 5, 0, atRange},
}

// specifics read what only one power has. They report whether the rules can play it.
var specifics = map[string]func(*attack, *ability) bool{
	"ENERGYBLAST":       (*attack).damage,
	"HANDTOHANDATTACK":  (*attack).damage,
	"HKA":               (*attack).damage,
	"RKA":               (*attack).damage,
	"EGOATTACK":         (*attack).mentalBlast,
	"FLASH":             (*attack).flash,
	"DRAIN":             (*attack).adjustment,
	"SUPPRESS":          (*attack).adjustment,
	"AID":               (*attack).adjustment,
	"SUCCOR":            (*attack).adjustment,
	"TRANSFER":          (*attack).adjustment,
	"HEALING":           (*attack).healing,
	"MINDCONTROL":       (*attack).mentalPower,
	"TELEPATHY":         (*attack).mentalPower,
	"MENTALILLUSIONS":   (*attack).mentalPower,
	"TELEKINESIS":       (*attack).telekinesis,
	"FORCEWALL":         (*attack).barrier,
	"MISSILEDEFLECTION": (*attack).deflection,
	"DARKNESS":          (*attack).darkness,
	"IMAGES":            (*attack).light,
	"CHANGEENVIRONMENT": (*attack).roughGround,
}

// An attack is one of the sheet's, being filled in.
type attack struct {
	template
	table
	// earlier are the attacks that were on the sheet before it.
	earlier []*attack
	// sources are its ability, and after a manoeuvre the weapon that it is made with.
	sources    []*ability
	name, kind string
	dice       dice
	thirds     int
	// points is its base cost.
	points int
	// lead opens its note.
	lead         string
	ranged, free bool
	// plainEND marks an END that the rules work out alike, and then also for fewer dice.
	plainEND bool
}

func (t *attack) source() *ability { return t.sources[0] }

// An attackReader puts on the sheet the powers that are used in a phase.
type attackReader struct {
	template
	report   *report
	physique *physique
	supplies *supplies
	limiter  *limiter
	powers   *powerList
	attacks  *arsenal
	arts     *martialArts
}

// draft begins an attack of that form.
func (r *attackReader) draft(a *ability, f form) *attack {
	t := &attack{template: r.template, earlier: r.attacks.list, sources: []*ability{a}, name: a.name, kind: f.kind}
	t.ranged = f.reach == atRange || f.reach == atRangeInSixth && r.sixth
	each := pick(r.template, f.fifth, f.sixth)
	t.points = a.number("BASECOST") + each*a.levels()
	if f.unit == inDice {
		t.dice, t.thirds = takeDice(a)
		t.points = dicePoints(t.thirds, each)
	}
	return t
}

// readAttack reads an attack power, if the ability is one.
func (r *attackReader) readAttack(a *ability) bool {
	f, known := attackForms[a.id()]
	if !known || len(r.attacks.list) == mostListed {
		return false
	}
	t := r.draft(a, f)
	usualPoints := t.points
	if f.unit == inDice && !r.report.rollable(a, t.dice) {
		return false
	}
	if read := specifics[a.id()]; read != nil && !read(t, a) {
		return false
	}
	if t.dice.some() && r.damageShield(t, a) {
		return true
	}
	if t.dice.some() {
		autofire(t, a)
	}
	r.finish(t, a)
	t.plainEND = t.dice.some() && !a.is("SUPPRESS", "SUCCOR") && t.count("end") == plainEND(usualPoints)
	return true
}

// finish reads what any attack may have, and puts it on the sheet.
func (r *attackReader) finish(t *attack, a *ability) {
	if !t.guards() && t.kind != "barrier" && t.kind != "grab" {
		t.area(a)
	}
	t.distance(a, r.physique.starting["str"])
	t.flagIf("affects_desolid", a.has("AFFECTSDESOLID"))
	t.flagIf("standard_effect", t.dice.some() && a.says("USESTANDARDEFFECT", "Yes"))
	t.specialEffect(a)
	end := r.endCost(a, t.points, !t.free)
	t.number("end", end)
	charges(&t.table, a)
	r.limiter.write(&t.table, a, t.points, end)
	if least := strMinimum(a); least > 0 {
		t.number("str_minimum", least)
	}
	weaponOCV(t, a)
	share := r.supplies.slotOf(a, t.points)
	share.writeTo(&t.table)
	if share.flexible && !t.dice.some() {
		a.loseFlexibility()
	}
	if a.find("OIHID") != nil && slices.ContainsFunc(r.powers.list, func(p *power) bool { return p.group == heroForm }) {
		a.take("OIHID")
		t.word("group", heroForm)
	}
	if a.whole.says("CARRIED", "No") {
		a.lose("it is not being carried")
	}
	r.attacks.add(t)
}

func (t *attack) guards() bool { return t.kind == "block" || t.kind == "dodge" }

// specialEffect takes the word from the power, or else from whatever holds it.
func (t *attack) specialEffect(a *ability) {
	for ; a != nil; a = a.holder {
		if word := strings.ToLower(plain(a.get("SFX"))); word != "" && word != "default" {
			t.word("effect", word)
			return
		}
	}
}

var clumsy = regexp.MustCompile(`(?i)(?:^|\s)-(\d) OCV$`)

// weaponOCV reads the side effect by which a clumsy weapon is given its penalty.
func weaponOCV(t *attack, a *ability) {
	modifier := a.find("SIDEEFFECTS")
	if first(modifier.refinements(), "ALWAYSOCCURS") == nil {
		return
	}
	for _, attribute := range []string{"ALIAS", "OPTION_ALIAS", "COMMENTS"} {
		if found := clumsy.FindStringSubmatch(modifier.get(attribute)); found != nil {
			a.takeFrom(a.mark(modifier), "ALWAYSOCCURS")
			t.number("ocv", -numbersIn(found[1])[0])
		}
	}
}

// damageShield makes an attack into one that strikes back, and the power that lets it, if it is bought so.
func (r *attackReader) damageShield(t *attack, a *ability) bool {
	surface := a.find("AOE")
	if len(r.powers.list) == mostListed || !a.has("DAMAGESHIELD") && a.takeFrom(surface, "DAMAGESHIELD") == nil {
		return false
	}
	if surface.option() == "SURFACE" {
		a.mark(surface)
	}
	a.take("CONTINUOUS")
	a.take("NORANGE")
	t.specialEffect(a)
	t.flag("ranged", false)
	t.ranged = false
	t.number("end", r.endCost(a, t.points, true))
	r.attacks.add(t)
	b := &boost{points: t.points, tires: true}
	b.extra.word("shield", t.name)
	r.powers.add(r.powers.newPower(a, b))
	return true
}
