package hdc

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/scenario"
)

// flags are the sheet's true-or-false keys that an ability can grant.
var flags = strings.Fields("night_vision other_sense impenetrable automaton clinging")

// usual are the values that go without saying, where that is not 0 or nothing.
var usual = map[string]string{"reach": "1", "span": "1", "tall": "1", "noncombat_multiple": "2", "regeneration_turns": "1"}

func (r *reader) write(c *Character, name string) {
	var all, off []scenario.Node
	var powerNames names
	starting := r.physique.own
	for _, p := range r.powers.list {
		node := p.node(powerNames.claim(p.name))
		all = append(all, node)
		if p.on {
			starting.join(&p.boost)
			c.Counted = append(c.Counted, node)
		} else {
			off = append(off, node)
		}
	}
	c.Skipped = r.report.skipped
	c.Totals = r.character(name, r.physique.starting, starting, off, true).Node
	t := r.character(name, r.physique.sheet, r.physique.own, all, false)
	t.words("skipped", r.report.skipped)
	t.Items = slices.DeleteFunc(t.Items, goesWithoutSaying)
	c.Table = t.Node
}

func goesWithoutSaying(item scenario.Node) bool {
	if item.Key == "name" || item.Key == "mass" || slices.Contains(characteristics, item.Key) {
		return false
	}
	return item.Text == cmp.Or(usual[item.Key], "0") || item.Text == "false" || item.Text == "" && len(item.Items) == 0
}

// character writes every key of a sheet. Unless it is spelled out, an attack's END is left to the rules if it can be.
func (r *reader) character(name string, f figures, b boost, powers []scenario.Node, spelledOut bool) *table {
	t, s := named(name), r.physique
	for _, key := range keys {
		t.number(key, f[key])
	}
	t.number("regeneration_turns", max(1, s.regenerationTurns))
	t.number("noncombat_multiple", max(usualNoncombat, s.noncombatMultiple))
	for _, key := range flags {
		t.flag(key, slices.Contains(b.grants, key))
	}
	r.physique.writeVehicle(t)
	t.words("breathes", b.breathes)
	t.words("immune", nil)
	t.words("safe", b.safe)
	t.words("tireless", s.tireless)
	t.words("nonresistant", s.nonresistant)
	t.words("notes", r.report.remarks)
	t.table("vulnerable", s.vulnerable)
	t.table("vulnerable_body", s.vulnerableBody)
	var pools table
	for _, p := range r.supplies.pools {
		pools.number(p.name, p.reserve)
	}
	t.table("pools", pools)
	var attacks []scenario.Node
	for _, one := range r.attacks.list {
		node := one.node()
		if one.plainEND && !spelledOut {
			node = node.Without("end")
		}
		attacks = append(attacks, node)
	}
	t.set("reserve", scenario.NewList(r.supplies.reserves...))
	t.set("skill", scenario.NewList(r.levels.list...))
	t.set("attack", scenario.NewList(attacks...))
	t.set("power", scenario.NewList(powers...))
	return t
}

func (t *attack) node() scenario.Node {
	whole := named(t.name)
	whole.word("kind", t.kind)
	if t.dice.some() {
		whole.word("dice", t.dice.String())
	}
	whole.include(t.table)
	whole.wordIf("note", note(t.lead, t.sources))
	return whole.Node
}

func (p *power) node(name string) scenario.Node {
	t := named(name)
	t.flag("on", p.on)
	t.number("end", p.end)
	t.wordIf("group", p.group)
	p.slot.writeTo(t)
	t.include(p.limits)
	t.include(p.extra)
	t.wordsIf("grants", p.grants)
	t.wordsIf("breathes", p.breathes)
	t.wordsIf("safe", p.safe)
	t.wordIf("note", note("", p.sources))
	var adds table
	for _, key := range keys {
		if p.adds[key] != 0 {
			adds.number(key, p.adds[key])
		}
	}
	t.table("adds", adds)
	return t.Node
}
