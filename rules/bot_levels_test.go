package rules

import (
	"cmp"
	"strings"
	"testing"

	"knockback/rules/scenario"
)

// levelShare is the share of battles that one level wins against another, on each side and with each of the teams in turn.
func levelShare(tb testing.TB, rules string, teams [][]int, battles int, level, rival string) float64 {
	tb.Helper()
	var sims []*Simulator
	for _, team := range teams {
		mine, theirs := "bot_level="+level, "bot_level="+rival
		sims = append(sims, simulator(tb, arenaOf(rules, team, mine, theirs)), simulator(tb, arenaOf(rules, team, theirs, mine)))
	}
	return shareWon(tb, [2]string{"blue", "red"}, battles, func(seed int64, _ string) (Outcome, error) {
		return sims[int(seed)%len(sims)].Play(seed, 20)
	})
}

// BenchmarkLevels plays as many battles as -benchtime says.
func BenchmarkLevels(b *testing.B) {
	for _, rules := range RuleSets() {
		for _, match := range []struct {
			name, level, rival string
			teams              [][]int
		}{{"easy", "normal", "easy", foursome}, {"hard2", "hard", "normal", pairs}, {"hard4", "hard", "normal", foursome}} {
			b.Run(rules+"/"+match.name, func(b *testing.B) {
				b.ReportMetric(100*levelShare(b, rules, match.teams, b.N, match.level, match.rival), "%won")
			})
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{"hero6", "faserip"} {
		easy, normal := winShare(t, rules, "easy", 10, randomPlayer), levelShare(t, rules, foursome, 40, "normal", "easy")
		if easy < 0.8 || normal < 0.7 {
			t.Errorf("%s: easy wins %.2f against random play, and normal %.2f against easy", rules, easy, normal)
		}
	}
	if hard := levelShare(t, "hero6", pairs, 12, "hard", "normal"); hard <= 0.5 {
		t.Errorf("hard wins %.2f against normal", hard)
	}
}

func TestAHardBotCannotSeeTheDice(t *testing.T) {
	var first string
	for seed := range 4 {
		s := arenaOf("hero5", pairs[1], "bot_level=hard", "").With("seed", scenario.NewNumber(seed))
		b := do(t, played(t, s), "gm place blue2 H12")
		advice, _ := b.Suggest("red2")
		for ; advice.Command != "" && !strings.HasPrefix(advice.Command, "attack") && !strings.HasPrefix(advice.Command, "end"); advice, _ = b.Suggest("red2") {
			b = do(t, b, advice.Command)
		}
		if first = cmp.Or(first, advice.Command); advice.Command != first || !strings.HasPrefix(first, "attack") {
			t.Errorf("seed %d: %q, and before %q", seed, advice.Command, first)
		}
	}
}
