package odds

import (
	"math"
	"slices"

	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
)

// A tally is the chance of each state that someone may be left in.
type tally struct {
	// up is that of being conscious, by the STUN lost. A row is twice the BODY lost, plus 1 if Stunned.
	up  [][]float64
	out float64
}

// row gives one of up, with room for at least that many.
func (t *tally) row(i, width int) []float64 {
	for len(t.up) <= i {
		t.up = append(t.up, nil)
	}
	if short := width - len(t.up[i]); short > 0 {
		t.up[i] = append(t.up[i], make([]float64, short)...)
	}
	return t.up[i]
}

// shares are parts of the chances of being fine, Stunned and out.
type shares struct{ fine, stunned, out float64 }

func evenly(share float64) shares { return shares{share, share, share} }

// add takes in some of another tally.
func (t *tally) add(other *tally, of shares) {
	t.out += of.out * other.out
	for i, from := range other.up {
		share, to := [...]float64{of.fine, of.stunned}[i%2], t.row(i, len(from))
		for stun, chance := range from {
			to[stun] += share * chance
		}
	}
}

// sums gives the chances of being fine, Stunned and out.
func (t *tally) sums() shares {
	var conscious [2]float64
	for i, row := range t.up {
		for _, chance := range row {
			conscious[i%2] += chance
		}
	}
	return shares{conscious[0], conscious[1], t.out}
}

func (s shares) total() float64 { return s.fine + s.stunned + s.out }

// A mettle is how much someone can take, and so how tallies of them are counted.
type mettle struct {
	// stun and body are the losses that put them out, and con the most at once that does not Stun.
	stun, body, con int
	minion          bool
	// bodily counts BODY in place of STUN, for someone who takes none.
	bodily bool
	// adding says that BODY is added up over the blows, and numb that no damage is counted at all.
	adding, numb bool
	// work is what is left of the multiplications that may be spent. Below 0, the tallies are worthless.
	work int
}

func mettleOf(c *fight.Character, work int) *mettle {
	m := &mettle{stun: max(1, c.Stun), body: max(1, c.Body-c.DeadAt()), con: c.CON, minion: c.Minion, work: work}
	if c.Automaton {
		m.stun, m.con, m.bodily = m.body, math.MaxInt, true
	}
	return m
}

// count adds one wound to a tally.
func (m *mettle) count(t *tally, w damage.Wound, chance float64) {
	switch {
	case m.numb:
		w = damage.Wound{}
	case m.bodily:
		w.Stun = w.Body
	}
	if w.Stun >= m.stun || w.Body >= m.body || m.minion && w.Stun > m.con {
		t.out += chance
		return
	}
	i := 0
	if m.adding {
		i = 2 * w.Body
	}
	if w.Stun > m.con {
		i++
	}
	t.row(i, w.Stun+1)[w.Stun] += chance
}

// both adds to a tally what comes of suffering one thing and then another.
func (m *mettle) both(t, first, then *tally) {
	before := first.sums()
	t.out += before.out*then.sums().total() + (before.fine+before.stunned)*then.out
	for i, row := range first.up {
		if len(row) == 0 || m.work < 0 {
			continue
		}
		// beyond is the chance of having lost at least so much already.
		beyond := make([]float64, len(row)+1)
		for stun, chance := range slices.Backward(row) {
			beyond[stun] = beyond[stun+1] + chance
		}
		for k, further := range then.up {
			body := i/2 + k/2
			for stun, chance := range further {
				if chance == 0 {
					continue
				}
				left := min(len(row), m.stun-stun)
				if body >= m.body {
					left = 0
				}
				t.out += chance * beyond[left]
				to := t.row(2*body+(i|k)%2, stun+left)[stun:]
				for lost, earlier := range row[:left] {
					to[lost] += earlier * chance
				}
				m.work -= left + 1
			}
		}
	}
}
