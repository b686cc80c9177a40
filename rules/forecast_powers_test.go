package rules

import (
	"encoding/json"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knockback/rules/internal/seeded"
	"knockback/rules/scenario"
)

// A sample is a small blow with some of the powers' keys, and the commands that lead up to it.
type sample struct {
	scene  scenario.Node
	before []string
	attack string
}

// powerSample draws one. Its dice are few, so that every fall of them can be played.
func powerSample(p *player, rules string) sample {
	some := func(n int, from ...string) string {
		p.Shuffle(len(from), func(i, j int) { from[i], from[j] = from[j], from[i] })
		return strings.Join(from[:n], " ")
	}
	delivery := pick(p, "dice=2", "dice=2", "dice=1 kind=killing", "dice=1 autofire=3", "dice=1 linked=Extra",
		"dice=1 autofire=2 linked=Extra", "dice=2 cone=3", "dice=3 line=3 explosion=yes", "dice=2 cone=2 selective=yes",
		"dice=2 defense=power does_knockback=yes", "dice=4 standard_effect=yes autofire=3", "dice=1 kind=mental")
	shot := keys("name=Shot effect=fire end=1 %s %s", delivery, some(p.IntN(3), "double_knockback=yes", "piercing=yes",
		"penetrating=yes", "reduced_penetration=yes", "activation=11", "extra_multiplier=1", "martial=yes"))
	extra := keys("name=Extra dice=1 %s", pick(p, "defense=ed", "defense=none", "double_knockback=yes", "activation=9"))
	ace := keys("name=Ace side=red at=C2 dex=20 end=50").With("attack", scenario.NewList(shot, extra))
	mark := keys("name=Mark side=blue at=C3 dex=18 pd=%d ed=0 con=%d stun=%d %s %s", p.IntN(3), 3+p.IntN(4), 6+p.IntN(12),
		pick(p, "body=40", "body=40", "body=2", "body=3 automaton=yes", "body=40 minion=yes"),
		some(p.IntN(3), "pd_negation=1", "pd_reduction=50", "hardened_pd=1", "rpd=1", "knockback_extra=1", "acrobatics=11",
			"flight=5 flying=yes altitude=1", "power_defense=1", "mental_reduction=25"))
	if weakness := pick(p, "", "", "vulnerable", "vulnerable_body"); weakness != "" {
		mark = mark.With(weakness, keys("fire=2"))
	}
	house := scenario.NewTable().With("knockback", keys("dice=%d killing=0 martial=0", p.IntN(3)/2)).
		With("damage", keys("hit_locations=%v", p.IntN(6) == 0 && !strings.Contains(delivery, "autofire")))
	s := sample{attack: "attack Ace Mark with=Shot", before: []string{"gm phase Ace"}}
	s.scene = keys("rules=%s", rules).With("map", keys("columns=6 rows=12")).With("house_rules", house).
		With("wall", keys("material=glass between=%s", pick(p, "C4/C5", "C5/C6", "A1/A2"))).
		With("terrain", keys("kind=pit depth=2 cells=%s", pick(p, "C4:C5", "A1", "A1"))).
		With("character", scenario.NewList(ace, mark, keys("name=Pal side=blue at=D2 pd=40 ed=40 mass=6400")))
	if !strings.Contains(delivery, "cone") && !strings.Contains(delivery, "line") {
		s.before = append(s.before, pick(p, "gm seed 1", "gm seed 1", "abort Mark block", "abort Mark roll"))
		if delivery == "dice=1 kind=mental" || delivery == "dice=2" {
			s.attack += pick(p, "", " also=Mark", " maneuver=pull", " maneuver=pull also=Mark dice=1")
		}
	}
	return s
}

var needsRoll = regexp.MustCompile(`needs (-?\d+) or less`)

// distinctFalls lists the ways that an owed roll can go, with those that must come to the same as one.
func distinctFalls(owed *Owed, rules string) (falls []fall) {
	count := diceOwed(owed)
	switch {
	case owed.Name == "multiplier":
		return multiplierFalls(rules)
	case strings.Contains(owed.Prompt, "½"), strings.Contains(owed.Prompt, "d6+"):
		return nil
	case owed.Name == "impact" && count > 4:
		return nil
	case owed.Name == "damage", owed.Name == "impact":
		return everyFall(count, true)
	}
	needs, classes := needsRoll.FindStringSubmatch(owed.Prompt), map[int]int{}
	for _, f := range everyFall(count, false) {
		rolled, _ := strconv.Atoi(f.value)
		class := rolled
		if needs != nil && rolled > 3 && rolled < 18 {
			n, _ := strconv.Atoi(needs[1])
			class = 100 + max(-1, min(n-rolled, 4))
			if owed.Name != "hit" {
				class = min(class, 100)
			}
		}
		if i, seen := classes[class]; seen {
			falls[i].chance += f.chance
		} else {
			classes[class], falls = len(falls), append(falls, f)
		}
	}
	return falls
}

