package universal

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/internal/form"
)

// Highest is the greatest number that a sheet may hold.
const Highest = 100_000

// A Ladder is the ranks from the lowest up.
type Ladder []Rank

// NewLadder names the ranks and puts them in order.
func NewLadder(ranks map[string]Rank) (l Ladder) {
	for name, r := range ranks {
		r.Name = name
		l = append(l, r)
	}
	slices.SortFunc(l, func(x, y Rank) int { return cmp.Or(x.From-y.From, strings.Compare(x.Name, y.Name)) })
	return l
}

// Column gives the rank that a number belongs to, shifted.
func (l Ladder) Column(number, shifts int) *Rank {
	at, top := 0, 0
	for i := range l {
		r := &l[i]
		if number >= r.From {
			at = i
		}
		if !r.Fixed {
			top = i
		}
	}
	if !l[at].Fixed {
		at = max(0, min(at+shifts, top))
	}
	return &l[at]
}

// RankOf gives the rank that a number belongs to.
func (l Ladder) RankOf(number int) *Rank { return l.Column(number, 0) }

// Rung is how far up the ladder a number's rank is.
func (l Ladder) Rung(number int) int {
	name := l.RankOf(number).Name
	return slices.IndexFunc(l, func(r Rank) bool { return r.Name == name })
}

// Written gives a number with its rank: "Good (10)".
func (l Ladder) Written(number int) string {
	return fmt.Sprintf("%s (%d)", l.RankOf(number).Name, number)
}

var rankPattern = regexp.MustCompile(`^(.*?)(?:\((\d{1,6})\))?$`)

// ReadRank reads a rank's name, its abbreviation, a number, or both as in
// "Gd(10)". It also reports whether a rank was named.
func (l Ladder) ReadRank(keys *form.Form, key string, usual int) (number int, named bool) {
	return l.read(keys, key, usual, strconv.Itoa(usual))
}

// ReadAbility is ReadRank for a key whose usual value an editor shows as a rank.
func (l Ladder) ReadAbility(keys *form.Form, key string, usual int) int {
	shown := strconv.Itoa(usual)
	if l.RankOf(usual).Number == usual {
		shown = l.RankOf(usual).Name
	}
	number, _ := l.read(keys, key, usual, shown)
	return number
}

func (l Ladder) read(keys *form.Form, key string, usual int, shown string) (number int, named bool) {
	squeeze := func(text string) string {
		return strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(text, "-", " ")), ""))
	}
	text := keys.Text(key, "0")
	var names []string
	for _, r := range l {
		names = append(names, r.Name)
	}
	// Asked last, so that an editor offers ranks rather than a number.
	defer keys.Suggest(key, shown, names)
	if _, numeric := form.Number(text); numeric {
		return keys.Int(key, usual, 0, Highest), false
	}
	match := rankPattern.FindStringSubmatch(squeeze(text))
	for _, r := range l {
		if match[1] != squeeze(r.Name) && match[1] != squeeze(r.Short) {
			continue
		}
		number, err := strconv.Atoi(match[2])
		if err != nil {
			return r.Number, true
		}
		if l.RankOf(number).Name != r.Name {
			keys.FaultIs(key, "%q, but %d is %s, not %s", text, number, l.RankOf(number).Name, r.Name)
		}
		return number, true
	}
	keys.FaultIs(key, "%q, which is no rank; %s", text, form.Offer(match[1], names))
	return usual, true
}
