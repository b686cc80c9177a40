package faserip

import (
	"fmt"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/offer"
	"knockback/rules/view"
)

// options lists what may be set for an attack.
func (f *Fight) options(c *Character, a Attack) []view.Option {
	options := f.karmaOptions(c)
	if a.Kind != charge && a.Kind != thrown {
		options = append(options, f.dodgeOption(), f.secondOption(c))
	}
	if a.Kind != grapple && a.Kind != thrown {
		options = append(options, f.powerOption(a))
	}
	if a.Kind == charge || a.Kind == blunt {
		options = append(options, f.slamOption(), effectOption)
	}
	if a.Kind == charge {
		options = append(options, veerOption)
	}
	shift := func(n int) string { return fmt.Sprintf("%+dCS", n) }
	return append(options, offer.Counting("modifier", "Shift", "The GM's own column shift.", -6, 6, 0, shift))
}

var (
	effectOption = view.Option{
		Key: "effect", Label: "At most", Help: "Take a lesser result than the one rolled.", Usual: 2,
		Choices: []view.Choice{offer.Choice(hit, command.Word(hit)), offer.Choice(slam, command.Word(slam)), offer.Choice(stun, command.Word("any"))},
	}
	veerOption = view.Option{
		Key: "veer", Label: "On a miss", Help: "An Agility FEAT turns the overrun.", Usual: 1,
		Choices: []view.Choice{
			offer.Choice("veer left", command.Word("left")), offer.Choice("straight", command.Word("no")), offer.Choice("veer right", command.Word("right")),
		},
	}
)

func numbered(n int) view.Choice { return offer.Choice(fmt.Sprint(n), command.Number(n)) }

func (f *Fight) powerOption(a Attack) view.Option {
	power := view.Option{
		Key: "power", Label: "Power",
		Help: "Do less damage than you could. The speed of a charge is added all the same.",
	}
	for _, r := range f.ladder {
		if r.Number < a.Rank {
			power.Choices = append(power.Choices, numbered(r.Number))
		}
	}
	power.Usual = len(power.Choices)
	power.Choices = append(power.Choices, numbered(a.Rank))
	return power
}

func (f *Fight) slamOption() view.Option {
	slams := view.Option{Key: "toward", Label: "Slam", Help: "Which way a slam sends the target."}
	slams.Choices = []view.Choice{{Label: "away"}}
	for _, h := range f.Board.Grid.Headings() {
		slams.Choices = append(slams.Choices, offer.Choice(h.String(), command.Word(h.String())))
	}
	return slams
}

// karmaOptions offers Karma in fives, up to all that is left or can help, if there is enough to spend.
func (f *Fight) karmaOptions(c *Character) []view.Option {
	most := min(c.karmaLeft(), highestRoll)
	if most < f.Feats.LeastKarma {
		return nil
	}
	karma := view.Option{Key: "karma", Label: "Karma", Help: "Added to the d100, and spent whatever the roll."}
	karma.Choices = []view.Choice{offer.Choice(none, command.Word("0"))}
	for points := f.Feats.LeastKarma; points < most; points += 5 {
		karma.Choices = append(karma.Choices, numbered(points))
	}
	karma.Choices = append(karma.Choices, numbered(most))
	return []view.Option{karma}
}

func (f *Fight) dodgeOption() view.Option {
	return view.Option{
		Key: "dodging", Label: "Dodge too", Help: "Dodge as well, and attack at " + columns(f.Shifts.Dodging) + ".",
		Choices: []view.Choice{offer.Choice("no", command.Word("no")), offer.Choice("yes", command.Word("yes"))},
	}
}

// secondOption offers the enemies in view as a second target, the nearest first.
func (f *Fight) secondOption(c *Character) view.Option {
	also := view.Option{
		Key: "also", Label: "Also attack", Choices: []view.Choice{{Label: "nobody"}},
		Help: fmt.Sprintf("A Fighting FEAT gives two attacks at %s. Failing leaves the first alone, at %s.",
			columns(f.TwoAttacks.Success), columns(f.TwoAttacks.Failure)),
	}
	enemies := slices.DeleteFunc(slices.Clone(f.Counters), func(other *table.Counter) bool {
		return !c.Opposes(other) || other.Is(table.Unconscious)
	})
	away := func(other *table.Counter) int { return f.Board.Distance(c.Place(), other.Place()) }
	slices.SortStableFunc(enemies, func(a, b *table.Counter) int { return away(a) - away(b) })
	for _, enemy := range enemies {
		also.Choices = append(also.Choices, offer.Choice(enemy.Name, command.Name(enemy.Name)))
	}
	return also
}

// withKarma offers a roll again with a few amounts of Karma, since an action with no aim is done before any option
// can be set.
func (f *Fight) withKarma(c *Character, plain view.Action) (actions []view.Action) {
	least := f.Feats.LeastKarma
	if plain.Refusal != "" || c.karmaLeft() < least {
		return nil
	}
	amounts := []int{least, min(least+15, c.karmaLeft()), min(least+40, c.karmaLeft())}
	for _, points := range slices.Compact(amounts) {
		a := plain
		a.ID = fmt.Sprint(a.ID, " karma ", points)
		a.Label = fmt.Sprintf("%s, %d Karma", a.Label, points)
		a.Order, a.Main = a.Order.With("karma", command.Number(points)), false
		actions = append(actions, a)
	}
	return actions
}
