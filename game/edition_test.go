package game_test

import (
	"strings"
	"testing"

	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules"
	"knockback/rules/scenario"
)

// sheetsOf gives each character's figures, attacks and powers as the rules hold them, with rates in metres.
func sheetsOf(t *testing.T, written scenario.Node) (sheets []string) {
	t.Helper()
	opening, err := rules.Open(written)
	testbed.Must(t, err)
	for _, fact := range opening.Facts {
		if fact.Of == "character" && fact.Key == "base" {
			sheets = append(sheets, string(fact.Value))
		}
	}
	return sheets
}

func TestEveryBuiltInKeepsItsSheetsInEveryEdition(t *testing.T) {
	for _, builtIn := range maps.BuiltIns() {
		written, err := maps.Load(builtIn.Name)
		testbed.Must(t, err)
		own, _ := written.Get("rules")
		for _, edition := range rules.Editions(own.Text) {
			if edition == own.Text {
				continue
			}
			converted, _, err := rules.Convert(written, edition)
			testbed.Must(t, err)
			want, got := sheetsOf(t, written), sheetsOf(t, converted)
			if len(want) == 0 || len(got) != len(want) {
				t.Fatalf("%s in %s has %d sheets of %d", builtIn.Name, edition, len(got), len(want))
			}
			for i := range want {
				if got[i] != want[i] {
					t.Errorf("%s in %s:\n got %s\nwant %s", builtIn.Name, edition, got[i], want[i])
				}
			}
		}
	}
}

func TestAChangeOfEditionIsNoted(t *testing.T) {
	const head = "map = {columns = 9, rows = 9}\n"
	for _, c := range []struct{ from, to, keys, note, written string }{
		{"hero5", "hero6", "dex = 23\nflight = 10", "keeps OCV 8, DCV 8, SPD 3, which will no longer", "flight = 20"},
		{"hero6", "hero5", "dex = 23", "keeps OCV 3, DCV 3, SPD 2, which this edition would work out", "ocv = 3"},
		{"hero5", "hero6", "str = 30", "STUN 30 and leaping 12 m", "leaping = 12"},
		{"hero6", "champions1", "running = 13", "13 m of running counts as 6″", `running = "13m"`},
		{"hero5", "champions1", `attack = {name = "Ray", dice = "10d6"}`, "Ray costs 10 END, not 5", "champions1"},
		{"hero5", "hero6", `attack = {name = "Claw", kind = "killing", dice = "2d6"}`, "at most 3, not 5", "hero6"},
		{"hero5", "hero6", `power = {name = "Lead", adds = {running = -2}}`, "", "running = -4"},
		{"hero5", "hero6", "[[timer]]\nturn = 2\ndo = 'gm add \"A running=1\" B2 running=8 dex=14'", "",
			"running=1\\\" B2 running=16 dex=14 ocv=5 dcv=5"},
		{"hero6", "hero5", "[[timer]]\nturn = 2\ndo = ['gm effect Ann Slow running=-4']", "", "Slow running=-2"},
	} {
		text := head + "rules = '" + c.from + "'\n[[character]]\nname = 'Ann'\nat = 'A1'\n" + c.keys
		converted, notes, err := rules.Convert(testbed.Load(t, text), c.to)
		testbed.Must(t, err)
		said, written := strings.ReplaceAll(strings.Join(notes, ""), " and SPD", ", SPD"), string(maps.Write(converted))
		if !strings.Contains(said, c.note) || c.note == "" && said != "" || !strings.Contains(written, c.written) {
			t.Errorf("%s, from %s to %s: noted %q, and wrote\n%s", c.keys, c.from, c.to, said, written)
		}
	}
}

func TestOnlyAnEmptyMapGoesToAnotherGame(t *testing.T) {
	yard := testbed.Scenario(t)
	if _, _, err := rules.Convert(yard, "faserip"); err == nil || !strings.Contains(err.Error(), "Ace was built for") {
		t.Errorf("the yard gives %v", err)
	}
	empty, _, err := rules.Convert(yard.Without("character").Without("wall"), "faserip")
	if ruleSet, _ := empty.Get("rules"); err != nil || ruleSet.Text != "faserip" {
		t.Errorf("an empty map is in %s: %v", ruleSet.Text, err)
	}
}
