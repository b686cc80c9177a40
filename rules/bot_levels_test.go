package rules

import (
	"cmp"
	"strings"
	"testing"

	"knockback/rules/command"
	"knockback/rules/internal/bot"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

// pairs are the teams of two that an arena has.
var pairs = [][]int{{0, 1}, {2, 3}, {0, 2}, {1, 3}, {0, 3}, {1, 2}}

// levelShare is the share of battles that one level wins against another, on each side and with each of the teams in turn.
func levelShare(tb testing.TB, rules string, teams [][]int, battles int, level, rival string) float64 {
	tb.Helper()
	var sims []*Simulator
	for _, team := range teams {
		mine, theirs := "bot_level="+level, "bot_level="+rival
		sims = append(sims, simulator(tb, arenaOf(rules, team, mine, theirs)), simulator(tb, arenaOf(rules, team, theirs, mine)))
	}
	wins := 0
	for seed := range battles {
		outcome, err := sims[seed%len(sims)].Play(int64(seed), 20)
		if err != nil {
			tb.Fatalf("%s, seed %d: %v", rules, seed, err)
		}
		if outcome.Winner == []string{"red", "blue"}[seed%2] {
			wins++
		}
	}
	return float64(wins) / float64(battles)
}

var foursome = [][]int{{0, 1, 2, 3}}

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

func TestBotsFindSomeoneWhoOnlyHides(t *testing.T) {
	for _, rules := range RuleSets() {
		sim := simulator(t, keys("rules=%s", rules).With("map", keys("columns=20 rows=20")).With("wall", keys("cells=A10:P10")).
			With("character", scenario.NewList(keys("name=Seeker at=B2"), keys("name=Hider side=blue at=C18 hidden=yes"))))
		lurk := func(_ *table.Table, c *table.Counter) command.Command { return c.Does(command.End) }
		found := false
		_, err := sim.play(1, 30, map[string]bot.Player{"blue": lurk}, func(given command.Command) { found = found || given.Verb == command.Attack })
		if err != nil || !found {
			t.Errorf("%s: the hider is never attacked (%v)", rules, err)
		}
	}
}

func TestABotThatHoldsStrikesWhoeverWalksUp(t *testing.T) {
	b := played(t, keys("rules=hero5").With("map", keys("columns=9 rows=12")).With("character", scenario.NewList(
		keys("name=Bot player=bot at=C2 dex=20 str=40"), keys("name=Foe side=blue at=C9 running=12"))))
	b = do(t, b, "hold Bot")
	if early, cuts := b.CutIn(); cuts {
		t.Errorf("before anyone has moved: %s", early)
	}
	if strike, _ := do(t, b, "move Foe C3").CutIn(); strike.Verb != command.Attack {
		t.Errorf("it gives %q", strike)
	}
}

func TestAFaseripBotSpendsKarmaAndGrapples(t *testing.T) {
	for sheet, want := range map[string]string{"karma=100 fighting=Pr strength=Am": "karma=", "strength=Ex agility=Ex": "grapple"} {
		b := played(t, keys("rules=faserip").With("map", keys("columns=9 rows=9")).With("character", scenario.NewList(
			keys("name=Ace at=C3 running=0 %s", sheet), keys("name=Foe side=blue at=C4 strength=Pr armor=Ex"))))
		if advice, _ := do(t, b, "initiative heroes=9 blue=1").Suggest("Ace"); !strings.Contains(advice.Command, want) {
			t.Errorf("with %s: %q", sheet, advice.Command)
		}
	}
}

func TestASearchRevealsOnlyThoseInSightAndOnlyOnAGoodRoll(t *testing.T) {
	for rules, rolls := range map[string][2]string{"hero5": {"18", "3"}, "faserip": {"1", "100"}} {
		b := played(t, keys("rules=%s", rules).With("map", keys("columns=9 rows=9")).With("wall", keys("cells=A7:I7")).
			With("character", scenario.NewList(keys("name=Ace at=C2"), keys("name=Near side=blue at=C5 hidden=yes"), keys("name=Walled side=blue at=C9 hidden=yes"))))
		for good, roll := range rolls {
			after := do(t, do(t, b, "gm phase Ace"), "search Ace roll="+roll).table
			if after.Named("Near").Hidden == (good == 1) || !after.Named("Walled").Hidden {
				t.Errorf("%s, on %s: Near is hidden %v, and Walled %v", rules, roll, after.Named("Near").Hidden, after.Named("Walled").Hidden)
			}
		}
	}
}
