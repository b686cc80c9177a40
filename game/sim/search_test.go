package sim

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// searchAlong runs a search on rungs whose wins are known, and counts its battles.
func searchAlong(t *testing.T, share float64, wins func(rung, battles int) int) (end step, battles int) {
	t.Helper()
	s := search{ladder: numberLadder("28"), share: share, most: 1000}
	var probes []probe
	for range 1000 {
		next := s.next(probes)
		i, known := slices.BinarySearchFunc(probes, next.rung, func(p probe, rung int) int { return p.rung - rung })
		if next.verdict != "" {
			return next, battles
		}
		if !known {
			probes = slices.Insert(probes, i, probe{})
		}
		battles += next.battles - probes[i].battles
		probes[i] = probe{next.rung, wins(next.rung, next.battles), next.battles}
	}
	t.Fatal("the search never ends")
	return end, battles
}

func slope(middle, width float64) func(rung int) float64 {
	return func(rung int) float64 { return 1 / (1 + math.Exp((float64(rung)-middle)/width)) }
}

func TestLuckSeldomLeadsTheSearchAstray(t *testing.T) {
	const searches, share = 300, 0.6
	astray, played := 0, 0
	for seed := range uint64(searches) {
		chance := slope(10+float64(seed%60), 12)
		end, battles := searchAlong(t, share, func(rung, battles int) (wins int) {
			dice := rand.New(rand.NewPCG(seed, uint64(rung)))
			for range battles {
				if dice.Float64() < chance(rung) {
					wins++
				}
			}
			return wins
		})
		if played += battles; math.Abs(chance(end.rung)-share) > 0.06 {
			astray++
		}
	}
	if astray > searches/50 || played > 2500*searches {
		t.Errorf("%d of %d searches go astray, in %d battles each", astray, searches, played/searches)
	}
}

func TestTheSearchTellsEachKindOfFigureInFewBattles(t *testing.T) {
	for name, c := range map[string]struct {
		share  float64
		chance func(int) float64
		want   step
	}{
		"falling":      {0.5, slope(17, 3), step{rung: 17, verdict: Found}},
		"rising":       {0.5, slope(61, -3), step{rung: 61, verdict: Found}},
		"even already": {0.5, slope(28, 3), step{rung: 28, verdict: Found}},
		"a cliff":      {0.6, slope(40.5, 0.2), step{rung: 40, verdict: Between}},
		"too weak":     {0.9, slope(0, 20), step{rung: 0, verdict: OutOfRange}},
		"flat":         {0.6, func(int) float64 { return 0.2 }, step{rung: 28, verdict: NoDifference}},
		"a hill": {
			0.5, func(rung int) float64 { return min(slope(44, -3)(rung), slope(70, 3)(rung)) },
			step{rung: 44, verdict: Found},
		},
	} {
		wins := func(rung, battles int) int { return int(math.Round(c.chance(rung) * float64(battles))) }
		if end, battles := searchAlong(t, c.share, wins); end != c.want || battles > 2500 {
			t.Errorf("%s: %+v after %d battles, not %+v", name, end, battles, c.want)
		}
	}
}

func TestLaddersWriteValuesAsASheetDoes(t *testing.T) {
	ranks := []string{"Poor", "Good", "Amazing"}
	for want, l := range map[[3]string]ladder{
		{"0m", "12m", "42m"}:        numberLadder("12m"),
		{"-6", "-2", "28"}:          numberLadder("-2"),
		{"½d6", "2½d6", "12½d6"}:    diceLadder("2½d6"),
		{"½d6", "14d6", "42d6"}:     diceLadder("14d6+1"),
		{"Poor", "Poor", "Amazing"}: rankLadder("poor", ranks),
	} {
		if got := [3]string{l.value(l.low), l.value(l.start), l.value(l.high)}; got != want {
			t.Errorf("%q, not %q", got, want)
		}
	}
}
