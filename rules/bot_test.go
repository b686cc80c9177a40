package rules

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/bot"
	"knockback/rules/internal/seeded"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// arena is four against four on 30 × 20 hexes with walls, the same from either side.
func arena(rules string) scenario.Node { return arenaOf(rules, []int{0, 1, 2, 3}, "", "") }

// arenaOf has those of each team, with more keys for the red and for the blue.
func arenaOf(rules string, members []int, more ...string) scenario.Node {
	team := []scenario.Node{
		keys("str=60 dex=18 con=30 pd=28 ed=24 spd=4 stun=60 end=70 rec=18 running=16m ocv=7 dcv=6"),
		keys("str=15 dex=23 con=23 pd=20 ed=20 spd=5 stun=38 end=60 rec=10 flight=30m ocv=8 dcv=8").With("attack", keys("name=Blast dice=12 defense=ed ranged=yes")),
		keys("str=25 dex=28 con=20 pd=18 ed=16 spd=6 stun=36 end=50 rec=10 running=20m ocv=9 dcv=9 levels=2 acrobatics=14").With("attack", keys("name=Chop dice=10 martial=yes end=5")),
		keys("str=20 dex=20 con=23 pd=14 ed=14 spd=5 stun=42 end=60 rec=10 running=14m ocv=7 dcv=7").
			With("attack", keys("name=Bolt dice=11 ranged=yes")).With("power", keys("name=Field end=2").With("adds", keys("pd=10 ed=10"))),
	}
	if rules == "faserip" {
		team = []scenario.Node{
			keys("fighting=Rm strength=Am endurance=Am armor=Ex"), keys("agility=In endurance=Rm flight=4").With("attack", keys("name=Blast kind=force rank=In")),
			keys("fighting=Am agility=Rm strength=Rm endurance=Ex running=4"), keys("agility=Rm endurance=Ex armor=Gd").With("attack", keys("name=Bolt kind=energy rank=Rm")),
		}
	}
	var characters, walls []scenario.Node
	for side, name := range []string{"red", "blue"} {
		// Turning the map half round takes column c to 29 − c, and row r to 19 − r.
		at := func(column, row int) string {
			return grid.Cell{Column: column + side*(29-2*column), Row: row + side*(19-2*row)}.String()
		}
		for _, i := range members {
			sheet := team[i]
			sheet.Items = slices.Concat(keys("name=%s%d side=%s at=%s %s", name, i, name, at(5+i%2, 5+3*i), more[side]).Items, sheet.Items)
			characters = append(characters, sheet)
		}
		walls = append(walls, keys("material=brick cells=%s:%s", at(10, 3), at(10, 7)), keys("material=wood cells=%s:%s", at(12, 13), at(15, 13)),
			keys("material=steel cells=%s,%s", at(8, 11), at(14, 8)), keys("material=concrete cells=%s:%s", at(2, 2), at(2, 17)))
	}
	return keys("rules=%s", rules).With("map", keys("grid=hex columns=30 rows=20")).
		With("wall", scenario.NewList(walls...)).With("character", scenario.NewList(characters...))
}

func simulator(tb testing.TB, s scenario.Node) *Simulator {
	tb.Helper()
	sim, err := NewSimulator(s)
	if err != nil {
		tb.Fatal(err)
	}
	return sim
}

// randomPlayer is the first baseline: any legal command.
func randomPlayer(seed int64) bot.Player {
	p := &player{Rand: rand.New(rand.NewPCG(uint64(seed), 3))}
	return func(t *table.Table, c *table.Counter) command.Command {
		b := (*Battle)(nil).next(t)
		p.grid = t.Board.Grid
		for range 20 {
			given, _ := b.Parse(p.command(b))
			if given.Who == c.Name && !given.Verb.GM() && given.Verb != command.Hold && b.Try(given).Refusal == "" {
				return given
			}
		}
		return c.Does(command.End)
	}
}

