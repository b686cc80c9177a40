package rules

import (
	"fmt"
	"testing"

	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// tower is 100 × 100 hexes with five storeys, each walled into rooms and joined to the next by many stairs.
func tower(b *testing.B, cast ...scenario.Node) *Battle {
	var floors, walls, stairs []scenario.Node
	for storey := range 5 {
		floors = append(floors, keys("altitude=%d cells=all material=wood", 2*storey+2))
		for i := range 400 {
			corner := grid.Cell{Column: i % 20 * 5, Row: i / 20 * 5}
			x, y := 0.866*float64(corner.Column)+0.2, float64(corner.Row)+0.2
			walls = append(walls, keys("base=%d height=2", 2*storey).With("points", scenario.NewList(
				scenario.NewWord(fmt.Sprint(x+2, "/", y)), scenario.NewWord(fmt.Sprint(x, "/", y)), scenario.NewWord(fmt.Sprint(x, "/", y+3)))))
			if i%3 == 0 {
				at := grid.Cell{Column: corner.Column + 2, Row: corner.Row + 2}
				stairs = append(stairs, keys("from=%s@%d to=%s@%d", at, 2*storey, at, 2*storey+2))
			}
		}
	}
	step := open(b, keys("rules=champions1").With("map", keys("columns=100 rows=100")).With("floor", scenario.NewList(floors...)).
		With("wall", scenario.NewList(walls...)).With("stairs", scenario.NewList(stairs...)).With("character", scenario.NewList(cast...)))
	return step.Battle
}

func BenchmarkFiveStoreys(b *testing.B) {
	battle := tower(b, keys("name=Ace at=AY53@14 flying=yes flight=20 dex=30").With("attack", keys("name=Nova dice=24 ranged=yes")),
		keys("name=Mark side=blue at=AY53@10 running=30 pd=30 con=30 stun=90"))
	b.Run("reach of 30 on foot", func(b *testing.B) {
		for b.Loop() {
			if reach, _ := battle.FreshReach("move Mark"); len(reach.Places) < 3*len(reach.Cells)/2 {
				b.Fatalf("it has %d places, and %d cells", len(reach.Places), len(reach.Cells))
			}
		}
	})
	b.Run("forecast of 24d6 from overhead", func(b *testing.B) {
		for b.Loop() {
			if shown := battle.Preview("attack Ace Mark with=Nova").Forecast; len(shown.Walls) < 3 {
				b.Fatalf("only %d floors are at risk", len(shown.Walls))
			}
		}
	})
}
