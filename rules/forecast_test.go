package rules

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knockback/rules/grid"
	"knockback/rules/internal/seeded"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A fall is a typed roll and the chance of it.
type fall struct {
	value  string
	chance float64
}

// everyFall lists what n dice can show: their totals, or for damage their faces in order.
func everyFall(n int, faces bool) []fall {
	chances, ways := map[string]float64{}, int(math.Pow(6, float64(n)))
	for way := range ways {
		shown, total := make([]string, n), 0
		for i := range shown {
			shown[i], total, way = fmt.Sprint(way%6+1), total+way%6+1, way/6
		}
		if slices.Sort(shown); !faces {
			shown = []string{fmt.Sprint(total)}
		}
		chances[strings.Join(shown, ",")] += 1 / float64(ways)
	}
	var falls []fall
	for value, chance := range chances {
		falls = append(falls, fall{value, chance})
	}
	return falls
}

// fallsFor lists the ways that an owed roll can go. Those that a forecast does not cover are left to the program.
func fallsFor(owed *Owed, rules string, asked int) (falls []fall) {
	var count int
	if _, dice, found := strings.Cut(owed.Prompt, " rolls "); found {
		_, _ = fmt.Sscanf(dice, "%dd6", &count)
	}
	switch {
	case rules == "faserip" && (owed.Name == "hit" || owed.Name == "check" && asked == 1):
		for rolled := range 100 {
			falls = append(falls, fall{fmt.Sprint(rolled + 1), 0.01})
		}
	case owed.Name == "hit":
		falls = everyFall(3, false)
	case owed.Name == "damage", owed.Name == "knockback":
		falls = everyFall(count, owed.Name == "damage" && !strings.Contains(owed.Prompt, "killing"))
	case owed.Name == "multiplier" && asked == 2:
		for face := range 6 {
			falls = append(falls, fall{fmt.Sprint(map[bool]int{true: face/2 + 1, false: max(1, face)}[rules == "hero6"]), 1.0 / 6})
		}
	default:
		falls = []fall{{"auto", 1}}
	}
	return falls
}

// enumerate plays an attack with every fall of the dice, through the real resolver, and adds up what happens.
func enumerate(t *rapid.T, b *Battle, line string, asked int, chance float64, sum map[string]float64) {
	step, err := b.Do(line, "red", "blue")
	if owed, owing := errors.AsType[*Owed](err); owing {
		for _, f := range fallsFor(owed, b.table.Scene.Rules, asked) {
			enumerate(t, b, line+" "+owed.Name+"="+f.value, asked+1, chance*f.chance, sum)
		}
		return
	}
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	landing, through := b.table.Named("Mark").At.String(), false
	for i, e := range step.Events {
		var is struct {
			Hit, Through              bool
			Result, Source, At        string
			Stun, Body, Health, Cells int
		}
		_ = json.Unmarshal(e.Fields, &is)
		add := func(key string, applies bool, amount int) {
			if applies {
				sum[key] += chance * float64(amount)
			}
		}
		mark, blow := e.Who == "Mark", e.Type == "damage" && is.Source == "attack"
		add("hit", e.Type == "attack" && (is.Hit || is.Result != "" && is.Result != "miss"), 1)
		add("mean_stun", blow, is.Stun)
		add("mean_body", blow, is.Body)
		add("mean_health", blow, is.Health)
		add("in all", mark && e.Type == "damage", is.Health)
		add("knocked_down", e.Type == "knockback" && is.Cells == 0, 1)
		add("knocked_back", mark && e.Type == "landed", 1)
		if b.table.Scene.Rules != "faserip" {
			add("mean_knockback", e.Type == "knockback" && is.Cells > 0, is.Cells)
			add("stunned", blow && strings.Contains(step.Events[min(i+1, len(step.Events)-1)].Text, "is Stunned"), 1)
			add("knocked_out", blow && strings.Contains(step.Events[min(i+1, len(step.Events)-1)].Text, "is knocked out"), 1)
		}
		if through = through || mark && is.Through; mark && e.Type == "landed" {
			landing = is.At
		}
	}
	if sum["landing "+landing] += chance; through {
		sum["through_wall"] += chance
	}
}

