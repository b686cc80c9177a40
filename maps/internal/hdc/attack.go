package hdc

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/scenario"
)

// dice are counted in halves, so 2½d6 is 5.
type dice struct{ halves, pips int }

func (d dice) String() string {
	text := fmt.Sprintf("%gd6", float64(d.halves)/2)
	if d.pips != 0 {
		text += fmt.Sprintf("%+d", d.pips)
	}
	return text
}

// A form is one of the attack powers.
type form struct {
	kind           string
	perDie         int
	ranged, addSTR bool
}

var forms = map[string]form{
	"ENERGYBLAST":      {kind: "normal", perDie: 5, ranged: true},
	"HANDTOHANDATTACK": {kind: "normal", perDie: 5, addSTR: true},
	"HKA":              {kind: "killing", perDie: 15, addSTR: true},
	"RKA":              {kind: "killing", perDie: 15, ranged: true},
	"EGOATTACK":        {kind: "mental", perDie: 10, ranged: true},
	"ENTANGLE":         {kind: "entangle", perDie: 10, ranged: true},
	"FLASH":            {kind: "flash", perDie: 5, ranged: true},
	"TELEKINESIS":      {kind: "grab", ranged: true},
	"FORCEWALL":        {kind: "barrier", ranged: true},
}

var chargeCounts = map[string]int{
	"ONE": 1, "TWO": 2, "THREE": 3, "FOUR": 4, "SIX": 6, "EIGHT": 8, "TWELVE": 12, "SIXTEEN": 16,
	"THIRTYTWO": 32, "SIXTYFOUR": 64, "ONETWENTYFIVE": 125, "TWOFIFTY": 250,
}

// readAttack reads an attack power, if the ability is one.
func (r *reader) readAttack(a *ability) bool {
	f, known := forms[a.id()]
	if !known || len(r.attacks) == mostListed || f.kind == "flash" && a.option() != "" && !strings.Contains(a.option(), "SIGHT") {
		return false
	}
	t := r.newAttack(a.name, f.kind)
	var points int
	switch f.kind {
	case "grab":
		points = 3 * a.levels() / 2
		t.number("str", min(max(a.levels(), 1), highest))
	case "barrier":
		points = r.barrier(t, a)
	default:
		var d dice
		if d, points = bought(a, f.perDie); !r.rollable(a, d) {
			return false
		}
		t.word("dice", d.String())
		r.damage(t, a, f)
		r.area(t, a, points)
	}
	t.flag("ranged", a.has("RANGED", "RANGEBASEDONSTR") || f.ranged && !a.has("NORANGE"))
	r.price(t, a, points)
	r.attacks = append(r.attacks, t.Node)
	return true
}

func (r *reader) newAttack(name, kind string) *table {
	t := newTable(unique(name, func(name string) bool {
		return slices.ContainsFunc(r.attacks, func(other scenario.Node) bool { return alike(other.Items[0].Text, name) })
	}))
	t.word("kind", kind)
	return t
}

func (r *reader) rollable(a *ability, d dice) bool {
	if d.halves > 2*mostDice {
		r.skip("%s: %v is over the limit of %d dice", a.name, d, mostDice)
	}
	return d.halves <= 2*mostDice && (d.halves > 0 || d.halves == 0 && d.pips > 0)
}

// bought gives an attack's dice, and their base cost.
func bought(a *ability, perDie int) (d dice, points int) {
	d, points = dice{halves: 2 * a.levels()}, perDie*a.levels()
	switch {
	case a.has("PLUSONEHALFDIE"):
		d.halves, points = d.halves+1, points+(2*perDie)/3
	case a.has("MINUSONEPIP"):
		d, points = dice{d.halves + 2, -1}, points+(2*perDie)/3
	case a.has("PLUSONEPIP"):
		d.pips, points = 1, points+(perDie+1)/3
	}
	return d, points
}

func (r *reader) damage(t *table, a *ability, f form) {
	if f.kind != "normal" && f.kind != "killing" {
		return
	}
	defense := "pd"
	if a.says("INPUT", "ED") || a.says("INPUT", "Energy") {
		defense = "ed"
	}
	// AVAD is "no normal defense" only with that adder; otherwise another defence applies.
	if a.has("NND") || slices.ContainsFunc(a.find("AVAD").all("ADDER"), func(e *element) bool { return e.id() == "NND" }) && a.has("AVAD") {
		defense = "none"
		a.lost = append(a.lost, "the defence that stops it")
	}
	t.word("defense", defense)
	a.take("HANDTOHANDATTACK")
	a.take("DOESKB")
	if f.addSTR && !a.has("NOSTRBONUS") {
		t.flag("add_str", true)
		if !r.sixth && f.kind == "killing" && r.starting["str"] > 15*a.levels()+10 {
			a.lost = append(a.lost, "that STR may at most double it")
		}
	}
	if a.has("ARMORPIERCING") {
		t.flag("piercing", true)
	}
	if a.has("NOKB") {
		t.flag("knockback", false)
	}
}

// area leaves cones, lines and free shapes unmodelled: they hit one target.
func (r *reader) area(t *table, a *ability, points int) {
	shape := a.find("AOE")
	explodes := slices.ContainsFunc(shape.all("ADDER"), func(e *element) bool { return e.id() == "EXPLOSION" })
	switch {
	case shape.option() == "HEX":
		t.number("radius", 0)
	case shape.option() == "RADIUS":
		t.number("radius", min(max(r.cost(max(1, (points+5)/10), shape.levels()/2), 0), longestMove))
	case shape == nil && !slices.Contains([]string{"CONE", "LINE"}, a.find("EXPLOSION").option()) && a.has("EXPLOSION"):
		t.number("radius", min(max(points/5-1, 1), longestMove))
		explodes = true
	default:
		return
	}
	a.take("AOE")
	for _, extra := range shape.all("ADDER", "MODIFIER") {
		if extra.id() != "EXPLOSION" {
			a.lost = append(a.lost, extra.sort())
		}
	}
	if explodes {
		t.flag("explosion", true)
	}
}

func (r *reader) barrier(t *table, a *ability) (points int) {
	pd, ed, body, longer := a.number("PDLEVELS"), a.number("EDLEVELS"), a.number("BODYLEVELS"), a.number("LENGTHLEVELS")
	points = r.cost(5*(pd+ed)/2+2*longer, 3+3*(pd+ed)/2+body+longer+a.number("HEIGHTLEVELS"))
	t.number("length", min(max(r.cost((pd+ed)/2+longer, (longer+2)/2), 1), longestMove))
	t.number("def", min(max(pd, ed, 0), highest))
	t.number("body", min(max(body, 1), highest))
	if pd != ed {
		a.lost = append(a.lost, "the lower of its PD and ED")
	}
	return points
}

// price writes what an attack costs. END is left to the rules where it follows from the dice.
func (r *reader) price(t *table, a *ability, points int) {
	_, rolled := t.Get("dice")
	if end := r.endCost(a, points, false); end != plainEND(points) || !rolled {
		t.number("end", end)
	}
	if charges := a.find("CHARGES"); charges != nil {
		typed, _ := strconv.Atoi(charges.get("OPTION_ALIAS")) // A word there leaves the option to say.
		if count := cmp.Or(max(typed, 0), chargeCounts[charges.option()]); count > 0 {
			t.number("charges", min(count, highest))
			a.take("CHARGES")
			for _, extra := range charges.all("ADDER") {
				a.lost = append(a.lost, extra.sort())
			}
		}
	}
	if pool, points := r.slot(a, points); pool != "" {
		t.word("pool", pool)
		t.number("points", points)
	}
}
