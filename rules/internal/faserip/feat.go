package faserip

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

// The results on the Universal Table.
const (
	none        = "none"
	miss        = "miss"
	hit         = "hit"
	slam        = "slam"
	stun        = "stun"
	kill        = "kill"
	bullseye    = "bullseye"
	grandSlam   = "grand slam"
	oneArea     = "1 area"
	stagger     = "stagger"
	longStun    = "d10 rounds"
	oneRound    = "1 round"
	dying       = "dying"
	partialHold = "partial hold"
	fullHold    = "full hold"
	success     = "success"
	failure     = "failure"
)

var (
	attackResults = map[string]results{
		blunt: {miss, hit, slam, stun}, charge: {miss, hit, slam, stun}, edged: {miss, hit, stun, kill},
		shooting: {miss, hit, bullseye, kill}, energy: {miss, hit, bullseye, kill}, force: {miss, hit, bullseye, stun},
		grapple: {miss, miss, partialHold, fullHold}, thrown: {miss, hit, hit, stun},
	}
	// hits are all the results of an attack but a miss.
	hits         = []string{hit, slam, stun, kill, bullseye, partialHold, fullHold}
	slamResults  = results{grandSlam, oneArea, stagger, none}
	stunResults  = results{longStun, oneRound, none, none}
	plainResults = results{failure, success, success, success}
)

func killResults(kind string) results {
	if kind == edged || kind == shooting {
		return results{dying, dying, none, none}
	}
	return results{dying, none, none, none}
}

// columns writes a shift: "−2CS".
func columns(shift int) string { return strings.Replace(fmt.Sprintf("%+dCS", shift), "-", "−", 1) }

func shiftResults(shifts []int) (words results) {
	for c, shift := range shifts {
		words[c] = none
		if shift != 0 {
			words[c] = columns(shift)
		}
	}
	return words
}

// A feat is one d100 to be rolled on a column.
type feat struct {
	// name is how it is typed, and kind how it is reported. Purpose reads "to dodge".
	name, kind, purpose string
	// column is that of an ability, after the shifts.
	column  *rank
	shifts  event.Terms
	results results
	karma   int
	// other is anyone whom the purpose names.
	other *table.Counter
	// forced says that it is made or not by whether a blow got past the armour.
	forced bool
}

// chance is that of any of those results.
func (ft *feat) chance(wanted ...string) (chance float64) {
	for c, odds := range ft.column.chances(ft.karma) {
		if slices.Contains(wanted, ft.results[c]) {
			chance += odds
		}
	}
	return chance
}

// A reading is a feat as it was rolled.
type reading struct {
	feat
	die dice.Roll
	// total has the Karma in it.
	total int
	color color
}

func (r *reading) result() string { return r.results[r.color] }

// String is "41", or "66 (41 and 25 Karma)".
func (r *reading) String() string {
	if r.karma == 0 {
		return fmt.Sprint(r.total)
	}
	return fmt.Sprintf("%d (%d and %d Karma)", r.total, r.die.Total, r.karma)
}

func (r *reading) shown() []event.Roll {
	return []event.Roll{{
		Label: "d100 on " + r.column.name, Result: fmt.Sprintf("%d: %s", r.total, r.column.color(r.total)),
		Typed: r.die.Typed, Bar: r.column.bar(r.results, r.total),
	}}
}

func (r *reading) sums() (sums []event.Sum) {
	if len(r.shifts) > 0 {
		sums = append(sums, event.Sum{Label: "Column shifts", Terms: r.shifts})
	}
	if r.karma > 0 {
		terms := event.Terms{}.Add(r.die.Total, "d100").Add(r.karma, "Karma")
		sums = append(sums, event.Sum{Label: "Roll", Terms: terms.Plus(r.total-terms.Total(), "over 100")})
	}
	return sums
}

