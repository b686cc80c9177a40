package dice

// A Chance is one way for a roll to come out.
type Chance struct {
	Total, Body int
	Odds        float64
}

// Under is the chance that 3d6 succeeds against a number. A 3 always does, and an 18 never.
func Under(needs int) float64 { return float64(waysUnder[max(3, min(needs, 17))-3]) / 216 }

// waysUnder counts the ways for 3d6 to show no more than 3, 4 and so on to 17.
var waysUnder = [...]int{1, 4, 10, 20, 35, 56, 81, 108, 135, 160, 181, 196, 206, 212, 215}

// Succeeds judges a roll of 3d6.
func Succeeds(rolled, needs int) bool { return rolled == 3 || rolled != 18 && rolled <= needs }

// plusDie gives the odds of each total after adding a die whose faces run from least to most.
func plusDie(odds []float64, least, most int) []float64 {
	next := make([]float64, len(odds)+most)
	for total, p := range odds {
		for face := least; face <= most; face++ {
			next[total+face] += p / float64(most-least+1)
		}
	}
	return next
}

// Totals gives the exact odds of each total.
func (d Dice) Totals() []Chance {
	odds := []float64{1}
	for range d.whole() {
		odds = plusDie(odds, 1, 6)
	}
	if d.half() {
		odds = plusDie(odds, 1, 3)
	}
	var chances []Chance
	for total, p := range odds {
		if p > 0 {
			chances = append(chances, Chance{Total: max(0, total+d.Pips), Odds: p})
		}
	}
	return chances
}

// Normals gives the exact odds of each pair of total and BODY: the odds of so
// many ones and sixes, times those of what the other dice, 2 to 5, add up to.
func (d Dice) Normals() []Chance {
	n := d.whole()
	width := 6*n + 1
	odds := make([]float64, (2*n+1)*width)
	middleOdds := binomial(n, 4.0/6)
	middleTotals := []float64{1}
	for middle := 0; middle <= n; middle++ {
		for sixes, p := range binomial(n-middle, 0.5) {
			ones := n - middle - sixes
			row := odds[(middle+2*sixes)*width+ones+6*sixes:]
			for total := 2 * middle; total < len(middleTotals); total++ {
				row[total] += middleOdds[middle] * p * middleTotals[total]
			}
		}
		middleTotals = plusDie(middleTotals, 2, 5)
	}
	var chances []Chance
	for i, p := range odds {
		if p > 0 {
			chances = d.finish(chances, Chance{i % width, i / width, p})
		}
	}
	return chances
}

// finish appends a chance of the whole dice, with the half die and the pips added.
func (d Dice) finish(chances []Chance, whole Chance) []Chance {
	if !d.half() {
		return append(chances, Chance{max(0, whole.Total+d.Pips), whole.Body, whole.Odds})
	}
	for face := 1; face <= 6; face++ {
		total, body := halfDie(face)
		chances = append(chances, Chance{max(0, whole.Total+total+d.Pips), whole.Body + body, whole.Odds / 6})
	}
	return chances
}

// binomial gives the odds of each number of successes in n tries.
func binomial(n int, p float64) []float64 {
	odds := make([]float64, n+1)
	odds[0] = 1
	for tries := 1; tries <= n; tries++ {
		for k := tries; k > 0; k-- {
			odds[k] = odds[k]*(1-p) + odds[k-1]*p
		}
		odds[0] *= 1 - p
	}
	return odds
}

// Bodies gives the exact odds of each count of normal BODY, as a Total.
func (d Dice) Bodies() []Chance {
	odds := []float64{1}
	for i := range (d.Halves + 1) / 2 {
		die := wholeDie
		if i == d.whole() {
			die = halfDie
		}
		next := make([]float64, len(odds)+2)
		for face := 1; face <= 6; face++ {
			_, more := die(face)
			for body, p := range odds {
				next[body+more] += p / 6
			}
		}
		odds = next
	}
	chances := make([]Chance, len(odds))
	for body, p := range odds {
		chances[body] = Chance{Total: body, Odds: p}
	}
	return chances
}
