package hdc

import (
	"cmp"
	"fmt"
	"strings"

	"knockback/rules/scenario"
)

// fightingComplications are told of one by one, as the GM will want them.
var fightingComplications = strings.Fields("VULNERABILITY SUSCEPTIBILITY ENRAGED UNLUCK DEPENDENCE ACCIDENTALCHANGE")

func (ph *physique) readComplications(section *element) {
	var peaceful []string
	for _, e := range section.all() {
		switch {
		case e.is("LIST"), e.is("VULNERABILITY") && ph.readVulnerability(e):
		case e.is(fightingComplications...):
			ph.report.skip("%s", describeComplication(e))
		default:
			peaceful = append(peaceful, describeComplication(e))
		}
	}
	ph.report.skipList(pick(ph.template, "Disadvantages", "Complications"), peaceful)
}

// describeComplication gives only the choice made in each adder, which says enough.
func describeComplication(e *element) string {
	inside := union(union(nil, plain(e.get("NAME"))), e.particulars()...)
	if amount := fmt.Sprint(e.levels(), "d6"); e.is("UNLUCK") && !strings.Contains(e.sort(), amount) {
		inside = append(inside, amount)
	}
	for _, detail := range e.refinements() {
		if detail.option() != "DEFAULT" || len(detail.get("OPTION_ALIAS")) > 1 {
			inside = union(inside, cmp.Or(detail.choice(), detail.sort()))
		}
	}
	return bracketed(e.sort(), inside)
}

// A vulnerability is how many times over STUN and BODY are taken, or 0 for as usual.
type vulnerability struct{ stun, body float64 }

var multipliers = map[string]vulnerability{
	"": {1.5, 0}, "HALFSTUN": {1.5, 0}, "HALFBODY": {0, 1.5}, "HALFEFFECT": {1.5, 1.5},
	"TWICESTUN": {2, 0}, "TWICEBODY": {0, 2}, "TWICEEFFECT": {2, 2},
}

func (ph *physique) readVulnerability(e *element) bool {
	effect := strings.ToLower(plain(e.get("INPUT")))
	v, known := multipliers[first(e.refinements(), "MULTIPLIER").option()]
	if !known || effect == "" || len(ph.vulnerable.Items)+len(ph.vulnerableBody.Items) >= mostListed {
		return false
	}
	worsen(&ph.vulnerable, effect, v.stun)
	worsen(&ph.vulnerableBody, effect, v.body)
	return true
}

func worsen(multiples *table, effect string, times float64) {
	old, _ := multiples.Get(effect)
	if was, _ := decimal(old.Text); times > was {
		multiples.set(effect, scenario.NewNumber(times))
	}
}
