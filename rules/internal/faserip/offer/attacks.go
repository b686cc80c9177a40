package offer

import (
	"fmt"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/faserip/blow"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/movement"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/show"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/offer"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

func attackAction(f *fight.Fight, c *fight.Character, a sheet.Attack, keys []command.Key, help string) view.Action {
	return offer.Judged(view.Action{
		ID: string(a.Kind) + " " + a.Name, Label: a.Name, Detail: fmt.Sprint(a.Rank, " ", a.Kind), Help: help,
		Group: view.Attacks, Aim: view.AtCharacter, Order: c.Does(command.Attack).WithKeys(keys...),
		Main: true, Walls: a.Kind != sheet.Grapple, RunUp: !a.Ranged(), Options: options(f, c, a),
	}, turn.CheckUnpinned(c), turn.CheckAttackTime(f, c, &a))
}

func attacks(f *fight.Fight, c *fight.Character) (actions []view.Action) {
	for i, a := range c.Attacks {
		action := attackAction(f, c, a, table.Keys("with", command.Name(a.Name)), words.Sentence(show.Attack(f, &a)))
		action.Usual = i == 0
		actions = append(actions, action)
	}
	if c.Holds > 0 {
		missile := blow.Missile(f, c)
		throw := attackAction(f, c, missile, nil, words.Sentence(show.Attack(f, &missile)))
		throw.Label = "Throw " + missile.Name
		throw.Order = c.Does(command.Throw, command.Name(missile.Name))
		actions = append(actions, throw)
	}
	charging := attackAction(f, c, fight.Charge(f.Book, c), table.Keys("maneuver", command.Word(string(sheet.Charge))),
		"Run at least an area and hit with the body, on Endurance. Armour rebounds on you, and a miss overruns.")
	charging.Detail = fmt.Sprint(fight.Charge(f.Book, c).Rank, " + speed")
	if held := movement.CheckMobile(f, c); held != nil {
		charging = offer.Judged(charging, held)
	}
	holding := attackAction(f, c, sheet.Grappling, table.Keys("maneuver", command.Word(string(sheet.Grapple))),
		"Rolled on Strength, for no damage. Yellow is a partial hold, and red a full one.")
	holding.Detail, holding.Main = f.RankOf(c.Strength).Name, false
	punching := attackAction(f, c, c.Punch(), nil, "A blow on Fighting, for Strength in damage.")
	if len(c.Attacks) == 0 {
		// To charge a neighbour is to run a loop round them.
		punching.Usual = punching.Refusal == "" && engaged(f, c)
		charging.Usual = !punching.Usual
	}
	return append(actions, charging, punching, holding)
}

// engaged reports whether a conscious enemy is within arm's length. The hidden do not count, or the ready attack would tell of them.
func engaged(f *fight.Fight, c *fight.Character) bool {
	return slices.ContainsFunc(f.Counters, func(other *table.Counter) bool {
		return c.Opposes(other) && !other.Hidden && !other.Is(table.Unconscious) && f.Touching(c.Counter, other)
	})
}
