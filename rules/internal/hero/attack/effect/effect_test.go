package effect_test

import (
	"slices"
	"strings"
	"testing"

	"knockback/rules"
	"knockback/rules/event"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

func table(pairs ...string) scenario.Node {
	node := scenario.NewTable()
	for pair := range slices.Chunk(pairs, 2) {
		node = node.With(pair[0], scenario.NewWord(pair[1]))
	}
	return node
}

// duel opens a battle in which Ann may use an attack on Bob, who is the GM's.
func duel(t *testing.T, attack scenario.Node) rules.Step {
	t.Helper()
	ann := table("name", "Ann", "side", "heroes", "at", "A1", "dex", "20").With("attack", scenario.NewList(attack))
	bob := table("name", "Bob", "side", "villains", "at", "A2")
	opening, err := rules.Open(table("rules", "hero5").
		With("map", table("columns", "5", "rows", "5")).
		With("character", scenario.NewList(ann, bob)))
	if err != nil {
		t.Fatal(err)
	}
	return opening
}

var leech = table("name", "Leech", "kind", "sap", "dice", "2d6", "most", "2")

func TestAnEffectIsAppliedAndToldToEachViewer(t *testing.T) {
	opening := duel(t, leech)
	step, err := opening.Battle.Do("attack Ann Bob with=Leech hit=5 damage=9")
	if err != nil {
		t.Fatal(err)
	}
	for want, viewer := range map[string]rules.Viewer{"Bob loses 2 END.": {}, "Bob is sapped.": rules.Players("villains")} {
		events := viewer.Hears([]rules.Step{opening, step})[1].Events
		if !slices.ContainsFunc(events, func(e event.Event) bool { return e.Text == want }) {
			t.Errorf("no %q in %v", want, events)
		}
	}
}

func TestAnEffectGivesItsOwnForecast(t *testing.T) {
	figures := duel(t, leech).Battle.Preview("attack Ann Bob with=Leech").Forecast.Figures
	if !slices.Contains(figures, view.Figure{Label: "END lost on a hit", Value: "2.0"}) {
		t.Errorf("the forecast has %v", figures)
	}
}

func TestAnEffectsKeysAreToThePointOnlyInItsOwnForm(t *testing.T) {
	b := duel(t, leech).Battle
	for kind, rare := range map[string]bool{"sap": false, "flash": true} {
		fields := b.Fields(table("name", "Leech", "kind", kind, "dice", "2d6"), "character", "attack")
		i := slices.IndexFunc(fields, func(field view.Field) bool { return field.Key == "most" })
		if i < 0 || fields[i].Label != "At most" || fields[i].Rare != rare {
			t.Errorf("the form of a %s has %+v", kind, fields)
		}
	}
}

func TestABotUsesAnEffectThatHasAWorth(t *testing.T) {
	strong := table("name", "Leech", "kind", "sap", "dice", "6d6", "ranged", "yes", "end", "0")
	if advice, _ := duel(t, strong).Battle.Suggest("Ann"); !strings.Contains(advice.Command, "with=Leech") {
		t.Errorf("the advice is %+v", advice)
	}
}
