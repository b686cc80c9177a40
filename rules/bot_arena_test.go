package rules

import (
	"slices"
	"testing"

	"knockback/rules/grid"
	"knockback/rules/scenario"
)

// arena is four against four on 30 × 20 hexes with walls, the same from either side.
func arena(rules string) scenario.Node { return arenaOf(rules, foursome[0], "", "") }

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

// foursome is the one team of four that an arena has.
var foursome = [][]int{{0, 1, 2, 3}}

// pairs are the teams of two that an arena has.
var pairs = [][]int{{0, 1}, {2, 3}, {0, 2}, {1, 3}, {0, 3}, {1, 2}}

func simulator(tb testing.TB, s scenario.Node) *Simulator {
	tb.Helper()
	sim, err := NewSimulator(s)
	if err != nil {
		tb.Fatal(err)
	}
	return sim
}

// shareWon is the share of battles won against a rival, who is the first of sides on even seeds and the second on odd ones.
func shareWon(tb testing.TB, sides [2]string, battles int, play func(seed int64, rival string) (Outcome, error)) float64 {
	tb.Helper()
	wins := 0
	for seed := range int64(battles) {
		outcome, err := play(seed, sides[seed%2])
		if err != nil {
			tb.Fatalf("seed %d: %v", seed, err)
		}
		if outcome.Winner == sides[1-seed%2] {
			wins++
		}
	}
	return float64(wins) / float64(battles)
}
