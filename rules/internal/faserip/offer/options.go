package offer

import (
	"fmt"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/offer"
	"knockback/rules/view"
)

// options lists what may be set for an attack.
func options(f *fight.Fight, c *fight.Character, a sheet.Attack) []view.Option {
	options := karmaOptions(f, c)
	if a.Kind != sheet.Charge && a.Kind != sheet.Thrown {
		options = append(options, dodgeOption(f), secondOption(f, c))
	}
	if a.Kind != sheet.Grapple && a.Kind != sheet.Thrown {
		options = append(options, powerOption(f, a))
	}
	if a.Kind == sheet.Charge || a.Kind == sheet.Blunt {
		options = append(options, slamOption(f), effectOption)
	}
	if a.Kind == sheet.Charge {
		options = append(options, veerOption)
	}
	shift := func(n int) string { return fmt.Sprintf("%+dCS", n) }
	return append(options, offer.Counting("modifier", "Shift", "The GM's own column shift.", -6, 6, 0, shift))
}

var (
	effectOption = view.Option{
		Key: "effect", Label: "At most", Help: "Take a lesser result than the one rolled.", Usual: 2,
		Choices: []view.Choice{
			offer.Choice(string(universal.Hit), command.Word(string(universal.Hit))),
			offer.Choice(string(universal.Slam), command.Word(string(universal.Slam))),
			offer.Choice(string(universal.Stun), command.Word("any")),
		},
	}
	veerOption = view.Option{
		Key: "veer", Label: "On a miss", Help: "An Agility FEAT turns the overrun.", Usual: 1,
		Choices: []view.Choice{
			offer.Choice("veer left", command.Word("left")),
			offer.Choice("straight", command.Word("no")),
			offer.Choice("veer right", command.Word("right")),
		},
	}
)

func numbered(n int) view.Choice { return offer.Choice(fmt.Sprint(n), command.Number(n)) }

func powerOption(f *fight.Fight, a sheet.Attack) view.Option {
	power := view.Option{
		Key: "power", Label: "Power",
		Help: "Do less damage than you could. The speed of a charge is added all the same.",
	}
	for _, r := range f.Ladder {
		if r.Number < a.Rank {
			power.Choices = append(power.Choices, numbered(r.Number))
		}
	}
	power.Usual = len(power.Choices)
	power.Choices = append(power.Choices, numbered(a.Rank))
	return power
}

func slamOption(f *fight.Fight) view.Option {
	slams := view.Option{Key: "toward", Label: "Slam", Help: "Which way a slam sends the target."}
	slams.Choices = []view.Choice{{Label: "away"}}
	for _, h := range f.Board.Grid.Headings() {
		slams.Choices = append(slams.Choices, offer.Choice(h.String(), command.Word(h.String())))
	}
	return slams
}

// karmaOptions offers Karma in fives, up to all that is left or can help, if there is enough to spend.
func karmaOptions(f *fight.Fight, c *fight.Character) []view.Option {
	most := min(c.KarmaLeft(), universal.HighestRoll)
	if most < f.Feats.LeastKarma {
		return nil
	}
	karma := view.Option{Key: "karma", Label: "Karma", Help: "Added to the d100, and spent whatever the roll."}
	karma.Choices = []view.Choice{offer.Choice(string(universal.None), command.Word("0"))}
	for points := f.Feats.LeastKarma; points < most; points += 5 {
		karma.Choices = append(karma.Choices, numbered(points))
	}
	karma.Choices = append(karma.Choices, numbered(most))
	return []view.Option{karma}
}

func dodgeOption(f *fight.Fight) view.Option {
	return view.Option{
		Key: "dodging", Label: "Dodge too",
		Help:    "Dodge as well, and attack at " + universal.Columns(f.Shifts.Dodging) + ".",
		Choices: []view.Choice{offer.Choice("no", command.Word("no")), offer.Choice("yes", command.Word("yes"))},
	}
}

// secondOption offers the enemies in view as a second target, the nearest first.
func secondOption(f *fight.Fight, c *fight.Character) view.Option {
	also := view.Option{
		Key: "also", Label: "Also attack", Choices: []view.Choice{{Label: "nobody"}},
		Help: fmt.Sprintf("A Fighting FEAT gives two attacks at %s. Failing leaves the first alone, at %s.",
			universal.Columns(f.TwoAttacks.Success), universal.Columns(f.TwoAttacks.Failure)),
	}
	enemies := slices.DeleteFunc(slices.Clone(f.Counters), func(other *table.Counter) bool {
		return !c.Opposes(other) || other.Is(table.Unconscious)
	})
	away := func(other *table.Counter) int { return f.Apart(c.Counter, other) }
	slices.SortStableFunc(enemies, func(a, b *table.Counter) int { return away(a) - away(b) })
	for _, enemy := range enemies {
		also.Choices = append(also.Choices, offer.Choice(enemy.Name, command.Name(enemy.Name)))
	}
	return also
}

// withKarma offers a roll again with a few amounts of Karma, since an action with no aim is done before any option
// can be set.
func withKarma(f *fight.Fight, c *fight.Character, plain view.Action) (actions []view.Action) {
	least := f.Feats.LeastKarma
	if plain.Refusal != "" || c.KarmaLeft() < least {
		return nil
	}
	amounts := []int{least, min(least+15, c.KarmaLeft()), min(least+40, c.KarmaLeft())}
	for _, points := range slices.Compact(amounts) {
		a := plain
		a.ID = fmt.Sprint(a.ID, " karma ", points)
		a.Label = fmt.Sprintf("%s, %d Karma", a.Label, points)
		a.Order, a.Main = a.Order.With("karma", command.Number(points)), false
		actions = append(actions, a)
	}
	return actions
}
