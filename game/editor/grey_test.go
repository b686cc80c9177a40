package editor

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"knockback/rules"
	"knockback/rules/scenario"
)

// furnished has a second wall, an object, terrain and a strong character, each with as few keys as may be.
func furnished(t *testing.T, ruleSet string) *Editor {
	t.Helper()
	e := blank(t, ruleSet, false)
	must(t, e.typed("gm wall between=A9/A10", "gm wall between=C3/C4", "gm terrain H8 kind=pit"))
	must(t, e.revise(withItems(e.scenario(), "object", []scenario.Node{tableOf("name", "Desk", "at", "F6")})))
	sheet := tableOf("name", "Pat", "at", "K2", "str", "40").With("attack", tableOf("name", "Fist", "dice", "4d6"))
	if ruleSet == "faserip" {
		sheet = tableOf("name", "Pat", "at", "K2", "strength", "Amazing").With("attack", tableOf("name", "Fist"))
	}
	must(t, e.commit(e.game.Battle().Rewrite("", sheet)))
	return e
}

// applies describes a battle by what the rules have made of it.
func applies(step rules.Step) string {
	table := step.Battle.Table()
	text := fmt.Sprintf("%+v %+v %+v", table.Characters, table.Map.Terrain, step.Battle.Actions("Pat"))
	var sections []string
	for _, s := range table.Map.Sections {
		if stands(s) {
			sections = append(sections, fmt.Sprintf("%+v", s))
		}
	}
	slices.Sort(sections)
	return text + fmt.Sprint(sections)
}

func TestTypingAGreyValueChangesNothing(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		e := furnished(t, ruleSet)
		for _, spot := range [][2]float64{{2.5, 3}, {5.5, 5.5}, {7.5, 7.5}, {10.5, 1.5}} {
			open := func() *Form { return e.drag(Select, e.at(spot[0], spot[1])) }
			want := applies(rules.Step{Battle: e.game.Battle()})
			for i, grey := range entriesIn(open().Groups()) {
				// These words stand for no value, and cannot be typed.
				word := slices.Contains([]string{"", "none", "any", "auto", "usual", "DEX"}, grey.Usual)
				if grey.Value != "" || word || grey.Usual == "full" && spot[0] < 5 {
					continue
				}
				f := open()
				entriesIn(f.Groups())[i].Set(grey.Usual)
				if step, err := f.try(f.table); err != nil || applies(step) != want {
					t.Errorf("%s: %s shows a grey %s of %s, which does not apply: %v",
						ruleSet, f.Title, grey.Label, grey.Usual, err)
				}
			}
		}
	}
}

func TestTypingBODYLeavesTheGreyDEF(t *testing.T) {
	e := furnished(t, "hero5")
	f := e.drag(Select, e.at(5.5, 5.5))
	grey := entry(t, f.Groups(), "DEF").Shown()
	entry(t, f.Groups(), "BODY").Set("9")
	must(t, f.Accept())
	sections := e.Table().Map.Sections
	if got := sections[len(sections)-1].Summary; grey != "3" || !strings.Contains(got, "9 BODY, DEF 3") {
		t.Errorf("DEF showed %s, and the desk is %s", grey, got)
	}
}

func TestGreyValuesFollowWhatIsBeingTyped(t *testing.T) {
	f := furnished(t, "hero5").Sheet("Pat")
	for typed, want := range map[string]string{"60": "12", "40": "8"} {
		entry(t, f.Groups()[:2], "STR").Typing(typed)
		if got := entry(t, f.Groups(), "PD").Shown(); got != want || f.changed {
			t.Errorf("with STR %s, PD shows %s", typed, got)
		}
	}
}
