package faserip

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/offer"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// Actions lists what a character might do now, each with the reason if they may not.
func (f *Fight) Actions(counter *table.Counter) []view.Action {
	c := f.of(counter)
	var actions []view.Action
	if f.ready(c) {
		actions = slices.Concat(f.moves(c), f.attacks(c), f.escapes(c), f.loads(c), f.firstAid(c), f.others(c))
	}
	return slices.Concat(actions, f.defences(c), f.rolls(c))
}

// defences offers a dodge, a block and an evasion, in one's own action or as aborts.
func (f *Fight) defences(c *Character) []view.Action {
	actions := []view.Action{
		{ID: "dodge", Help: f.Explain("dodging"), Main: true},
		{ID: "block", Help: f.Explain("blocking"), Main: true},
		{ID: "evade", Help: f.Explain("evading"), Aim: view.AtCharacter, Options: f.karmaOptions(c)},
	}
	for i := range actions {
		a := &actions[i]
		if f.ready(c) {
			a.Label, a.Group = words.Capital(a.ID), view.Others
			a.Order = c.Does(command.Verb(a.ID))
			*a = offer.Judged(*a, checkUnpinned(c), f.checkTime(c, "A defence"))
		} else {
			a.Label, a.Group = "Abort to "+words.Capital(a.ID), view.Defences
			a.Order = c.Does(command.Abort(command.Verb(a.ID)))
			*a = offer.Judged(*a, f.checkAbort(c))
		}
	}
	return slices.Concat(actions, f.withKarma(c, actions[0]), f.withKarma(c, actions[1]))
}

func (f *Fight) rolls(c *Character) (actions []view.Action) {
	var helped []view.Action
	for _, name := range abilities {
		roll := view.Action{
			ID: "check " + name, Label: words.Capital(name) + " FEAT", Detail: f.rankOf(f.number(c, name)).name,
			Help: "Takes no time.", Group: view.Rolls, Order: c.Does("check", command.Word(name)),
		}
		actions = append(actions, roll)
		// The two smaller amounts keep the menu on the screen.
		amounts := f.withKarma(c, roll)
		helped = append(helped, amounts[:min(2, len(amounts))]...)
	}
	return append(actions, helped...)
}

func (f *Fight) escapes(c *Character) []view.Action {
	escape := view.Action{ID: "escape", Order: c.Does("escape"), Group: view.Others, Main: true}
	switch {
	case c.Is(table.Grabbed):
		escape.Label, escape.Detail = "Escape", f.rankOf(c.Strength).name
		escape.Help = "A Strength FEAT. Yellow frees, with half the speed left; red also allows an attack."
		escape = offer.Simple(f.Table, escape)
		return append([]view.Action{escape}, f.withKarma(c, escape)...)
	case c.Rides > 0:
		escape.Label, escape.Help = "Get down", "Stop being carried. Takes no time."
		return []view.Action{offer.Simple(f.Table, escape)}
	}
	return nil
}

// loads offers to pick up what is within arm's length, or to put down what is held.
func (f *Fight) loads(c *Character) (actions []view.Action) {
	if f.burden(c) != "" || len(f.captives(c)) > 0 {
		actions = append(actions, offer.Simple(f.Table, view.Action{
			ID: "drop", Order: c.Does("drop"), Label: "Let go", Help: "Put down what is carried, and end any hold. Takes no time.",
			Group: view.Others, Main: f.burden(c) != "",
		}))
	}
	if f.burden(c) != "" {
		return actions
	}
	offered := func(name string, wanted bool) {
		a := offer.Simple(f.Table, view.Action{
			ID: "carry " + name, Label: "Pick up " + name, Order: c.Does(command.Carry, command.Name(name)), Group: view.Others,
			Help: "Halves the speed for this round. An enemy must be unconscious or in a full hold.",
		})
		a.Main = wanted && a.Refusal == ""
		actions = append(actions, a)
	}
	for _, section := range f.Objects() {
		if object := f.Board.Section(section); f.Board.Grid.Distance(c.At, object.Cell) <= 1 {
			offered(object.Name, true)
		}
	}
	for _, other := range f.Present {
		if other != c && other.Rides == 0 && f.Board.Adjacent(c.Place(), other.Place()) {
			offered(other.Name, other.Side == table.Bystanders)
		}
	}
	return actions
}

