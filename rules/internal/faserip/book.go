package faserip

import (
	"cmp"
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"knockback/rules/event"
	"knockback/rules/internal/form"
)

//go:embed faserip.toml
var bookFile string

// A Book is the rule set's numbers and switches, which faserip.toml explains.
type Book struct {
	Title      string `toml:"title"`
	Initiative struct {
		BonusAbove []int `toml:"bonus_above" limit:"0,5000"`
	} `toml:"initiative"`
	Movement struct {
		FootFrom     []int `toml:"foot_from" limit:"0,5000"`
		Swimming     int   `toml:"swimming" limit:"0,100"`
		SharpestTurn int   `toml:"sharpest_turn" limit:"60,180"`
		ClimbCost    int   `toml:"climb_cost" limit:"1,10"`
	} `toml:"movement"`
	Charge struct {
		LeastAreas     int  `toml:"least_areas" limit:"0,100"`
		MostShift      int  `toml:"most_shift" limit:"0,100"`
		DamagePerArea  int  `toml:"damage_per_area" limit:"0,100"`
		AlwaysRebounds bool `toml:"always_rebounds"`
		OverrunPercent int  `toml:"overrun_percent" limit:"0,100"`
	} `toml:"charge"`
	Damage struct {
		EnergyPierces int `toml:"energy_pierces" limit:"0,5000"`
		FieldWeaker   int `toml:"field_weaker" limit:"0,5000"`
		Fire          int `toml:"fire" limit:"0,5000"`
	} `toml:"damage"`
	Walls struct {
		SlowingFrom []int `toml:"slowing_from" limit:"0,5000"`
	} `toml:"walls"`
	Feats struct {
		Dodge      []int `toml:"dodge"`
		Block      []int `toml:"block"`
		Evade      []int `toml:"evade"`
		LeastKarma int   `toml:"least_karma" limit:"1,100"`
	} `toml:"feats"`
	Shifts struct {
		Dodging      int   `toml:"dodging"`
		PartialHold  int   `toml:"partial_hold"`
		AfterEscape  int   `toml:"after_escape"`
		MovingTarget []int `toml:"moving_target"`
		MovingFrom   []int `toml:"moving_from" limit:"1,1000"`
	} `toml:"shifts"`
	TwoAttacks struct {
		Intensity int `toml:"intensity" limit:"0,5000"`
		Success   int `toml:"success"`
		Failure   int `toml:"failure"`
	} `toml:"two_attacks"`
	Lifting struct {
		Person    int `toml:"person" limit:"1,1000000"`
		ThrowFrom int `toml:"throw_from" limit:"0,5000"`
	} `toml:"lifting"`
	Dying struct {
		RanksARound int `toml:"ranks_a_round" limit:"0,20"`
		RanksADay   int `toml:"ranks_a_day" limit:"0,20"`
	} `toml:"dying"`
	Ranks     map[string]rank `toml:"ranks"`
	Materials map[string]int  `toml:"materials" limit:"0,5000"`

	// ladder is the ranks from the lowest up.
	ladder []rank
}

