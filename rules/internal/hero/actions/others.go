package actions

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/limit"
	"knockback/rules/internal/hero/card"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/guard"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/throw"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/offer"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// defences offers Dodge, Block and Dive for Cover, in one's own phase or as aborts.
func defences(f *fight.Fight, c *fight.Character, aborts bool) []view.Action {
	may := phase.CheckTime(f, c, 1, "A defence")
	if aborts {
		may = guard.CheckAbort(f, c)
	}
	actions := []view.Action{
		{
			ID: "dodge", Label: "Dodge", Detail: fmt.Sprintf("%+d DCV", f.Maneuvers.Dodge.DCV),
			Help: f.Explain("dodging"),
		},
		{ID: "block", Label: "Block", Help: f.Explain("blocking")},
		{
			ID: "dive", Label: "Dive for Cover", Aim: view.AtCell,
			Help: "A DEX roll at −1 a cell to get up to a half move away, ending prone.",
		},
	}
	for _, art := range c.Attacks {
		if effect.Of(&art).Guards {
			actions = append(actions, view.Action{
				ID: art.Kind, Label: art.Name, Order: command.Command{}.With("with", command.Name(art.Name)),
				Help: words.Sentence(card.DescribeAttack(f, &art)),
			})
		}
	}
	for i := range actions {
		a := &actions[i]
		*a = offer.Judged(*a, may)
		if a.ID == "dive" {
			*a = offer.Judged(*a, pace.CheckFree(c), may)
		}
		a.Group, a.Order.Verb, a.Order.Who = view.Others, command.Verb(a.ID), c.Name
		if aborts {
			a.Label, a.Group, a.Main = "Abort to "+a.Label, view.Defences, true
			a.Order.Verb = command.Abort(a.Order.Verb)
		}
		a.ID = string(a.Order.Verb)
		for _, key := range a.Order.Keys {
			a.ID += " " + key.String()
		}
	}
	return actions
}

// others offers all that is neither a move nor an attack. What could never apply to this character or map is left out.
func others(f *fight.Fight, c *fight.Character) []view.Action {
	var actions []view.Action
	offerIf := func(applies bool, a view.Action) {
		if applies {
			a.Group = view.Others
			actions = append(actions, offer.Simple(f.Table, a))
		}
	}
	held := c.Is(table.Grabbed | table.Entangled)
	offerIf(true, view.Action{
		ID: "stand", Order: c.Does("stand"), Label: "Stand up",
		Help: "Takes half a phase.",
		Main: c.Is(table.Prone),
	})
	offerIf(true, view.Action{
		ID: "escape", Order: c.Does("escape"), Label: "Escape", Detail: damage.StrengthDice(c.STR).String(),
		Help: "Pit STR against a grab or an entangle. Ends the phase, unless it does twice what breaks an entangle.",
		Main: held,
	})
	offerIf(held, view.Action{
		ID: "escape pushed", Label: "Escape, pushing",
		Order: c.Does("escape").With("push", command.Number(f.Effort.MostPush)),
		Help:  "Escape with all the STR that can be pushed.",
	})
	offerIf(true, view.Action{
		ID: "hold", Order: c.Does("hold"), Label: "Hold",
		Help: "Keep what is left of the phase, to use during someone else's.",
		Main: true,
	})
	offerIf(true, view.Action{
		ID: "recover", Order: c.Does("recover"), Label: "Recover", Detail: fmt.Sprint("+", c.REC),
		Help: "Spend the whole phase adding REC to STUN and END. " + f.Explain("recovering"),
	})
	offerIf(c.Flight+c.Gliding > 0 || c.Is(table.Flying), view.Action{
		ID: "land", Order: c.Does("land"), Label: "Land",
		Help: "Stop flying, at altitude 0. Takes no time.",
	})
	offerIf(c.Grip != table.Nobody || grip.Burden(f, c) != "", view.Action{
		ID: "drop", Order: c.Does("drop"), Label: "Let go",
		Help: "Put down what is carried, and end any grab. Takes no time.",
		Main: grip.Burden(f, c) != "",
	})
	offerIf(c.Rides > 0 && !held, view.Action{
		ID: "escape down", Order: c.Does("escape"), Label: "Get down",
		Help: "Stop being carried. Takes no time.",
		Main: true,
	})
	offerPowers(f, c, offerIf)
	offerLoads(f, c, offerIf)
	for _, cells := range slices.Compact([]int{c.Flight / 8, c.Flight / 4, c.Flight / 2}) {
		offerIf(cells > 0, view.Action{
			ID: fmt.Sprint("resist ", cells), Label: "Resist with " + f.Length(cells),
			Order: c.Does("resist", command.Number(cells)),
			Help:  f.Explain("resisting"),
		})
	}
	return slices.Concat(actions, defences(f, c, false), throws(f, c), assists(f, c), doors(f, c), firstAid(f, c))
}

