package rules

import (
	"encoding/json"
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

// fallsFor lists the ways that an owed roll can go. Those that a forecast does not cover are left to the program.
func fallsFor(owed *Owed, rules string, asked int) (falls []fall) {
	switch {
	case rules == "faserip" && (owed.Name == "hit" || owed.Name == "check" && asked == 1):
		for rolled := range 100 {
			falls = append(falls, fall{fmt.Sprint(rolled + 1), 0.01})
		}
	case owed.Name == "hit":
		falls = everyFall(3, false)
	case owed.Name == "damage", owed.Name == "knockback":
		falls = everyFall(diceOwed(owed), owed.Name == "damage" && !strings.Contains(owed.Prompt, "killing"))
	case owed.Name == "multiplier" && asked == 2:
		falls = multiplierFalls(rules)
	default:
		falls = []fall{{"auto", 1}}
	}
	return falls
}

// tallyShot adds what one way of an attack does, and where it leaves Mark, to the sums.
func tallyShot(sum map[string]float64, b *Battle, step Step, chance float64) {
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
	every := playthrough{
		battle: b, left: math.MaxInt,
		falls: func(owed *Owed, asked int) []fall { return fallsFor(owed, b.table.Scene.Rules, asked) },
		tally: func(step Step, chance float64) { tallyShot(sum, b, step, chance) },
	}
	every.play(t, "attack Ace Mark with=Shot", 0, 1)
	text, _ := json.Marshal(odds)
	_ = json.Unmarshal(text, &forecast) // It fills in the numbers, and complains of the rest.
	if odds.MeanHealth != nil {
		forecast["in all"] = odds.InAll.Mean
	}
	for cell, chance := range odds.Landing {
		forecast["landing "+cell.String()] = chance
	}
	// What is forecast and never happens is as wrong as the reverse.
	compared := slices.AppendSeq(slices.Collect(maps.Keys(sum)), maps.Keys(forecast))
	if b.table.Scene.Rules == "faserip" { // The tally reads these three from HERO's events alone.
		compared = slices.DeleteFunc(compared, func(key string) bool {
			return key == "stunned" || key == "knocked_out" || key == "mean_knockback"
		})
	}
	slices.Sort(compared)
	for _, key := range compared {
		if want := sum[key]; math.Abs(forecast[key]-want) > 1e-9 {
			t.Fatalf("%s is forecast as %.9f, and comes to %.9f", key, forecast[key], want)
		}
	}
	if len(sum) < 6 {
		t.Errorf("too little happened: %v", sum)
	}
}

func TestAForeseenFallGoesToTheBottomOfAPit(t *testing.T) {
	step := open(t, keys("rules=hero5").With("map", keys("columns=5 rows=9")).
		With("terrain", keys("kind=pit cells=A3:E9 depth=12")).With("character", keys("name=Mark at=C2")))
	falls := step.Battle.Preview("gm knockback Mark 3 toward=S").Forecast.Falls
	if len(falls) != 1 || falls[0].Cells != 12 {
		t.Errorf("it shows %+v", falls)
	}
}

func BenchmarkForecastOf30d6(b *testing.B) {
	step := open(b, keys("rules=champions1").With("map", keys("columns=40 rows=40")).
		With("wall", scenario.NewList(keys("material=brick between=F9/F10"), keys("material=wood between=F14/F15"))).
		With("character", scenario.NewList(keys("name=Ace at=F5 dex=20").With("attack", keys("name=Nova dice=30 ranged=yes")), keys("name=Mark side=blue at=F7 pd=60"))))
	for b.Loop() {
		if step.Battle.Preview("attack Ace Mark with=Nova").Forecast == nil {
			b.Fatal("no forecast")
		}
	}
}
