package actions

import (
	"knockback/rules/command"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/throw"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/offer"
	"knockback/rules/view"
)

// offerLoads offers to pick up each person and object within arm's length.
func offerLoads(f *fight.Fight, c *fight.Character, offerIf func(bool, view.Action)) {
	carry := func(near bool, name string, wanted bool) {
		offerIf(near && grip.Burden(f, c) == "", view.Action{
			ID: "carry " + name, Label: "Pick up " + name, Order: c.Does(command.Carry, command.Name(name)),
			Main: wanted,
			Help: "Takes half a phase. An enemy who is conscious must be grabbed.",
		})
	}
	for _, other := range f.Present {
		near := other != c && other.Rides == 0 && f.Touching(c.Counter, other.Counter)
		carry(near, other.Name, other.Side == table.Bystanders && !other.Vehicle || c.Grip == other.ID)
	}
	for _, section := range object.Standing(f.Table) {
		thing := f.Board.Section(section)
		carry(object.Near(f.Table, c.Counter, section), thing.Name, thing.Mass <= grip.Lift(c.STR))
	}
}

func throws(f *fight.Fight, c *fight.Character) []view.Action {
	usual := view.Action{
		ID: "throw", Label: "Throw",
		Help:  "Hurl a grabbed enemy or a willing ally. They and whatever they hit take STR's dice.",
		Group: view.Attacks, Aim: view.AtCell, Options: []view.Option{pushOption(f)},
	}
	var actions []view.Action
	for _, other := range f.Present {
		willing := !c.Opposes(other.Counter) && f.Touching(c.Counter, other.Counter)
		if other != c && (c.Grip == other.ID || other.Rides == c.ID+1 || willing) {
			a := usual
			a.ID, a.Label, a.Main = "throw "+other.Name, "Throw "+other.Name, c.Grip == other.ID
			a.Order = c.Does(command.Throw, command.Name(other.Name))
			actions = append(actions, offer.Judged(a, throw.Check(f, c, other, f.Effort.MostPush)))
		}
	}
	if c.Holds > 0 {
		a, name := usual, f.Board.Section(c.Holds-1).Name
		a.ID, a.Label, a.Main = "throw object", "Throw "+name, true
		a.Help = "It does STR's dice, at most its own DEF and BODY."
		a.Order = c.Does(command.Throw, command.Name(name))
		actions = append(actions, offer.Judged(a, throw.CheckObject(f, c, c.Holds-1, f.Effort.MostPush)))
	}
	if len(actions) == 0 {
		nothing := refuse.Cannot("%s has nothing to throw: "+
			"grab an enemy, pick something up, or stand next to an ally.", c)
		return []view.Action{offer.Judged(usual, nothing)}
	}
	return actions
}
