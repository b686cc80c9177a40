// Package offer lists what a character might do now, with the options of each, for the menus.
package offer

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/faserip/defence"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/movement"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/offer"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// Actions lists what a character might do now, each with the reason if they may not.
func Actions(f *fight.Fight, counter *table.Counter) []view.Action {
	c := f.Of(counter)
	var actions []view.Action
	if f.Ready(c) {
		actions = slices.Concat(moves(f, c), attacks(f, c), escapes(f, c), loads(f, c), firstAid(f, c), others(f, c),
			offer.Withdrawals(f.Table, counter))
	}
	return slices.Concat(actions, defences(f, c), rolls(f, c))
}

// defences offers a dodge, a block and an evasion, in one's own action or as aborts.
func defences(f *fight.Fight, c *fight.Character) []view.Action {
	actions := []view.Action{
		{ID: "dodge", Help: f.Explain("dodging"), Main: true},
		{ID: "block", Help: f.Explain("blocking"), Main: true},
		{ID: "evade", Help: f.Explain("evading"), Aim: view.AtCharacter, Options: karmaOptions(f, c)},
	}
	for i := range actions {
		a := &actions[i]
		if f.Ready(c) {
			a.Label, a.Group = words.Capital(a.ID), view.Others
			a.Order = c.Does(command.Verb(a.ID))
			*a = offer.Judged(*a, turn.CheckUnpinned(c), turn.CheckTime(f, c, "A defence"))
		} else {
			a.Label, a.Group = "Abort to "+words.Capital(a.ID), view.Defences
			a.Order = c.Does(command.Abort(command.Verb(a.ID)))
			*a = offer.Judged(*a, defence.CheckAbort(f, c))
		}
	}
	return slices.Concat(actions, withKarma(f, c, actions[0]), withKarma(f, c, actions[1]))
}

func rolls(f *fight.Fight, c *fight.Character) (actions []view.Action) {
	var helped []view.Action
	for _, name := range sheet.Abilities {
		roll := view.Action{
			ID: "check " + name, Label: words.Capital(name) + " FEAT",
			Detail: f.RankOf(fight.Number(f.Book, c, name)).Name,
			Help:   "Takes no time.", Group: view.Rolls, Order: c.Does("check", command.Word(name)),
		}
		actions = append(actions, roll)
		// The two smaller amounts keep the menu on the screen.
		amounts := withKarma(f, c, roll)
		helped = append(helped, amounts[:min(2, len(amounts))]...)
	}
	return append(actions, helped...)
}

func escapes(f *fight.Fight, c *fight.Character) []view.Action {
	escape := view.Action{ID: "escape", Order: c.Does("escape"), Group: view.Others, Main: true}
	switch {
	case c.Is(table.Grabbed):
		escape.Label, escape.Detail = "Escape", f.RankOf(c.Strength).Name
		escape.Help = "A Strength FEAT. Yellow frees, with half the speed left; red also allows an attack."
		escape = offer.Simple(f.Table, escape)
		return append([]view.Action{escape}, withKarma(f, c, escape)...)
	case c.Rides > 0:
		escape.Label, escape.Help = "Get down", "Stop being carried. Takes no time."
		return []view.Action{offer.Simple(f.Table, escape)}
	}
	return nil
}

// loads offers to pick up what is within arm's length, or to put down what is held.
func loads(f *fight.Fight, c *fight.Character) (actions []view.Action) {
	if f.Burden(c) != "" || len(f.Captives(c)) > 0 {
		actions = append(actions, offer.Simple(f.Table, view.Action{
			ID: "drop", Order: c.Does("drop"), Label: "Let go",
			Help:  "Put down what is carried, and end any hold. Takes no time.",
			Group: view.Others, Main: f.Burden(c) != "",
		}))
	}
	if f.Burden(c) != "" {
		return actions
	}
	offered := func(name string, wanted bool) {
		a := offer.Simple(f.Table, view.Action{
			ID: "carry " + name, Label: "Pick up " + name,
			Order: c.Does(command.Carry, command.Name(name)), Group: view.Others,
			Help: "Halves the speed for this round. An enemy must be unconscious or in a full hold.",
		})
		a.Main = wanted && a.Refusal == ""
		actions = append(actions, a)
	}
	for _, section := range object.Standing(f.Table) {
		if object.Near(f.Table, c.Counter, section) {
			offered(f.Board.Section(section).Name, true)
		}
	}
	for _, other := range f.Present {
		if other != c && other.Rides == 0 && f.Touching(c.Counter, other.Counter) {
			offered(other.Name, other.Side == table.Bystanders)
		}
	}
	return actions
}

// firstAid is offered while anyone is dying.
func firstAid(f *fight.Fight, c *fight.Character) []view.Action {
	if !slices.ContainsFunc(f.Counters, func(other *table.Counter) bool { return other.Is(table.Dying) }) {
		return nil
	}
	near := slices.ContainsFunc(f.Counters, func(other *table.Counter) bool {
		return other.Is(table.Dying) && f.Touching(c.Counter, other)
	})
	var far error
	if !near {
		far = refuse.OutOfReach("Nobody next to %s is dying.", c.Name)
	}
	return []view.Action{offer.Judged(view.Action{
		ID: "stabilize", Label: "First aid", Help: "Stops someone dying, with no roll. Takes the action.",
		Group: view.Others, Main: near, Aim: view.AtCharacter, Order: c.Does("stabilize"),
	}, turn.CheckUnpinned(c), turn.CheckTime(f, c, "First aid"), far)}
}

func moves(f *fight.Fight, c *fight.Character) (actions []view.Action) {
	usual := f.ModeOf(c)
	if c.Mode == "" && usual == table.Running && c.Flight > c.Running {
		usual = table.Flight
	}
	for _, m := range sheet.Modes {
		gait, err := movement.Gait(f, c, m)
		if err != nil || m == table.Swimming && !f.Near(c.Counter, board.Wet) {
			continue
		}
		a := offer.Move(f.Table, c.Counter, gait, movement.CheckMobile(f, c))
		a.Detail = words.Plural(c.Speed(m), "area")
		a.Help = "Up to half the speed leaves any action, and all of it leaves a charge."
		a.Usual, a.Main = m == usual, true
		actions = append(actions, a)
	}
	return actions
}

func others(f *fight.Fight, c *fight.Character) []view.Action {
	actions := []view.Action{
		offer.Simple(f.Table, view.Action{
			ID: "stand", Order: c.Does("stand"), Label: "Stand up", Help: f.Explain("prone"),
			Group: view.Others, Main: c.Is(table.Prone),
		}),
		offer.Simple(f.Table, view.Action{
			ID: "search", Order: c.Does("search"), Label: "Search", Help: turn.SearchRule, Group: view.Others,
		}),
		offer.Simple(f.Table, view.Action{
			ID: "end", Order: c.Does("end"), Label: "End action", Help: "Moving never ends an action; this does.",
			Group: view.Ends, Main: true,
		}),
	}
	if c.Flight > 0 {
		actions = append(actions, offer.Simple(f.Table, view.Action{
			ID: "land", Order: c.Does("land"), Label: "Land", Help: "Stop flying, on the ground or a floor.",
			Group: view.Others,
		}))
	}
	barred := refuse.First(turn.CheckUnpinned(c), turn.CheckTime(f, c, "A door"))
	return append(actions, offer.Doors(f.Table, c.Counter, "Halves the speed for this round.", barred)...)
}
