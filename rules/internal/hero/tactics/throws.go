package tactics

import (
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/throw"
	"knockback/rules/internal/table"
)

// bestToss finds where it is best to throw someone: at another enemy, or over an edge. It is worth 0 if there is no such place.
func (t tactician) bestToss(c, thrown *fight.Character, str int) (best board.Place, most float64, purpose string) {
	// near is as far as a throw is likely to hit.
	const near = 8
	furthest := throw.Range(str, thrown.Mass)
	try := func(to board.Place) {
		trace, hit := throw.Prospect(t.Fight, c, thrown, to, str)
		d := damage.StrengthDice(str)
		worth, why := t.landingWorth(thrown, &trace)
		if len(trace.Impacts) > 0 && trace.Impacts[0].Other != nil {
			other := t.Of(trace.Impacts[0].Other)
			worth, why = worth+hit*onOther(c, other, t.joltWorth(other, d)), "to throw them at "+other.Name
		}
		if why != "" && worth > most {
			best, most, purpose = to, worth, why
		}
	}
	for _, other := range t.Present {
		if other != thrown && other.InFight() && c.Opposes(other.Counter) && t.Apart(thrown.Counter, other.Counter) <= min(near, furthest) {
			try(other.Place())
		}
	}
	if furthest > 0 && (thrown.Altitude > 0 || t.Board.Has(board.Pit)) && !thrown.Is(table.Flying) {
		for _, h := range t.Board.Grid.Headings() {
			if to, drops := t.dropAlong(thrown, h, min(near, furthest)); drops {
				try(to)
			}
		}
	}
	if most == 0 {
		return best, 0, ""
	}
	return best, most + t.joltWorth(thrown, damage.StrengthDice(str)) + forFlooring, purpose
}

// dropAlong finds a place on a heading that is well past an edge.
func (t tactician) dropAlong(thrown *fight.Character, h grid.Heading, cells int) (to board.Place, drops bool) {
	const pastCatching = 2
	over := 0
	for at := thrown.Place(); cells > 0 && over < pastCatching && t.Board.Open(at, h); cells-- {
		if at = t.Board.Step(at, h); !t.Board.Grid.Contains(at.Cell) {
			break
		}
		if t.Drop(thrown.FootprintAt(at), true) > 1 {
			to, over = at, over+1
		}
	}
	return to, over > 0
}

func (t tactician) Throws(c *table.Counter, section int) int {
	object, str := t.Board.Section(section), t.Of(c).STR
	// Something flimsy does too little to be worth the time.
	if object.Mass > grip.Lift(str) || 2*(object.Def+object.Body-t.Board.State(section).Damage) < str/5 || grip.Burden(t.Fight, t.Of(c)) != "" {
		return 0
	}
	return max(0, throw.Range(str, object.Mass))
}

// bestMark finds the enemy at whom it is best to throw an object, which may have yet to be picked up.
func (t tactician) bestMark(c *fight.Character, section int) (best *fight.Character, most float64) {
	object := t.Board.Section(section)
	d := dice.Dice{Halves: min(damage.StrengthDice(c.STR).Halves, 2*(object.Def+object.Body-t.Board.State(section).Damage))}
	for _, other := range t.Present {
		if !other.InFight() || !c.Opposes(other.Counter) || t.Apart(c.Counter, other.Counter) > throw.Range(c.STR, object.Mass) {
			continue
		}
		trace, hit := throw.Prospect(t.Fight, c, c, other.Place(), c.STR)
		struck := len(trace.Impacts) > 0 && trace.Impacts[0].Other == other.Counter
		inTheWay := len(trace.Impacts) > 0 && slices.Contains(trace.Impacts[0].Obstacle.Sections, section)
		if inTheWay && t.Sees(c.Counter, table.AimOn(other.Counter)) {
			struck, hit = true, 0.5
		}
		if worth := hit*t.joltWorth(other, d) - t.endWorth(c, t.StrengthEND(c, c.STR)); struck && worth > most {
			best, most = other, worth
		}
	}
	return best, most
}

// throwOptions adds throwing what is held, and picking up something to throw.
func (t tactician) throwOptions(options []table.Option, c *fight.Character) []table.Option {
	offer := func(thing string, at command.Value, worth float64, purpose string) {
		order := c.Does(command.Throw, command.Name(thing), at)
		options = append(options, table.Option{Worth: worth, Advice: table.Advice(order, "throws "+thing+" "+purpose)})
	}
	switch {
	case c.Holds > 0:
		if mark, worth := t.bestMark(c, c.Holds-1); mark != nil {
			at := command.Name(mark.Name)
			if mark.Altitude != c.Altitude {
				at = command.OnlyPlace(grid.Place(mark.Place()))
			}
			// What is in hand is in the way of everything else.
			offer(t.Board.Section(c.Holds-1).Name, at, worth+forFlooring, "at "+mark.Name)
		}
	case c.Grip != table.Nobody && c.Opposes(t.All[c.Grip].Counter):
		if to, worth, purpose := t.bestToss(c, t.All[c.Grip], c.GripStrength()); worth > 0 {
			offer(t.All[c.Grip].Name, command.OnlyPlace(grid.Place(to)), 0.8*worth, strings.TrimPrefix(strings.TrimPrefix(purpose, "to send them "), "to throw them "))
		}
	case phase.HalvesLeft(t.Fight, c) == fight.HalvesInPhase:
		for _, section := range t.Board.Objects() {
			if !t.Board.State(section).Stands() || !t.ByObject(c.Counter, section) || t.Throws(c.Counter, section) == 0 {
				continue
			}
			if mark, worth := t.bestMark(c, section); mark != nil {
				name := t.Board.Section(section).Name
				lift := table.Advice(c.Does(command.Carry, command.Name(name)), "picks up "+name+", to throw at "+mark.Name)
				options = append(options, table.Option{Worth: worth, Advice: lift})
			}
		}
	}
	return options
}
