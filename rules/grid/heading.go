package grid

import (
	"fmt"
	"slices"
	"strings"
)

// A Heading is the direction of one step. Hexes have no E and W.
type Heading uint8

// The headings, clockwise.
const (
	N Heading = iota
	NE
	E
	SE
	S
	SW
	W
	NW
)

// Up and Down are the steps of a path that change altitude. They are no grid's Headings, and nobody faces them.
const (
	Up Heading = NW + 1 + iota
	Down
)

var (
	headingNames   = []string{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}
	squareHeadings = []Heading{N, NE, E, SE, S, SW, W, NW}
	hexHeadings    = []Heading{N, NE, SE, S, SW, NW}
	across         = [16]int{0, 1, 1, 1, 0, -1, -1, -1}
	down           = [16]int{-1, -1, 0, 1, 1, 1, 0, -1}
)

func (h Heading) String() string {
	switch h.Rise() {
	case 1:
		return "U"
	case -1:
		return "D"
	}
	return headingNames[h]
}

// Rise is 1 for a step up, −1 for a step down, and 0 for a level one.
func (h Heading) Rise() int {
	if h < Up {
		return 0
	}
	return 1 - 2*int(h%2)
}

// MarshalText writes the heading's name.
func (h Heading) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads a heading's name in any letter case.
func (h *Heading) UnmarshalText(name []byte) error {
	i := slices.Index(headingNames, strings.ToUpper(strings.TrimSpace(string(name))))
	if i < 0 {
		return fmt.Errorf("%q is not a heading: use N, NE, SE, S, SW or NW, and on squares also E or W", name)
	}
	*h = Heading(i)
	return nil
}

// Headings lists the grid's headings clockwise from N. The slice is shared.
func (g Grid) Headings() []Heading {
	if g.Hex {
		return hexHeadings
	}
	return squareHeadings
}

// Turn gives the heading that many turns clockwise from h; negative is to the left.
func (g Grid) Turn(h Heading, turns int) Heading {
	all := g.Headings()
	n := len(all)
	return all[((slices.Index(all, h)+turns)%n+n)%n]
}

// Turns counts the turns between two headings, the shorter way round.
func (g Grid) Turns(a, b Heading) int {
	all := g.Headings()
	apart := abs(slices.Index(all, a) - slices.Index(all, b))
	return min(apart, len(all)-apart)
}

// Diagonal reports whether a step that way crosses the corner of a square.
func (g Grid) Diagonal(h Heading) bool { return !g.Hex && h%2 == 1 && h < Up }

// Step gives the next cell on a heading. It may lie off the map.
func (g Grid) Step(c Cell, h Heading) Cell {
	next := Cell{c.Column + across[h], c.Row + down[h]}
	if g.Hex && across[h] != 0 {
		// Odd columns sit half a cell lower.
		next.Row = c.Row + c.Column&1 + min(down[h], 0)
	}
	return next
}

// Toward gives the heading that points most nearly from a to b, and whether
// one step on it arrives there.
func (g Grid) Toward(a, b Cell) (h Heading, neighbour bool) {
	for _, try := range g.Headings() {
		if g.Step(a, try) == b {
			return try, true
		}
	}
	best := int64(-1)
	aim := g.Lattice(b).minus(g.Lattice(a))
	for _, try := range g.Headings() {
		step := g.Lattice(g.Step(a, try)).minus(g.Lattice(a))
		along := g.dot(aim, step)
		// The square of the projection, so that diagonals compare fairly.
		if score := along * along * 24 / g.dot(step, step); along > 0 && score > best {
			h, best = try, score
		}
	}
	return h, false
}
