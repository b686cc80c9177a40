package rules

import (
	"regexp"
	"strings"
	"testing"

	"knockback/rules/command"
	"knockback/rules/internal/bot"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

// Each case has Ace, a bot with the phase, on a 20 × 20 map; want matches the commands of that phase.
func TestWhatABotDoes(t *testing.T) {
	const ace, foe = "name=Ace at=J10 dex=30 spd=4 end=60 stun=40 ", "name=Foe side=blue pd=15 ed=15 stun=70 con=40 "
	gunner := keys(ace).With("attack", keys("name=Gun dice=12 ranged=yes"))
	cast := func(sheets ...scenario.Node) []scenario.Node { return sheets }
	upstairs := keys("").With("floor", keys("altitude=2 cells=A12:T20 material=vault")).With("stairs", keys("from=H11@0 to=H12@2"))
	for _, tc := range []struct {
		name       string
		characters []scenario.Node
		extra      scenario.Node
		before     string
		want       string
	}{
		{"closes in", cast(keys(ace+"str=40 leaping=2"), keys(foe+"at=J20")), keys(""), "", `^move Ace path=6S .*; end`},
		{"stands up", cast(gunner, keys(foe+"at=J12")), keys(""), "gm condition Ace +prone", `^stand Ace; attack`},
		{"charges", cast(keys(ace+"str=50 pd=35 running=12"), keys(foe+"at=J20")), keys(""), "", `move-through`},
		{"keeps away from a brawler", cast(gunner, keys(foe+"at=J11 str=60 running=2")), keys(""), "", `^move .*; attack Ace Foe with=Gun`},
		{"recovers when hurt and unseen", cast(keys(ace+"rec=15"), keys(foe+"at=A1")), keys("").With("wall", keys("material=vault cells=A5:T5")), "gm set Ace stun=4 end=0", `^recover`},
		{"opens a door", cast(keys(ace), keys(foe+"at=J16")), keys("").With("wall", scenario.NewList(keys("material=vault cells=A11:I11,K11:T11"), keys("kind=door between=J10/J11"))), "", `^open Ace J10/J11`},
		{"breaks through a wall", cast(keys(ace+"str=50"), keys(foe+"at=J16")), keys("").With("wall", keys("material=wood cells=A11:T11")), "", `^attack Ace wall:J10/J11`},
		{"sets levels and powers", cast(gunner.With("levels", scenario.NewNumber(2)).With("power", keys("name=Field end=1")), keys(foe+"at=J13 dcv=15")), keys(""), "", `^power Ace Field on; levels Ace ocv=2 dcv=0`},
		{"spares a bystander", cast(keys(ace).With("attack", scenario.NewList(keys("name=Bomb dice=14 ranged=yes radius=2"), keys("name=Gun dice=9 ranged=yes"))), keys(foe+"at=J15"), keys("name=Kid side=bystanders at=K15")), keys(""), "", `with=Gun`},
		{"makes for the goal", cast(gunner, keys(foe+"at=J12")), keys("").With("goal", keys("side=heroes kind=reach cells=J1")), "", `^move Ace path=9N by=running push=5`},
		{"shoots a rival who is about to win", cast(gunner, keys(foe+"at=J14")), keys("").With("goal", scenario.NewList(keys("side=heroes kind=reach cells=J1"), keys("side=blue kind=reach cells=J17"))), "", `attack Ace Foe`},
		{"picks up someone to rescue", cast(keys(ace), keys(foe+"at=A20"), keys("name=Kid side=bystanders at=J11")), keys("").With("goal", keys("side=heroes kind=rescue who=Kid cells=J1")), "", `^carry Ace Kid; move`},
		{"leaps if that is further", cast(keys(ace+"str=40"), keys(foe+"at=J20")), keys(""), "", `by=leaping`},
		{"takes the stairs", cast(keys(ace+"leaping=0"), keys(foe+"at=J14@2")), upstairs, "", `^move Ace path=.*U`},
		{"climbs a wall", cast(keys(ace+"leaping=0 clinging=yes"), keys(foe+"at=J12@4")), keys("").With("wall", keys("cells=H11:L14 height=4 walkable=yes material=vault")), "", `^move Ace path=.*U`},
		{"breaks a floor to get down", cast(keys(ace+"altitude=2 str=60"), keys(foe+"at=J11")), keys("").With("floor", keys("altitude=2 cells=all material=wood")), "", `^attack Ace floor:`},
		{"sends someone off a roof", cast(keys(ace+"altitude=8 str=30"), keys(foe+"at=J11@8 knockback_resistance=2")), keys("").With("floor", keys("altitude=8 cells=A1:T11")), "", `shove|then=throw`},
		{"throws a car at a flyer", cast(keys(ace+"str=60 leaping=0"), keys(foe+"at=J14@4 flying=yes flight=10")), keys("").With("object", keys("name=Car at=I10 mass=800 def=6 body=12")), "", `^carry Ace Car; throw Ace Car`},
		{"rams with a van", cast(keys(ace+"aboard=Van"), keys(foe+"at=J16"), keys("name=Van vehicle=yes at=J10 facing=S str=40 running=12 pd=30 body=30")), keys(""), "", `^move .*; attack Ace Foe maneuver=move-`},
		{"winds up on the helpless", cast(keys(ace+"str=40 ocv=0"), keys(foe+"at=J11 spd=1 dex=1 str=90 dcv=0")), keys(""), "gm condition Foe +stunned", `maneuver=haymaker`},
		{"grabs the weak", cast(keys(ace+"str=30 ocv=4"), keys(foe+"at=J11 spd=12 dex=9 pd=22 knockback_resistance=9")), keys(""), "", `maneuver=grab then=squeeze`},
		{"drains whom it cannot hurt", cast(gunner.With("attack", scenario.NewList(keys("name=Gun dice=5 ranged=yes"), keys("name=Sap kind=drain stat=str dice=4 ranged=yes"))), keys(foe+"at=J19 str=50 running=1")), keys(""), "", `with=Sap`},
		{"heals the fallen", cast(keys(ace).With("attack", keys("name=Mend kind=heal dice=5")), keys(foe+"at=A1"), keys("name=Pal at=J11 str=50 spd=5 stun=40")), keys(""), "gm set Pal stun=-2", `^attack Ace Pal with=Mend`},
		{"assists a stronger friend", cast(keys(ace).With("attack", keys("name=Gun dice=8 ranged=yes")), keys("name=Foe side=blue at=J14 pd=40 stun=40 str=50 spd=4"), keys("name=Pal at=J15 str=60 spd=4")), keys(""), "", `^assist Ace Pal with=Gun`},
		{"does not assist a friend who is running for a goal", cast(keys(ace).With("attack", keys("name=Gun dice=8 ranged=yes")), keys("name=Foe side=blue at=J14 pd=40 stun=40 str=50 spd=4"), keys("name=Pal at=J15 str=60 spd=4")), keys("").With("goal", keys("side=heroes kind=reach who=Pal cells=A1")), "", `^(move|attack|dodge)`},
		{"holds for a brawler to come", cast(keys(ace+"str=20"), keys(foe+"at=J16 str=40 spd=4")), keys(""), "", `^hold Ace$`},
		{"does not push a blow that will fell anyway", cast(gunner.With("end", scenario.NewNumber(200)), keys(foe+"at=J19 running=1 rec=12 spd=6 str=60")), keys(""), "gm set Foe stun=3", `with=Gun$`},
		{"stops a shooter where the enemy comes into view", cast(gunner.With("running", scenario.NewNumber(16)), keys(foe+"at=O16 str=60")), keys("").With("wall", keys("material=vault cells=A12:L12")), "gm condition Ace +prone", `^stand Ace; move Ace path=[1-4][NSEW]+(,1[NSEW]+)? `},
		{"does not coordinate with a friend who is far off", cast(gunner, keys(foe+"at=J19 running=1"), keys("name=Pal at=A1 spd=4")), keys(""), "", `with=Gun( push=10)?$`},
		{"does not push a move that is short anyway", cast(keys(ace), keys(foe+"at=A1")), keys("").With("goal", keys("side=heroes kind=reach cells=J8")), "", `^move Ace path=2N by=running unseen`},
		{"keeps a blast off a friend, even to fell three", cast(keys(ace).With("attack", scenario.NewList(keys("name=Bomb dice=12 ranged=yes radius=2"), keys("name=Gun dice=9 ranged=yes"))), keys("name=A side=blue at=J16 str=30 stun=20"), keys("name=B side=blue at=J17 str=30 stun=20"), keys("name=C side=blue at=K16 str=30 stun=20"), keys("name=Pal at=K17 pd=16 stun=36 con=20 str=30 spd=4")), keys(""), "", `with=Gun`},
		{"goes for whoever is carrying off the prize", cast(gunner, keys(foe+"at=J14 str=30"), keys("name=Thief side=blue at=J4 pd=18 stun=70 con=40 str=30"), keys("name=Kid side=bystanders at=J3 size=-2")), keys("").With("goal", keys("side=blue kind=rescue who=Kid cells=A1")), "carry Thief Kid anyway=yes", `attack Ace Thief`},
		{"does not hose itself down when nearly out", cast(keys(ace).With("attack", keys("name=Hose dice=8 ranged=yes radius=2 clears=fire")), keys(foe+"at=A20")), keys("").With("goal", keys("side=heroes kind=reach cells=J1")).With("terrain", keys("kind=fire cells=A9:T9")), "gm set Ace stun=5", `^(move|recover)`},
		{"braces for a long shot", cast(gunner, keys(foe+"at=T20 dcv=9 running=1")), keys(""), "", `brace Ace; attack Ace Foe`},
		{"does not brace under fire", cast(gunner, keys(foe+"at=T20 dcv=9").With("attack", keys("name=Gun dice=9 ranged=yes"))), keys(""), "", `^(move [^;]*; )?attack`},
		{"takes aim from its post", cast(keys(ace+"get_to=J10").With("attack", keys("name=Gun dice=12 ranged=yes range=3")), keys(foe+"at=J20 running=2")), keys(""), "", `^set Ace Foe$`},
		{"aims an area at the ground", cast(keys(ace).With("attack", keys("name=Bomb dice=14 ranged=yes radius=1")), keys(foe+"at=J14 running=1")), keys(""), "", `attack Ace (cell:)?J14 with=Bomb`},
		{"gives first aid", cast(keys(ace), keys(foe+"at=A1"), keys("name=Pal at=J11")), keys(""), "gm condition Pal +dying", `^stabilize Ace Pal`},
		{"waits to be thrown", cast(keys(ace+"str=40 leaping=0"), keys(foe+"at=J20 str=50 spd=4"), keys("name=Pal at=K10 str=60 dex=20")), keys(""), "", `^hold Ace$`},
		{"throws a friend", cast(keys(ace+"str=60 leaping=0"), keys(foe+"at=J20 str=50 spd=4"), keys("name=Pal at=J11 str=40")), keys(""), "gm condition Pal +holding", `^throw Ace Pal Foe$`},
		{"takes a van to a fight", cast(keys(ace), keys(foe+"at=J20"), keys("name=Van vehicle=yes at=K11 facing=S str=40 running=12 pd=30 body=30")), keys(""), "", `^board Ace Van`},
		{"leaves a van that is boxed in", cast(keys(ace+"aboard=Van"), keys(foe+"at=J16"), keys("name=Van vehicle=yes at=J10 facing=S str=40 running=12")), keys("").With("wall", keys("material=vault cells=I11:K11,I7:K8,I9:I10,K10")), "", `^leave Ace`},
		{"searches for the hidden", cast(keys(ace), keys(foe+"at=A1 hidden=yes")), keys(""), "", `^move .*; search Ace`},
		{"goes for whom it is told", cast(gunner.With("go_for", scenario.NewWord("Far")), keys(foe+"at=J13 stun=5"), keys("name=Far side=blue at=A10 pd=30")), keys(""), "", `attack Ace Far`},
		{"takes a hostage", cast(keys(ace+"go_for=Kid"), keys(foe+"at=A1"), keys("name=Kid side=bystanders at=J11")), keys(""), "", `^attack Ace Kid maneuver=grab`},
		{"keeps to its ward", cast(keys(ace+"guard=Kid"), keys(foe+"at=J20"), keys("name=Kid at=J9")), keys(""), "", `^hold Ace$`},
		{"gets to its post", cast(keys(ace+"get_to=J5"), keys(foe+"at=J11")), keys(""), "", `^move Ace path=5N`},
		{"flees when hurt", cast(keys(ace+"flee_when=hurt running=9"), keys(foe+"at=J12")), keys(""), "gm set Ace stun=20", `^move .*; flee Ace$`},
		{"gives up when alone", cast(keys(ace+"give_up_when=alone"), keys(foe+"at=J12"), keys("name=Pal at=A1")), keys(""), "gm set Pal stun=-40", `^surrender Ace$`},
	} {
		t.Run(tc.name, func(t *testing.T) {
			s := stage("hero5", "columns=20 rows=20", tc.characters...)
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

func TestAFaseripBotSpendsKarmaAndGrapples(t *testing.T) {
	for sheet, want := range map[string]string{"karma=100 fighting=Pr strength=Am": "karma=", "strength=Ex agility=Ex": "grapple"} {
		b := played(t, keys("rules=faserip").With("map", keys("columns=9 rows=9")).With("character", scenario.NewList(
			keys("name=Ace at=C3 running=0 %s", sheet), keys("name=Foe side=blue at=C4 strength=Pr armor=Ex"))))
		if advice, _ := do(t, b, "initiative heroes=9 blue=1").Suggest("Ace"); !strings.Contains(advice.Command, want) {
			t.Errorf("with %s: %q", sheet, advice.Command)
		}
	}
}

func TestAFaseripBotPlaysOnFromAnyHold(t *testing.T) {
	const partial, full = "attack Rook Vex maneuver=grapple hit=66", "attack Rook Vex maneuver=grapple hit=95"
	for script, want := range map[string]string{
		partial:                                  "escape",
		full:                                     "escape",
		full + ";escape Vex roll=71":             "end",
		full + ";escape Vex roll=95":             "attack",
		"gm condition Vex +grabbed;gm phase Vex": "escape",
	} {
		file := stage("faserip", "grid=inch columns=9 rows=9",
			keys("name=Rook at=E5 strength=Rm"), keys("name=Vex side=villains at=E6 strength=Ex"))
		b := played(t, file, strings.Split("initiative heroes=9 villains=2;"+script, ";")...)
		var given []string
		err := bot.Play(b.table.Clone(), 5, nil, func(c command.Command) { given = append(given, c.String()) })
		if err != nil || len(given) == 0 || !strings.HasPrefix(given[0], want+" Vex") {
			t.Errorf("after %s, want Vex to %s and no refusal; got %q and %v", script, want, given, err)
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
