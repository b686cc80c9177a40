package hdc

import (
	"slices"

	"knockback/rules/scenario"
)

// A table is a scenario's table being filled in. Its first key is its name.
type table struct{ scenario.Node }

func newTable(name string) *table {
	return &table{scenario.NewTable().With("name", scenario.NewWord(name))}
}

func (t *table) set(key string, value scenario.Node) { t.Node = t.With(key, value) }
func (t *table) word(key, text string)               { t.set(key, scenario.NewWord(text)) }
func (t *table) number(key string, n int)            { t.set(key, scenario.NewNumber(n)) }
func (t *table) flag(key string, on bool)            { t.set(key, scenario.NewSwitch(on)) }

func (t *table) words(key string, texts []string) {
	list := scenario.NewList()
	for _, text := range texts {
		list.Items = append(list.Items, scenario.NewWord(text))
	}
	t.set(key, list)
}

func (r *reader) write(c *Character, name string) {
	var all, off []scenario.Node
	for _, p := range r.powers {
		if all = append(all, p.table()); p.on {
			c.Counted = append(c.Counted, p.table())
		} else {
			off = append(off, p.table())
		}
	}
	sheet, totals := r.bounded(r.sheet), r.bounded(r.totals())
	c.Skipped = r.skipped
	c.Totals = r.table(name, totals, off).Node
	t := r.table(name, sheet, all)
	t.words("skipped", r.skipped)
	t.Items = slices.DeleteFunc(t.Items, func(item scenario.Node) bool {
		empty := item.Text == "0" || item.Text == "false" || item.Text == "" && len(item.Items) == 0
		return empty && item.Key != "name" && item.Key != "mass" && !slices.Contains(characteristics, item.Key)
	})
	c.Table = t.Node
}

func (r *reader) table(name string, f figures, powers []scenario.Node) *table {
	t, pools := newTable(name), table{scenario.NewTable()}
	for _, key := range keys {
		t.number(key, f[key])
	}
	t.flag("night_vision", r.nightVision)
	t.words("breathes", r.breathes)
	t.words("immune", nil)
	for _, p := range r.pools {
		pools.number(p.name, p.reserve)
	}
	t.set("pools", pools.Node)
	t.set("attack", scenario.NewList(r.attacks...))
	t.set("power", scenario.NewList(powers...))
	return t
}

func (p *power) table() scenario.Node {
	t, adds := newTable(p.name), table{scenario.NewTable()}
	t.flag("on", p.on)
	t.number("end", p.end)
	if p.pool != "" {
		t.word("pool", p.pool)
		t.number("points", p.points)
	}
	for _, key := range keys {
		if p.adds[key] != 0 {
			adds.number(key, p.adds[key])
		}
	}
	t.set("adds", adds.Node)
	return t.Node
}
