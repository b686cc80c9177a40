package form

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"knockback/game/internal/sight"
	"knockback/game/internal/testbed"
	"knockback/rules"
)

// applies describes a battle by what the rules have made of it.
func applies(step rules.Step) string {
	table := step.Battle.Table()
	text := fmt.Sprintf("%+v %+v %+v", table.Characters, table.Map.Terrain, step.Battle.Actions("Pat"))
	var sections []string
	for _, s := range table.Map.Sections {
		if sight.Standing(s) {
			sections = append(sections, fmt.Sprintf("%+v", s))
		}
	}
	slices.Sort(sections)
	return text + fmt.Sprint(sections)
}

func TestTypingAGreyValueChangesNothing(t *testing.T) {
	for _, ruleSet := range rules.RuleSets() {
		sc := furnished(t, ruleSet)
		for what, open := range formsOf(sc) {
			want := applies(rules.Step{Battle: sc.Battle()})
			for i, grey := range entriesIn(open().Groups()) {
				// These words stand for no value, and cannot be typed.
				word := slices.Contains([]string{"", "none", "any", "auto", "usual", "DEX"}, grey.Usual)
				if grey.Value != "" || word || grey.Usual == "full" && what == "wall" {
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
	sc := furnished(t, "hero5")
	f := formsOf(sc)["object"]()
	grey := entry(t, f.Groups(), "DEF").Shown()
	entry(t, f.Groups(), "BODY").Set("9")
	testbed.Must(t, f.Accept())
	sections := sc.Table().Map.Sections
	if got := sections[len(sections)-1].Summary; grey != "3" || !strings.Contains(got, "9 BODY, DEF 3") {
		t.Errorf("DEF showed %s, and the desk is %s", grey, got)
	}
}

func TestGreyValuesFollowWhatIsBeingTyped(t *testing.T) {
	f := Character(furnished(t, "hero5"), "Pat")
	for typed, want := range map[string]string{"60": "12", "40": "8"} {
		entry(t, f.Groups()[:2], "STR").Typing(typed)
		if got := entry(t, f.Groups(), "PD").Shown(); got != want || f.changed {
			t.Errorf("with STR %s, PD shows %s", typed, got)
		}
	}
}