func offerPowers(f *fight.Fight, c *fight.Character, offerIf func(bool, view.Action)) {
	for _, p := range c.Powers {
		to := map[bool]string{true: "off", false: "on"}[slices.Contains(c.On, p.Name)]
		offerIf(true, view.Action{
			ID: "power " + p.Name, Label: p.Name + " " + to, Detail: fmt.Sprint(p.END, " END"),
			Order: c.Does("power", command.Name(p.Name), command.Word(to)),
			Help:  words.Sentence(power.DescribeAdds(f, p.Adds)) + " Switching takes no time.",
			Main:  len(c.Powers) <= 2,
		})
	}
	for ocv := c.Levels; ocv >= 0 && c.Levels > 0; ocv -= 1 + c.Levels/8 {
		dcv := c.Levels - ocv
		offerIf(ocv != c.OCVLevels || dcv != c.DCVLevels, view.Action{
			ID: fmt.Sprint("levels ", ocv), Label: fmt.Sprintf("Levels: +%d OCV, +%d DCV", ocv, dcv),
			Order: power.LevelsOrder(c, ocv),
			Help:  "Takes no time, and is kept until changed.",
		})
	}
}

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
		carry(near, other.Name, other.Side == table.Bystanders || c.Grip == other.ID)
	}
	for _, section := range f.Objects() {
		object := f.Board.Section(section)
		carry(f.Board.Grid.Distance(c.At, object.Cell) <= 1, object.Name, object.Mass <= grip.Lift(c.STR))
	}
}

func assists(f *fight.Fight, c *fight.Character) (actions []view.Action) {
	if !slices.ContainsFunc(f.Present, func(ally *fight.Character) bool { return ally != c && ally.Side == c.Side }) {
		return nil
	}
	for _, a := range c.Attacks {
		if a.Dice.Halves > 1 {
			actions = append(actions, offer.Judged(view.Action{
				ID: "assist " + a.Name, Label: "Assist with " + a.Name,
				Detail: "+" + dice.Dice{Halves: a.Dice.Halves / 2}.String(),
				Help:   "Spend the phase adding half its dice to an ally's next attack.",
				Group:  view.Others, Aim: view.AtCharacter, Order: c.Does("assist").With("with", command.Name(a.Name)),
			}, limit.Check(c, &a), phase.CheckTime(f, c, 1, "Assisting")))
		}
	}
	return actions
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

func doors(f *fight.Fight, c *fight.Character) []view.Action {
	if !f.Board.HasDoors() {
		return nil
	}
	return offer.Doors(f.Table, c.Counter, "Takes half a phase.", phase.CheckTime(f, c, 1, "A door"))
}

func firstAid(f *fight.Fight, c *fight.Character) []view.Action {
	var nobody error
	near := slices.ContainsFunc(f.Present, func(other *fight.Character) bool {
		return other != c && other.Is(table.Dying) && f.Touching(c.Counter, other.Counter)
	})
	if !near {
		nobody = refuse.Cannot("Nobody next to %s is dying.", c.Name)
	}
	return []view.Action{offer.Judged(view.Action{
		ID: "stabilize", Label: "First aid",
		Help:  "An INT roll to stop someone dying. Takes half a phase.",
		Group: view.Others, Main: near, Aim: view.AtCharacter, Order: c.Does("stabilize"),
	}, nobody, phase.CheckTime(f, c, 1, "First aid"))}
}

func rolls(f *fight.Fight, c *fight.Character) []view.Action {
	perceive := c.Does("check", command.Word("per"))
	actions := []view.Action{{
		ID: "check per", Label: "Perception", Help: "Roll to notice someone. Failing leaves the character surprised.",
		Group: view.Rolls, Aim: view.AtCharacter, Order: perceive,
	}, {
		ID: "check hearing", Label: "Listen",
		Help:  "A Perception roll that ignores darkness and smoke, but tells only roughly where.",
		Group: view.Rolls, Aim: view.AtCharacter, Order: perceive.With("sense", command.Word("hearing")),
	}}
	for _, extra := range []int{0, 2, 4} {
		d := damage.StrengthDice(c.PRE + 5*extra)
		actions = append(actions, offer.Simple(f.Table, view.Action{
			ID: fmt.Sprint("presence ", extra), Detail: d.String(), Group: view.Rolls,
			Label: strings.TrimSuffix(fmt.Sprintf("Presence Attack %+dd6", extra), " +0d6"),
			Help:  "Takes no time, and lists who is impressed. The GM decides what they do.",
			Order: c.Does("presence").With("dice", command.Number(extra)),
		}))
	}
	for _, key := range []string{"str", "dex", "con", "int", "ego", "pre"} {
		name := strings.ToUpper(key)
		actions = append(actions, view.Action{
			ID: "check " + key, Label: name + " roll",
			Detail: fmt.Sprint(check.CharacteristicRoll(c.Characteristic(key), name).Total(), " or less"),
			Help:   "Takes no time.", Group: view.Rolls, Order: c.Does("check", command.Word(key)),
		})
	}
	return actions
}
