package rules

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pgregory.net/rapid"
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

var rollsDice = regexp.MustCompile(` rolls (\d+)d6`)

// diceOwed is the number of dice that a prompt names, or else the three of a roll to hit.
func diceOwed(owed *Owed) int {
	found := rollsDice.FindStringSubmatch(owed.Prompt)
	if found == nil {
		return 3
	}
	count, _ := strconv.Atoi(found[1])
	return count
}

// multiplierFalls are those of a killing attack's STUN multiplier: ½d6 in HERO 6e, and otherwise 1d6 − 1.
func multiplierFalls(rules string) (falls []fall) {
	faces := "1 1 2 3 4 5"
	if rules == "hero6" {
		faces = "1 1 2 2 3 3"
	}
	for face := range strings.FieldsSeq(faces) {
		falls = append(falls, fall{face, 1.0 / 6})
	}
	return falls
}

// A playthrough gives a command with every fall of the dice, through the real resolver.
type playthrough struct {
	battle *Battle
	// falls lists the ways that a roll can go, after that many others, or nil if there are too many.
	falls func(owed *Owed, asked int) []fall
	// tally is given each way that the command can end.
	tally func(step Step, chance float64)
	// left counts the commands that may still be tried.
	left int
}

// play reports whether it has tried every fall.
func (p *playthrough) play(t *rapid.T, line string, asked int, chance float64) bool {
	if p.left--; p.left < 0 {
		return false
	}
	step, err := p.battle.Do(line, "red", "blue")
	if owed, owing := errors.AsType[*Owed](err); owing {
		falls := p.falls(owed, asked)
		for _, f := range falls {
			if !p.play(t, line+" "+owed.Name+"="+f.value, asked+1, chance*f.chance) {
				return false
			}
		}
		return falls != nil
	}
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	p.tally(step, chance)
	return true
}