// tallyBlows adds what one way of an attack does to Mark to the sums.
func tallyBlows(sum map[string]float64, step Step, chance float64) {
	state, byBlows, hit := "", "", false
	for _, e := range step.Events {
		var is struct {
			Source            string
			Stun, Body, Cells int
		}
		_ = json.Unmarshal(e.Fields, &is)
		switch {
		case e.Type == "phase":
		case e.Who != "Mark":
			continue
		case e.Type == "damage" && is.Source == "attack":
			hit = true
			sum["mean_stun"] += chance * float64(is.Stun)
			sum["mean_body"] += chance * float64(is.Body)
			fallthrough
		case e.Type == "damage":
			sum["in all: mean"] += chance * float64(is.Stun)
			if is.Source != "attack" && byBlows == "" {
				byBlows = "=" + state
			}
		case e.Type == "knockback" && is.Cells == 0:
			sum["knocked_down"] += chance
		case e.Type == "knockback" && is.Cells > 0:
			sum["knocked_back"] += chance
			sum["mean_knockback"] += chance * float64(is.Cells)
		case strings.Contains(e.Text, "is knocked out"), strings.Contains(e.Text, "is dead"):
			state = "knocked_out"
		case strings.Contains(e.Text, "is Stunned:"):
			state = "stunned"
		}
		if e.Type == "phase" {
			break
		}
	}
	if byBlows == "" {
		byBlows = "=" + state
	}
	sum[byBlows[1:]] += chance
	sum["in all: "+state] += chance
	if hit {
		sum["hit"] += chance
	}
}

func TestForecastsOfPowersEqualEveryFallOfTheDice(t *testing.T) {
	t.Parallel()
	compared := 0
	seeded.CheckTimes(t, 40, func(t *rapid.T) {
		p := &player{Rand: seeded.Dice(t, "sample")}
		s := powerSample(p, pick(p, "champions1", "hero5", "hero6"))
		b := played(t, s.scene, s.before...)
		odds, err := b.Odds(s.attack)
		if err != nil {
			return
		}
		sum := map[string]float64{}
		every := playthrough{
			battle: b, left: 3000,
			falls: func(owed *Owed, _ int) []fall { return distinctFalls(owed, b.table.Scene.Rules) },
			tally: func(step Step, chance float64) { tallyBlows(sum, step, chance) },
		}
		if !every.play(t, s.attack, 0, 1) {
			return
		}
		forecast := map[string]float64{
			"hit": odds.Hit, "mean_stun": *odds.MeanStun, "mean_body": *odds.MeanBody, "stunned": odds.Stunned,
			"knocked_out": odds.KnockedOut, "knocked_down": odds.KnockedDown, "knocked_back": odds.KnockedBack,
			"mean_knockback": odds.MeanKnockback,
		}
		if !strings.Contains(odds.Omits, "impacts") {
			forecast["in all: mean"], forecast["in all: stunned"] = odds.InAll.Mean, odds.InAll.Stunned
			forecast["in all: knocked_out"] = odds.InAll.KnockedOut
		}
		for key, want := range forecast {
			if math.Abs(sum[key]-want) > 1e-9 {
				t.Fatalf("%s is forecast as %.9f, and comes to %.9f, for %q after %q in %s",
					key, want, sum[key], s.attack, s.before, spell(s.scene))
			}
		}
		compared++
	})
	if compared < 10 {
		t.Errorf("only %d samples were small enough to compare", compared)
	}
}

func spell(n scenario.Node) string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, strings.TrimPrefix(item.Key+"="+spell(item), "="))
	}
	if len(parts) == 0 {
		return n.Text
	}
	return "{" + strings.Join(parts, " ") + "}"
}

func BenchmarkForecastOfPowers(b *testing.B) {
	for _, attack := range []string{"dice=12", "dice=10 autofire=5", "dice=3 kind=killing autofire=5", "dice=12 cone=8", "dice=12 linked=Extra"} {
		b.Run(attack, func(b *testing.B) {
			attacks := scenario.NewList(keys("name=Shot ranged=yes %s", attack), keys("name=Extra dice=6 defense=ed"))
			step := open(b, keys("rules=hero6").With("map", keys("columns=40 rows=40")).
				With("wall", scenario.NewList(keys("material=wood between=F9/F10"), keys("material=brick between=F14/F15"))).
				With("character", scenario.NewList(keys("name=Ace at=F5 dex=20 ocv=9").With("attack", attacks),
					keys("name=Mark side=blue at=F7 pd=20 rpd=8 con=20 stun=50 pd_reduction=25"))))
			for b.Loop() {
				if shown := step.Battle.Preview("attack Ace Mark with=Shot").Forecast; strings.Contains(shown.Omits, "impacts and") {
					b.Fatal(shown.Omits)
				}
			}
		})
	}
}