// A rank is one column of the Universal Table.
type rank struct {
	name   string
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

func readBook() *Book {
	b := &Book{}
	if read, err := toml.Decode(bookFile, b); err != nil || len(read.Undecoded()) > 0 {
		panic(fmt.Sprint("the built-in rules are faulty: ", err, read.Undecoded()))
	}
	return b
}

// withHouseRules readies a book for play.
func (b *Book) withHouseRules(houseRules *form.Form) *Book {
	form.Override(houseRules, b)
	for name, r := range b.Ranks {
		r.name = name
		b.ladder = append(b.ladder, r)
	}
	slices.SortFunc(b.ladder, func(x, y rank) int { return cmp.Or(x.From-y.From, strings.Compare(x.name, y.name)) })
	return b
}

// column gives the rank that a number belongs to, shifted.
func (b *Book) column(number, shifts int) *rank {
	at, top := 0, 0
	for i := range b.ladder {
		r := &b.ladder[i]
		if number >= r.From {
			at = i
		}
		if !r.Fixed {
			top = i
		}
	}
	if !b.ladder[at].Fixed {
		at = max(0, min(at+shifts, top))
	}
	return &b.ladder[at]
}

func (b *Book) rankOf(number int) *rank { return b.column(number, 0) }

// rung is how far up the ladder a number's rank is.
func (b *Book) rung(number int) int {
	name := b.rankOf(number).name
	return slices.IndexFunc(b.ladder, func(r rank) bool { return r.name == name })
}

// written gives a number with its rank: "Good (10)".
func (b *Book) written(number int) string {
	return fmt.Sprintf("%s (%d)", b.rankOf(number).name, number)
}

// A color is how well a FEAT went.
type color int

const (
	white color = iota
	green
	yellow
	red
)

func (c color) String() string { return [...]string{"white", "green", "yellow", "red"}[c] }

// reached counts the thresholds that a number is at or above.
func reached(number int, thresholds []int) int {
	count := 0
	for _, from := range thresholds {
		if number >= from {
			count++
		}
	}
	return count
}

func (r *rank) color(rolled int) color { return color(reached(rolled, r.Colors)) }

// least is the lowest d100 that makes a colour or better with that much Karma, or 101 if none does.
func (r *rank) least(wanted color, karma int) int {
	switch {
	case wanted == white:
		return 1
	case r.Colors[wanted-1] > highestRoll:
		return highestRoll + 1
	}
	return max(1, r.Colors[wanted-1]-karma)
}

// chances gives the odds of each colour, with that much Karma.
func (r *rank) chances(karma int) (odds [4]float64) {
	starts := [5]int{1, r.least(green, karma), r.least(yellow, karma), r.least(red, karma), highestRoll + 1}
	slices.Sort(starts[:])
	for c := range odds {
		odds[c] = float64(starts[c+1]-starts[c]) / highestRoll
	}
	return odds
}

// results are what each colour means on one column.
type results [4]string

func (r *rank) bar(meanings results, rolled int) *event.Bar {
	bar := &event.Bar{Label: r.name, Rolled: rolled}
	for c, from := range append([]int{1}, r.Colors...) {
		bar.Bands = append(bar.Bands, event.Band{From: from, Color: color(c).String(), Result: meanings[c]})
	}
	return bar
}

var rankPattern = regexp.MustCompile(`^(.*?)(?:\((\d{1,6})\))?$`)

// readRank reads a rank's name, its abbreviation, a number, or both as in
// "Gd(10)". It also reports whether a rank was named.
func (b *Book) readRank(keys *form.Form, key string, usual int) (number int, named bool) {
	squeeze := func(text string) string {
		return strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(text, "-", " ")), ""))
	}
	text := keys.Text(key, "0")
	var names []string
	for _, r := range b.ladder {
		names = append(names, r.name)
	}
	// Asked last, so that an editor offers ranks rather than a number.
	shown := strconv.Itoa(usual)
	if slices.Contains(abilities, key) && b.rankOf(usual).Number == usual {
		shown = b.rankOf(usual).name
	}
	defer keys.Suggest(key, shown, names)
	if _, numeric := form.Number(text); numeric {
		return keys.Int(key, usual, 0, highest), false
	}
	match := rankPattern.FindStringSubmatch(squeeze(text))
	for _, r := range b.ladder {
		if match[1] != squeeze(r.name) && match[1] != squeeze(r.Short) {
			continue
		}
		number, err := strconv.Atoi(match[2])
		if err != nil {
			return r.Number, true
		}
		if b.rankOf(number).name != r.name {
			keys.FaultIs(key, "%q, but %d is %s, not %s", text, number, b.rankOf(number).name, r.name)
		}
		return number, true
	}
	keys.FaultIs(key, "%q, which is no rank; %s", text, form.Offer(match[1], names))
	return usual, true
}
