// Package universal is the ranks and the Universal Table: which colour a d100 makes on which column.
package universal

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/event"
)

// HighestRoll is the most that a d100 shows, and that Karma can make of it.
const HighestRoll = 100

// A Rank is one column of the Universal Table.
type Rank struct {
	Name   string
	Short  string `toml:"short"`
	Number int    `toml:"number" limit:"0,100000"`
	From   int    `toml:"from" limit:"0,100000"`
	Colors []int  `toml:"colors" limit:"1,101"`
	Land   int    `toml:"land" limit:"0,500"`
	Air    int    `toml:"air" limit:"0,500"`
	Range  int    `toml:"range" limit:"0,1000"`
	Lifts  int    `toml:"lifts" limit:"0,1000000000"`
	// Fixed ranks never shift, and nothing shifts into them.
	Fixed bool `toml:"fixed"`
}

// A Color is how well a FEAT went.
type Color int

// The colours, from the worst up.
const (
	White Color = iota
	Green
	Yellow
	Red
)

func (c Color) String() string { return [...]string{"white", "green", "yellow", "red"}[c] }

// Reached counts the thresholds that a number is at or above.
func Reached(number int, thresholds []int) int {
	count := 0
	for _, from := range thresholds {
		if number >= from {
			count++
		}
	}
	return count
}

// Color reads a d100 on the column.
func (r *Rank) Color(rolled int) Color { return Color(Reached(rolled, r.Colors)) }

// Least is the lowest d100 that makes a colour or better with that much Karma, or 101 if none does.
func (r *Rank) Least(wanted Color, karma int) int {
	switch {
	case wanted == White:
		return 1
	case r.Colors[wanted-1] > HighestRoll:
		return HighestRoll + 1
	}
	return max(1, r.Colors[wanted-1]-karma)
}

// Chances gives the odds of each colour, with that much Karma.
func (r *Rank) Chances(karma int) (odds [4]float64) {
	starts := [5]int{1, r.Least(Green, karma), r.Least(Yellow, karma), r.Least(Red, karma), HighestRoll + 1}
	slices.Sort(starts[:])
	for c := range odds {
		odds[c] = float64(starts[c+1]-starts[c]) / HighestRoll
	}
	return odds
}

// Bar draws the column, with what each colour means and what was rolled.
func (r *Rank) Bar(meanings Results, rolled int) *event.Bar {
	bar := &event.Bar{Label: r.Name, Rolled: rolled}
	for c, from := range append([]int{1}, r.Colors...) {
		bar.Bands = append(bar.Bands, event.Band{From: from, Color: Color(c).String(), Result: meanings[c].Words()})
	}
	return bar
}

// DieBar draws the column for a die that has yet to fall, and to have that much Karma added.
func (r *Rank) DieBar(meanings Results, karma int) *event.Bar {
	bar := r.Bar(meanings, 0)
	for c := range bar.Bands {
		bar.Bands[c].From = r.Least(Color(c), karma)
	}
	if karma > 0 {
		bar.Label += fmt.Sprintf(", with %d Karma", karma)
	}
	return bar
}

// Columns writes a shift: "−2CS".
func Columns(shift int) string { return strings.Replace(fmt.Sprintf("%+dCS", shift), "-", "−", 1) }
