package dice

// NormalsLess is Normals for a roll out of which Less has taken that many of the highest dice.
//
// If the highest die that is kept shows some face, then a few dice are below it, any of them as likely to show one
// lower face as another, and all the rest that are kept show that face too.
func (d Dice) NormalsLess(fewer int) []Chance {
	left := Dice{Halves: d.Halves - 2*fewer, Pips: d.Pips}
	switch {
	case left.Halves <= 0:
		return []Chance{{Odds: 1}}
	case fewer == 0, left.whole() == 0:
		return left.Normals()
	}
	rolled, kept := d.whole(), left.whole()
	width := 6*kept + 1
	odds := make([]float64, (2*kept+1)*width)
	for face := 1; face <= 6; face++ {
		_, faceBody := wholeDie(face)
		lower, belowOdds := []float64{1}, binomial(rolled, float64(face-1)/6)
		for below := 0; below < kept && belowOdds[below] > 0; below++ {
			same, enough := kept-below, 0.0
			for _, p := range binomial(rolled-below, 1/float64(7-face))[same:] {
				enough += p
			}
			row := odds[same*(faceBody*width+face):]
			for i, p := range lower {
				row[i] += belowOdds[below] * enough * p
			}
			lower = plusLowerDie(lower, face, width)
		}
	}
	var chances []Chance
	for i, p := range odds {
		if p > 0 {
			chances = left.finish(chances, Chance{i % width, i / width, p})
		}
	}
	return chances
}

// plusLowerDie adds a die that is below some face, to odds that have a row of totals for each BODY.
func plusLowerDie(odds []float64, below, width int) []float64 {
	_, mostBody := wholeDie(below - 1)
	next := make([]float64, len(odds)+mostBody*width+below-1)
	for face := 1; face < below; face++ {
		_, body := wholeDie(face)
		row, share := next[body*width+face:], 1/float64(below-1)
		for i, p := range odds {
			row[i] += p * share
		}
	}
	return next
}