// roll rolls a feat, and spends its Karma.
func (f *Fight) roll(c *Character, ft feat) reading {
	ask := c.Ask(ft.name, ft.purpose)
	ask.On = ft.column.name
	ask.Unseen = ask.Unseen || ft.other != nil && ft.other.Hidden
	if ft.karma > 0 {
		ask.For += fmt.Sprintf(", before adding %d Karma", ft.karma)
	}
	die := f.Cup.One(ask, d100)
	c.KarmaSpent += ft.karma
	total := min(die.Total+ft.karma, highestRoll)
	return reading{feat: ft, die: die, total: total, color: ft.column.color(total)}
}

// attempt rolls a FEAT other than an attack.
func (f *Fight) attempt(c *Character, ft feat) color {
	r := f.roll(c, ft)
	line := f.Tell(func() event.Event {
		return event.Event{
			Type: event.Check, Who: c.Name, Rolls: r.shown(), Sums: r.sums(),
			Text: fmt.Sprintf("%s rolls %s on %s %s: %s, %s.",
				c.Name, &r, r.column.name, r.purpose, r.color, r.result()),
			Rule: "A FEAT is d100, read on the column of the ability's rank.",
			Fields: story.Fields(struct {
				Kind   string `json:"kind"`
				Rolled int    `json:"rolled"`
				Color  string `json:"color"`
				Result string `json:"result"`
			}{r.kind, r.total, r.color.String(), r.result()}),
		}
	}, c, ft.other).WithRule()
	if ft.forced {
		line.Private()
	} else {
		line.PublicAs("%s rolls %d %s.", c, r.die.Total, r.purpose)
	}
	return r.color
}

// number is that of an ability as it is now.
func (b *Book) number(c *Character, ability string) int {
	if ability == "endurance" {
		return b.endurance(c)
	}
	return *c.ability(ability)
}

// deed gives a feat the column for something that a character does, which a partial hold hampers.
func (b *Book) deed(c *Character, ability string, ft feat) feat {
	ft.shifts = ft.shifts.AddIf(c.Is(table.Grabbed) && !c.Hold.Full, b.Shifts.PartialHold, partialHold)
	ft.column = b.column(b.number(c, ability), ft.shifts.Total())
	return ft
}

// enduring is a slam, stun or kill check.
func (b *Book) enduring(c *Character, kind string, meanings results) *feat {
	return &feat{name: "check", kind: kind, column: b.rankOf(b.endurance(c)), results: meanings, forced: true}
}

func (f *Fight) endure(c *Character, kind string, meanings results) string {
	ft := f.enduring(c, kind, meanings)
	ft.purpose = "against the " + kind
	return meanings[f.attempt(c, *ft)]
}

// manage is an Agility FEAT that needs green or better.
func (f *Fight) manage(c *Character, purpose string) bool {
	ft := feat{name: "agility", kind: "agility", purpose: purpose, results: plainResults}
	return f.attempt(c, f.deed(c, "agility", ft)) >= green
}

func (c *Character) karmaLeft() int { return c.Karma - c.KarmaSpent }

// checkKarma refuses a command that spends too little Karma, or too much.
func (f *Fight) checkKarma(c *Character, cmd *syntax.Command) error {
	karma, spends := cmd.Key("karma")
	switch {
	case !spends:
		return nil
	case karma.Number < f.Feats.LeastKarma:
		return refuse.Cannot("The least Karma that can be spent on a roll is %d.", f.Feats.LeastKarma)
	case karma.Number > c.karmaLeft():
		return refuse.Cannot("%s has %d Karma left, and cannot spend %d.", c.Name, c.karmaLeft(), karma.Number)
	}
	return nil
}

func (f *Fight) check(cmd *syntax.Command) error {
	c, ability := f.who(cmd), cmd.Args[1].Text
	if err := f.checkKarma(c, cmd); err != nil {
		return err
	}
	f.attempt(c, f.deed(c, ability, feat{
		name: "roll", kind: ability, purpose: "for " + words.Capital(ability), results: plainResults,
		shifts: event.Terms{}.Plus(cmd.Number("modifier"), "GM's modifier"), karma: cmd.Number("karma"),
	}))
	return nil
}
