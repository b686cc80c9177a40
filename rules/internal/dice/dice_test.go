package dice

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]Dice{
		"8d6": {16, 0}, "8": {16, 0}, "2.5d6": {5, 0}, "2½D6": {5, 0}, "2 1/2d6": {5, 0}, "½d6": {1, 0}, "1/2d6": {1, 0},
		"2d6+1": {4, 1}, "3d6 − 1": {6, -1}, "d6": {2, 0}, "0d6+1": {0, 1},
	} {
		got, err := Parse(text)
		saved, _ := got.MarshalText()
		var again Dice
		if err != nil || got != want || again.UnmarshalText(saved) != nil || again != want {
			t.Errorf("%q is %v (%v), and %v once saved; want %v", text, got, err, again, want)
		}
	}
	for _, text := range []string{"", "d", "8d8", "-1d6", "201d6", "2.3d6", "many"} {
		if got, err := Parse(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestTooManyDiceAreToldTheLimit(t *testing.T) {
	for _, text := range []string{"200½d6", "201d6", "999999999d6", "99999999999999999999999d6+1"} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), text+" is over the limit of 200") {
			t.Errorf("%s: %v", text, err)
		}
	}
}

// everyFall counts each way that the dice can come down.
func everyFall(d Dice) map[[2]int]float64 {
	odds := map[[2]int]float64{}
	faces := make([]int, (d.Halves+1)/2)
	ways := int(math.Pow(6, float64(len(faces))))
	for way := range ways {
		for i := range faces {
			faces[i], way = way%6+1, way/6
		}
		roll := d.read(faces)
		odds[[2]int{roll.Total, roll.Body}] += 1 / float64(ways)
	}
	return odds
}

func TestOddsAndTypedTotalsMatchEveryFall(t *testing.T) {
	for _, d := range []Dice{{1, 0}, {2, 0}, {2, -1}, {5, 0}, {6, 1}, {8, 0}, {9, 0}} {
		want, got := everyFall(d), map[[2]int]float64{}
		for _, chance := range d.Normals() {
			got[[2]int{chance.Total, chance.Body}] += chance.Odds
		}
		for total := -1; total < 35; total++ {
			for body := -1; body < 12; body++ {
				pair := [2]int{total, body}
				if math.Abs(want[pair]-got[pair]) > 1e-12 || d.canShow(total, body) != (want[pair] > 0) {
					t.Errorf("%s showing %v: odds %v, can show %v; want %v", d, pair, got[pair], d.canShow(total, body), want[pair])
				}
			}
		}
	}
}

func TestTypingOneRollShiftsNoOther(t *testing.T) {
	rolls := func(typed ...Typed) [][]int {
		roller := Roller{Seed: 7, Command: 3, Typed: typed}
		var faces [][]int
		for _, name := range []string{"hit", "impact", "impact", "damage"} {
			faces = append(faces, roller.Total(Ask{Name: name}, Whole(8)).Faces)
		}
		return faces
	}
	seeded, mixed := rolls(), rolls(Typed{Name: "hit", Value: "20"}, Typed{Name: "impact", Value: "30"})
	if !slices.Equal(seeded[2], mixed[2]) || !slices.Equal(seeded[3], mixed[3]) || slices.Equal(seeded[1], seeded[2]) {
		t.Errorf("seeded %v, partly typed %v", seeded, mixed)
	}
}

func TestSeededDiceAreFair(t *testing.T) {
	var counts [7]int
	for command := range 6000 {
		roller := Roller{Seed: int64(command % 60), Command: command / 60}
		for _, face := range roller.Total(Ask{Name: "damage"}, Whole(10)).Faces {
			counts[face]++
		}
	}
	for face := 1; face <= 6; face++ {
		if counts[face] < 9600 || counts[face] > 10400 {
			t.Errorf("%d came up %d times in 60,000", face, counts[face])
		}
	}
}
