package lesson

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"knockback/rules"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

const editionKey = "edition"

// editions lists the rule sets that a lesson's [[edition]] tables name.
func (r *report) editions(table scenario.Node) (names []string) {
	variants, _ := table.Get(editionKey)
	for _, variant := range r.list(variants, scenario.Table) {
		names = append(names, r.rulesOf(variant)...)
	}
	return names
}

func (r *report) rulesOf(variant scenario.Node) (names []string) {
	listed, found := variant.Get("rules")
	if !found {
		r.fault(variant, `an edition needs to say which it is; add a line like rules = "hero6"`)
	}
	for _, name := range r.list(listed, scenario.Word) {
		if !slices.Contains(rules.RuleSets(), scenario.Fold(name.Text)) {
			r.fault(name, "there are no rules called %q; the choices are %s", name.Text, strings.Join(rules.RuleSets(), ", "))
		}
		names = append(names, scenario.Fold(name.Text))
	}
	return names
}

// forEdition gives a lesson or a step with the keys of that edition's tables in the place of its own.
func (r *report) forEdition(table scenario.Node, ruleSet string) scenario.Node {
	variants, _ := table.Get(editionKey)
	table = table.Without(editionKey)
	for _, variant := range r.list(variants, scenario.Table) {
		if slices.Contains(r.rulesOf(variant), ruleSet) {
			for _, item := range variant.Without("rules").Items {
				table = table.With(item.Key, item)
			}
		}
	}
	return table
}

var inches = regexp.MustCompile(`\d+″`)

// inUnit rewrites each distance of a lesson that is written as 5″.
func inUnit(n scenario.Node, unit view.Unit) scenario.Node {
	n.Text = inches.ReplaceAllStringFunc(n.Text, func(written string) string {
		cells, _ := strconv.Atoi(strings.TrimSuffix(written, "″")) // Too many digits are no distance anyway.
		return unit.Length(cells)
	})
	n.Items = slices.Clone(n.Items)
	for i, item := range n.Items {
		n.Items[i] = inUnit(item, unit)
	}
	return n
}
