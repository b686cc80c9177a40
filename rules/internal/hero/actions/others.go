package actions

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/offer"
	"knockback/rules/view"
)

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
	offerIf(c.Acrobatics > 0 && c.Is(table.Prone), view.Action{
		ID: "stand quick", Order: c.Does("stand").With("quick", command.Word("yes")), Label: "Spring up",
		Detail: fmt.Sprint(c.Acrobatics, "−"), Main: true,
		Help: "An Acrobatics roll to stand in no time. On a failure it takes the half phase.",
	})
	for _, lost := range c.Dropped {
		offerIf(true, view.Action{
			ID: "pickup " + lost.Focus, Label: "Pick up " + lost.Focus, Detail: "at " + lost.At.String(), Main: true,
			Order: c.Does("pickup").With("focus", command.Name(lost.Focus)),
			Help:  "Takes half a phase, in or beside the cell where it lies.",
		})
	}
	for _, art := range c.Attacks {
		offerIf(effect.Of(&art).Escapes, view.Action{
			ID: "escape with " + art.Name, Label: art.Name, Order: c.Does("escape").With("with", command.Name(art.Name)),
			Detail: damage.StrengthDice(cmp.Or(art.STR, c.STR)).String(), Main: held,
			Help: "Escape from a grab or an entangle, with this manoeuvre's STR.",
		})
	}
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
	offerIf(true, view.Action{ID: "search", Order: c.Does("search"), Label: "Search", Help: check.SearchRule})
	offerIf(f.Mount(c).Flight+f.Mount(c).Gliding > 0 || f.Mount(c).Is(table.Flying), view.Action{
		ID: "land", Order: c.Does("land"), Label: "Land",
		Help: "Stop flying, on the ground or a floor. Takes no time.",
	})
	offerIf(c.Grip != table.Nobody || grip.Burden(f, c) != "", view.Action{
		ID: "drop", Order: c.Does("drop"), Label: "Let go",
		Help: "Put down what is carried, and end any grab. Takes no time.",
		Main: grip.Burden(f, c) != "",
	})
	offerIf(f.Carrier(c.Counter) != nil && !held, view.Action{
		ID: "escape down", Order: c.Does("escape"), Label: "Get down",
		Help: "Stop being carried. Takes no time.",
		Main: true,
	})
	offerPowers(f, c, offerIf)
	offerLevels(c, offerIf)
	offerStances(f, c, offerIf)
	offerLoads(f, c, offerIf)
	for _, cells := range slices.Compact([]int{c.Flight / 8, c.Flight / 4, c.Flight / 2}) {
		offerIf(cells > 0, view.Action{
			ID: fmt.Sprint("resist ", cells), Label: "Resist with " + f.Length(cells),
			Order: c.Does("resist", command.Number(cells)),
			Help:  f.Explain("resisting"),
		})
	}
	return slices.Concat(actions, defences(f, c, false), setting(f, c), throws(f, c), assists(f, c), vehicles(f, c), doors(f, c), firstAid(f, c),
		offer.Withdrawals(f.Table, c.Counter))
}

func assists(f *fight.Fight, c *fight.Character) (actions []view.Action) {
	if !slices.ContainsFunc(f.Present, func(ally *fight.Character) bool { return ally != c && ally.Side == c.Side }) {
		return nil
	}
	for _, a := range c.Attacks {
		if a.Dice.Halves > 1 && !effect.Of(&a).Friendly {
			actions = append(actions, offer.Judged(view.Action{
				ID: "assist " + a.Name, Label: "Assist with " + a.Name,
				Detail: "+" + dice.Dice{Halves: a.Dice.Halves / 2}.String(),
				Help:   "Spend the phase adding half its dice to an ally's next attack.",
				Group:  view.Others, Aim: view.AtCharacter, Order: c.Does("assist").With("with", command.Name(a.Name)),
			}, limit.Check(c, limit.OfAttack(&a, blow.OwnEND(f.Edition, c.Sheet, &a, a.Dice))),
				phase.CheckTime(f, c, max(1, phase.HalvesFor(c, &a)), "Assisting")))
		}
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