// plainPlayer is the second: it stands up, walks to the nearest enemy and uses its biggest attack.
func plainPlayer(int64) bot.Player { return walkUpAndHit(false) }

// chargingPlayer is the plain bot of 9a6efc6 in FASERIP, where a brawler's ready attack was always a charge.
func chargingPlayer(int64) bot.Player { return walkUpAndHit(true) }

func walkUpAndHit(charges bool) bot.Player {
	return func(t *table.Table, c *table.Counter) command.Command {
		b, enemy := (*Battle)(nil).next(t), t.Nearest(c)
		actions := b.Actions(c.Name)
		usual := func(group view.Group) view.Action {
			return actions[max(0, slices.IndexFunc(actions, func(a view.Action) bool { return a.Usual && a.Group == group }))]
		}
		attack, move := usual(view.Attacks), usual(view.Moves)
		if charges && attack.Label == "Punch" {
			attack.Keys = "maneuver=charge"
		}
		lines := []string{"stand " + c.Name}
		if enemy != nil {
			lines = append(lines, fmt.Sprint(attack.Command, " ", enemy.Name, " ", attack.Keys, " runup=auto ", move.Keys))
			// The way to the enemy, however long, and as far along it as is legal.
			if way := b.Preview(fmt.Sprint("attack ", c.Name, " ", enemy.Name, " runup=auto ", move.Keys)).Route; way != nil && c.Path.Cost == 0 {
				for _, cell := range slices.Backward(way.Cells[1:way.Legal]) {
					lines = append(lines, fmt.Sprint(move.Command, " ", cell, " ", move.Keys))
				}
			}
		}
		for _, line := range lines {
			if given, _ := b.Parse(line); b.Try(given).Refusal == "" {
				return given
			}
		}
		return c.Does(command.End)
	}
}

// winShare plays the bot against a rival, on each side in turn.
func winShare(tb testing.TB, rules, level string, battles int, rival func(seed int64) bot.Player) float64 {
	tb.Helper()
	sim, wins := simulator(tb, arenaOf(rules, foursome[0], "bot_level="+level, "bot_level="+level)), 0
	for seed := range int64(battles) {
		sides := [2]string{"red", "blue"}
		outcome, err := sim.play(seed, 20, map[string]bot.Player{sides[seed%2]: rival(seed)}, func(command.Command) {})
		if err != nil {
			tb.Fatalf("%s, seed %d: %v", rules, seed, err)
		}
		if outcome.Winner == sides[1-seed%2] {
			wins++
		}
	}
	return float64(wins) / float64(battles)
}

func TestTheBotBeatsTheBaselines(t *testing.T) {
	for _, rules := range RuleSets() {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			random, plain := winShare(t, rules, "normal", 20, randomPlayer), winShare(t, rules, "normal", 60, plainPlayer)
			if t.Logf("against random play %.2f, against the plain bot %.2f", random, plain); random < 0.95 || plain < 0.65 {
				t.Fail()
			}
		})
	}
}

// The plain bot would be no yardstick if it could not fight.
func TestThePlainBotBeatsRandomPlay(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{"champions1", "faserip"} {
		sim, wins := simulator(t, arena(rules)), 0
		for seed := range int64(8) {
			outcome, err := sim.play(seed, 30, map[string]bot.Player{"red": plainPlayer(seed), "blue": randomPlayer(seed)}, func(command.Command) {})
			if err == nil && outcome.Winner == "red" {
				wins++
			}
		}
		if wins < 7 {
			t.Errorf("%s: it wins %d of 8", rules, wins)
		}
	}
}