// shootingRange is a random map of flimsy walls, with a small attack aimed at Mark.
func shootingRange(p *player, rules string) scenario.Node {
	s := p.scenario(rules).Without("terrain").Without("trigger").Without("object").With("house_rules", scenario.NewTable().With("knockback", keys("dice=1")))
	walls, _ := s.Get("wall")
	for i, wall := range walls.Items {
		walls.Items[i] = wall.With("material", scenario.NewWord("glass"))
	}
	cells := p.Perm(p.grid.Count())
	shooter, mark, other := keys("name=Ace side=red at=%s", p.grid.Cell(cells[0])), keys("name=Mark side=blue at=%s", p.grid.Cell(cells[1])), keys("name=Pal side=blue at=%s", p.grid.Cell(cells[2]))
	if rules == "faserip" {
		h, _ := p.grid.Toward(p.grid.Cell(cells[1]), grid.Cell{Column: p.grid.Columns / 2, Row: p.grid.Rows / 2})
		shooter = keys("name=Ace side=red fighting=In strength=Gd at=%s", p.grid.Step(p.grid.Cell(cells[1]), h)).With("attack", keys("name=Shot"))
		s = s.Without("house_rules")
	} else {
		shooter.Items = append(shooter.Items, keys("dex=20 end=50").With("attack", keys("name=Shot ranged=yes %s", pick(p, "dice=3", "dice=3", "dice=1 kind=killing"))).Items...)
		mark.Items = append(mark.Items, keys("pd=%d rpd=%d con=6 stun=%d body=40", p.IntN(4), p.IntN(2), 8+p.IntN(8)).Items...)
	}
	return s.With("character", scenario.NewList(shooter, mark, other))
}

// aimed gives a shooting range with Ace to act, and the odds of his attack.
func aimed(s scenario.Node) (*Battle, view.Odds, error) {
	step, err := Open(s)
	if err == nil {
		step, err = step.Battle.Do("gm phase Ace")
	}
	if err != nil {
		return nil, view.Odds{}, err
	}
	odds, err := step.Battle.Odds("attack Ace Mark with=Shot")
	return step.Battle, odds, err
}

// nearAWall draws a shooting range on which the attack could send Mark through a wall. No other shows much.
func nearAWall(t *rapid.T, rules string) scenario.Node {
	const mostMaps = 2000
	p := &player{Rand: seeded.Dice(t, "scene")}
	var lastErr error
	for range mostMaps {
		s := shootingRange(p, rules)
		_, odds, err := aimed(s)
		if err != nil {
			lastErr = err
		} else if odds.ThroughWall > 0 {
			return s
		}
	}
	t.Fatalf("none of %d maps had an attack that could reach a wall; the last error: %v", mostMaps, lastErr)
	return scenario.Node{}
}

func TestForecastsEqualEveryFallOfTheDice(t *testing.T) {
	for _, rules := range RuleSets() {
		t.Run(rules, func(t *testing.T) {
			seeded.CheckTimes(t, 3, func(t *rapid.T) {
				b, odds, err := aimed(thinned(t, nearAWall(t, rules), "wall"))
				if err != nil {
					t.Fatal(err)
				}
				if odds.ThroughWall == 0 {
					t.Skip("the wall that mattered was left out")
				}
				compareOdds(t, b, odds)
			})
		})
	}
}

func compareOdds(t *rapid.T, b *Battle, odds view.Odds) {
	t.Helper()
	sum, forecast := map[string]float64{}, map[string]float64{}
	enumerate(t, b, "attack Ace Mark with=Shot", 0, 1, sum)
	text, _ := json.Marshal(odds)
	_ = json.Unmarshal(text, &forecast) // It fills in the numbers, and complains of the rest.
	if odds.MeanHealth != nil {
		forecast["in all"] = odds.InAll.Mean
	}
	for cell, chance := range odds.Landing {
		forecast["landing "+cell.String()] = chance
	}
	for _, key := range slices.Sorted(maps.Keys(sum)) {
		if want := sum[key]; math.Abs(forecast[key]-want) > 1e-9 {
			t.Fatalf("%s is forecast as %.9f, and comes to %.9f", key, forecast[key], want)
		}
	}
	if len(sum) < 6 {
		t.Errorf("too little happened: %v", sum)
	}
}

func TestAForeseenFallGoesToTheBottomOfAPit(t *testing.T) {
	step, err := Open(keys("rules=hero5").With("map", keys("columns=5 rows=9")).
		With("terrain", keys("kind=pit cells=A3:E9 depth=12")).With("character", keys("name=Mark at=C2")))
	if err != nil {
		t.Fatal(err)
	}
	falls := step.Battle.Preview("gm knockback Mark 3 toward=S").Forecast.Falls
	if len(falls) != 1 || falls[0].Cells != 12 {
		t.Errorf("it shows %+v", falls)
	}
}

func BenchmarkForecastOf30d6(b *testing.B) {
	step, err := Open(keys("rules=champions1").With("map", keys("columns=40 rows=40")).
		With("wall", scenario.NewList(keys("material=brick between=F9/F10"), keys("material=wood between=F14/F15"))).
		With("character", scenario.NewList(keys("name=Ace at=F5 dex=20").With("attack", keys("name=Nova dice=30 ranged=yes")), keys("name=Mark side=blue at=F7 pd=60"))))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if step.Battle.Preview("attack Ace Mark with=Nova").Forecast == nil {
			b.Fatal("no forecast")
		}
	}
}
