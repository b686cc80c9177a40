package rules

import (
	"regexp"
	"strings"
	"testing"

	"knockback/rules/scenario"
)

// Each case has Ace, a bot with the phase, on a 20 × 20 map; want matches the commands of that phase.
func TestWhatABotDoes(t *testing.T) {
	const ace, foe = "name=Ace at=J10 dex=30 spd=4 end=60 stun=40 ", "name=Foe side=blue pd=15 ed=15 stun=70 con=40 "
	gunner := keys(ace).With("attack", keys("name=Gun dice=12 ranged=yes"))
	for _, tc := range []struct {
		name       string
		characters []scenario.Node
		extra      scenario.Node
		before     string
		want       string
	}{
		{"closes in", []scenario.Node{keys(ace + "str=40"), keys(foe + "at=J20")}, keys(""), "", `^move Ace path=6S .*; end`},
		{"stands up", []scenario.Node{gunner, keys(foe + "at=J12")}, keys(""), "gm condition Ace +prone", `^stand Ace; attack`},
		{"charges", []scenario.Node{keys(ace + "str=50 pd=35 running=12"), keys(foe + "at=J20")}, keys(""), "", `move-through`},
		{"keeps away from a brawler", []scenario.Node{gunner, keys(foe + "at=J11 str=60 running=2")}, keys(""), "", `^move .*; attack Ace Foe with=Gun`},
		{"recovers when hurt and unseen", []scenario.Node{keys(ace + "rec=15"), keys(foe + "at=A1")}, keys("").With("wall", keys("material=vault cells=A5:T5")), "gm set Ace stun=4 end=0", `^recover`},
		{"opens a door", []scenario.Node{keys(ace), keys(foe + "at=J16")}, keys("").With("wall", scenario.NewList(keys("material=vault cells=A11:I11,K11:T11"), keys("kind=door between=J10/J11"))), "", `^open Ace J10/J11`},
		{"breaks through a wall", []scenario.Node{keys(ace + "str=50"), keys(foe + "at=J16")}, keys("").With("wall", keys("material=wood cells=A11:T11")), "", `^attack Ace wall:J10/J11`},
		{"sets levels and powers", []scenario.Node{gunner.With("levels", scenario.NewNumber(2)).With("power", keys("name=Field end=1")), keys(foe + "at=J13 dcv=15")}, keys(""), "", `^power Ace Field on; levels Ace ocv=2 dcv=0`},
		{"spares a bystander", []scenario.Node{keys(ace).With("attack", scenario.NewList(keys("name=Bomb dice=14 ranged=yes radius=2"), keys("name=Gun dice=9 ranged=yes"))), keys(foe + "at=J15"), keys("name=Kid side=bystanders at=K15")}, keys(""), "", `with=Gun`},
		{"makes for the goal", []scenario.Node{gunner, keys(foe + "at=J12")}, keys("").With("goal", keys("side=heroes kind=reach cells=J1")), "", `^move Ace path=9N by=running push=5`},
		{"picks up someone to rescue", []scenario.Node{keys(ace), keys(foe + "at=A20"), keys("name=Kid side=bystanders at=J11")}, keys("").With("goal", keys("side=heroes kind=rescue who=Kid cells=J1")), "", `^carry Ace Kid; move`},
	} {
		t.Run(tc.name, func(t *testing.T) {
			s := keys("rules=hero5").With("map", keys("columns=20 rows=20")).With("character", scenario.NewList(tc.characters...))
			s.Items = append(s.Items, tc.extra.Items...)
			step, err := Open(s)
			if err == nil && tc.before != "" {
				step, err = step.Battle.Do(tc.before)
			}
			var lines []string
			for phase := 1; err == nil && step.Battle.table.Phases == phase && len(lines) < 9; {
				advice, _ := step.Battle.Suggest("Ace")
				lines = append(lines, strings.TrimSpace(advice.Command))
				step, err = step.Battle.Do(advice.Command)
			}
			if got := strings.Join(lines, "; "); err != nil || !regexp.MustCompile(tc.want).MatchString(got) {
				t.Errorf("it plays %q (%v)", got, err)
			}
		})
	}
}

func TestABotAbortsOnlyWhenAHitWouldBeTheEnd(t *testing.T) {
	for stun, want := range map[int]bool{10: true, 200: false} {
		step, err := Open(keys("rules=hero5").With("map", keys("columns=9 rows=9")).With("character", scenario.NewList(
			keys("name=Ace at=C3 dex=20 str=50"), keys("name=Bot side=blue player=bot at=C4 dex=18 con=90 stun=%d", stun))))
		if err != nil {
			t.Fatal(err)
		}
		if advice, aborts := step.Battle.React("attack Ace Bot"); aborts != want {
			t.Errorf("at %d STUN: %v, %+v", stun, aborts, advice)
		}
	}
}