// firstAid is offered while anyone is dying.
func (f *Fight) firstAid(c *Character) []view.Action {
	if !slices.ContainsFunc(f.Counters, func(other *table.Counter) bool { return other.Is(table.Dying) }) {
		return nil
	}
	near := slices.ContainsFunc(f.Counters, func(other *table.Counter) bool {
		return other.Is(table.Dying) && f.Board.Adjacent(c.Place(), other.Place())
	})
	var far error
	if !near {
		far = refuse.OutOfReach("Nobody next to %s is dying.", c.Name)
	}
	return []view.Action{offer.Judged(view.Action{
		ID: "stabilize", Label: "First aid", Help: "Stops someone dying, with no roll. Takes the action.",
		Group: view.Others, Main: near, Aim: view.AtCharacter, Order: c.Does("stabilize"),
	}, checkUnpinned(c), f.checkTime(c, "First aid"), far)}
}

func (f *Fight) moves(c *Character) (actions []view.Action) {
	usual := cmp.Or(table.ModeNamed(modes, c.Mode), f.UsualMode(c.Counter))
	if c.Mode == "" && usual == table.Running && c.Flight > c.Running {
		usual = table.Flight
	}
	for _, m := range modes {
		gait, err := f.gait(c, m)
		if err != nil || m == table.Swimming && !f.Near(c.Counter, board.Wet) {
			continue
		}
		a := offer.Move(f.Table, c.Counter, gait, f.checkMobile(c))
		a.Detail, a.Help = words.Plural(c.speed(m), "area"), "Up to half the speed leaves any action, and all of it leaves a charge."
		a.Usual, a.Main = m == usual, true
		actions = append(actions, a)
	}
	return actions
}

func (f *Fight) attackAction(c *Character, a Attack, keys []command.Key, help string) view.Action {
	return offer.Judged(view.Action{
		ID: a.Kind + " " + a.Name, Label: a.Name, Detail: fmt.Sprint(a.Rank, " ", a.Kind), Help: help,
		Group: view.Attacks, Aim: view.AtCharacter, Order: c.Does(command.Attack).WithKeys(keys...),
		Main: true, Walls: a.Kind != grapple, RunUp: !a.ranged(), Options: f.options(c, a),
	}, checkUnpinned(c), f.checkAttackTime(c, &a))
}

func (f *Fight) attacks(c *Character) (actions []view.Action) {
	for i, a := range c.Attacks {
		action := f.attackAction(c, a, table.Keys("with", command.Name(a.Name)), words.Sentence(f.describeAttack(&a)))
		action.Usual = i == 0
		actions = append(actions, action)
	}
	if c.Holds > 0 {
		missile := f.missile(c)
		throw := f.attackAction(c, missile, nil, words.Sentence(f.describeAttack(&missile)))
		throw.Label = "Throw " + missile.Name
		throw.Order = c.Does(command.Throw, command.Name(missile.Name))
		actions = append(actions, throw)
	}
	charging := f.attackAction(c, f.charge(c), table.Keys("maneuver", command.Word(charge)),
		"Run at least an area and hit with the body, on Endurance. Armour rebounds on you, and a miss overruns.")
	charging.Detail, charging.Usual = fmt.Sprint(f.charge(c).Rank, " + speed"), len(c.Attacks) == 0
	if held := f.checkMobile(c); held != nil {
		charging = offer.Judged(charging, held)
	}
	holding := f.attackAction(c, grappling, table.Keys("maneuver", command.Word(grapple)),
		"Rolled on Strength, for no damage. Yellow is a partial hold, and red a full one.")
	holding.Detail, holding.Main = f.rankOf(c.Strength).name, false
	punching := f.attackAction(c, c.punch(), nil, "A blow on Fighting, for Strength in damage.")
	return append(actions, charging, punching, holding)
}

func (f *Fight) others(c *Character) []view.Action {
	actions := []view.Action{
		offer.Simple(f.Table, view.Action{ID: "stand", Order: c.Does("stand"), Label: "Stand up", Help: f.Explain("prone"), Group: view.Others, Main: c.Is(table.Prone)}),
		offer.Simple(f.Table, view.Action{ID: "end", Order: c.Does("end"), Label: "End action", Help: "Moving never ends an action; this does.", Group: view.Ends, Main: true}),
	}
	if c.Flight > 0 {
		actions = append(actions, offer.Simple(f.Table, view.Action{ID: "land", Order: c.Does("land"), Label: "Land", Help: "Stop flying, at altitude 0.", Group: view.Others}))
	}
	barred := refuse.First(checkUnpinned(c), f.checkTime(c, "A door"))
	return append(actions, offer.Doors(f.Table, c.Counter, "Halves the speed for this round.", barred)...)
}
