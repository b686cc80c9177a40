package rules

import (
	"strings"
	"testing"

	"knockback/rules/command"
	"knockback/rules/internal/bot"
	"knockback/rules/scenario"
)

func TestAFaseripBotPlaysOnFromAnyHold(t *testing.T) {
	const partial, full = "attack Rook Vex maneuver=grapple hit=66", "attack Rook Vex maneuver=grapple hit=95"
	for script, want := range map[string]string{
		partial:                                  "escape",
		full:                                     "escape",
		full + ";escape Vex roll=71":             "end",
		full + ";escape Vex roll=95":             "attack",
		"gm condition Vex +grabbed;gm phase Vex": "escape",
	} {
		step, err := Open(keys("rules=faserip seed=1").With("map", keys("grid=inch columns=9 rows=9")).
			With("character", scenario.NewList(
				keys("name=Rook at=E5 strength=Rm"), keys("name=Vex side=villains at=E6 strength=Ex"))))
		for line := range strings.SplitSeq("initiative heroes=9 villains=2;"+script, ";") {
			if err == nil {
				step, err = step.Battle.Do(line)
			}
		}
		if err != nil {
			t.Fatalf("%s: %v", script, err)
		}
		var given []string
		err = bot.Play(step.Battle.table.Clone(), 5, nil, func(c command.Command) { given = append(given, c.String()) })
		if err != nil || len(given) == 0 || !strings.HasPrefix(given[0], want+" Vex") {
			t.Errorf("after %s, want Vex to %s and no refusal; got %q and %v", script, want, given, err)
		}
	}
}
