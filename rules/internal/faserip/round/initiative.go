package round

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/faserip/book"
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/words"
)

// EnsureInitiative rolls it if it is pending.
// A preview cannot know the dice, so it supposes that the actor's side wins.
func EnsureInitiative(f *fight.Fight, actor *fight.Character) {
	switch {
	case !f.Pending(), f.FreePlay:
	case f.Roller.Blind:
		f.Order = []string{actor.Side}
	default:
		rollInitiative(f, nil)
		Settle(f)
	}
}

// Initiative rolls it, with any d10s that were typed for the sides.
func Initiative(f *fight.Fight, cmd *syntax.Command) error {
	typed := map[string][]dice.Typed{}
	for _, key := range cmd.Keys {
		side, found := form.Match(key.Typed, f.Sides())
		if _, err := strconv.Atoi(key.Text); err != nil {
			return refuse.Syntax("%s=%s is not a roll: give the d10, like heroes=7.", key.Typed, key.Text)
		}
		if !found {
			return refuse.UnknownName("There is no side called %q; %s.", key.Typed, form.Offer(key.Typed, f.Sides()))
		}
		typed[side] = append(typed[side], dice.Typed{Name: dice.InitiativeRoll, Value: key.Text})
	}
	switch {
	case !f.Pending():
		return refuse.Cannot("Initiative is already rolled for round %d.", f.Round)
	case len(f.Present) == 0:
		return refuse.Cannot("There is nobody on the map.")
	case !f.Roller.Blind:
		rollInitiative(f, typed)
	}
	return nil
}

func rollInitiative(f *fight.Fight, typed map[string][]dice.Typed) {
	var sums []event.Sum
	var rank func(sides []string) []string
	rank = func(sides []string) []string {
		scores := map[int][]string{}
		for _, side := range sides {
			score := rollFor(f, side, typed)
			scores[score.Total()] = append(scores[score.Total()], side)
			sums = append(sums, event.Sum{Label: words.Capital(side), Terms: score})
		}
		var order []string
		for _, score := range slices.Backward(slices.Sorted(maps.Keys(scores))) {
			if tied := scores[score]; len(tied) > 1 {
				order = append(order, rank(tied)...)
			} else {
				order = append(order, tied...)
			}
		}
		return order
	}
	f.Order = rank(f.Sides())
	f.Phases++
	f.Tell(func() event.Event {
		return event.Event{
			Type: event.Initiative, Sums: sums,
			Text: fmt.Sprintf("Round %d goes to %s.", f.Round, strings.Join(f.Order, ", then ")),
			Rule: book.InitiativeRule + " A natural 1 stays 1, and ties are rolled again.",
			Fields: story.Fields(struct {
				Turn  int      `json:"turn"`
				Order []string `json:"order"`
			}{f.Round, f.Order}),
		}
	}).Retold("Round %d goes to %s.", f.Round, strings.Join(f.SeenAmong(f.Order), ", then ")).WithRule()
}

func rollFor(f *fight.Fight, side string, typed map[string][]dice.Typed) event.Terms {
	best := 0
	for _, c := range f.Present {
		if c.Side == side && c.InFight() {
			best = max(best, c.Intuition)
		}
	}
	var own []dice.Typed
	if len(typed[side]) > 0 {
		own, typed[side] = typed[side][:1], typed[side][1:]
	}
	var roll dice.Roll
	f.Roller.WithRolls(own, func() {
		roll = f.Roller.One(dice.Ask{
			Name: dice.InitiativeRoll, Who: sideCalled(side), Side: side, For: "for initiative",
			Unseen: len(f.SeenAmong([]string{side})) == 0,
		}, feat.D10)
	})
	bonus := universal.Reached(best-1, f.Initiative.BonusAbove)
	return event.Terms{}.Add(roll.Total, "d10").AddIf(roll.Total > 1, bonus, "Intuition")
}

// sideCalled is "The heroes' side", or "The red side".
func sideCalled(side string) string {
	name := strings.TrimPrefix(strings.TrimPrefix(side, "the "), "The ")
	return "The " + name + words.Either(strings.HasSuffix(name, "s"), "' side", " side")
}