func BenchmarkWinsAgainstBaselines(b *testing.B) {
	for _, rules := range RuleSets() {
		b.Run(rules, func(b *testing.B) {
			b.ReportMetric(100*winShare(b, rules, "normal", 200, randomPlayer), "%random")
			b.ReportMetric(100*winShare(b, rules, "normal", 400, plainPlayer), "%plain")
			if rules == "faserip" {
				b.ReportMetric(100*winShare(b, rules, "normal", 400, chargingPlayer), "%charging")
			}
			b.ReportMetric(100*winShare(b, rules, "easy", 200, randomPlayer), "%easy-on-random")
		})
	}
}

func TestAMirroredScenarioComesOutEven(t *testing.T) {
	t.Parallel()
	const battles = 400
	sim, wins := simulator(t, arena("champions1")), map[string]float64{}
	for seed := range int64(battles) {
		outcome, err := sim.Play(seed, 20)
		if wins[outcome.Winner]++; err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
	decided := wins["red"] + wins["blue"]
	if share := wins["red"] / decided; math.Abs(share-0.5) > 1.96*math.Sqrt(0.25/decided) || decided < 0.95*battles {
		t.Errorf("the wins are %v", wins)
	}
}

// botBattle draws a scene for bots to play, and the seed of its dice.
func botBattle(t *rapid.T, rules string) (*Simulator, int64) {
	p := &player{Rand: seeded.Dice(t, "scene")}
	s := p.scenario(rules)
	if p.IntN(2) == 0 {
		s = p.building(s, rules)
	}
	cast := tablesIn(s, "character")
	for i := range cast {
		name, _ := pick(p, cast...).Get("name")
		orders := pick(p, "", "", "", "bot_level=easy", "go_for="+name.Text, "guard="+name.Text, "get_to="+p.rectangle(), "flee_when=hurt", "give_up_when=alone")
		cast[i].Items = append(slices.Clip(cast[i].Items), keys("%s", orders).Items...)
	}
	sim, err := NewSimulator(thinned(t, s.With("character", scenario.NewList(cast...)), "wall", "terrain"))
	if err != nil {
		t.Fatal(err)
	}
	return sim, rapid.Int64Min(0).Draw(t, "dice")
}

func TestBotsAreNeverRefusedAndPlayAlikeEachTime(t *testing.T) {
	for _, rules := range RuleSets() {
		seeded.CheckTimes(t, 40, func(t *rapid.T) {
			sim, seed := botBattle(t, rules)
			outcome, err := sim.Play(seed, 4)
			if again, _ := sim.Play(seed, 4); err != nil || !reflect.DeepEqual(again, outcome) {
				_, commands, _ := sim.Replay(seed, 4)
				t.Fatalf("%s: %v\n%s", rules, err, strings.Join(commands[max(0, len(commands)-8):], "\n"))
			}
		})
	}
}

func TestABattleOfBotsReplaysFromItsCommands(t *testing.T) {
	for _, rules := range RuleSets() {
		seeded.CheckTimes(t, 5, func(t *rapid.T) {
			sim, seed := botBattle(t, rules)
			outcome, _ := sim.Play(seed, 4)
			opening, commands, _ := sim.Replay(seed, 4)
			step, err := Open(opening)
			for i := 0; i < len(commands) && err == nil; i++ {
				step, err = step.Battle.Do(commands[i])
			}
			if err != nil || step.Battle.Table().Winner != outcome.Winner {
				t.Fatalf("%s: the replay differs: %v\n%s", rules, err, strings.Join(commands, "\n"))
			}
		})
	}
}

// BenchmarkBattles gives battles a second. Run it with -cpu 1,2 to compare one core with two.
func BenchmarkBattles(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(800)) // as knockback sim does
	for _, rules := range RuleSets() {
		b.Run(rules, func(b *testing.B) {
			sim := simulator(b, arena(rules))
			var seed atomic.Int64
			b.ReportAllocs()
			b.RunParallel(func(pb *testing.PB) {
				for pb.Next() {
					if _, err := sim.Play(seed.Add(1), 20); err != nil {
						b.Error(err)
					}
				}
			})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "battles/s")
			runtime.GC()
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-live")
		})
	}
}
