package tactics

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/throw"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/sight"
)

// bestToss finds where it is best to throw someone: at another enemy, or over an edge. It is worth 0 if there is no such place.
func (t tactician) bestToss(c, thrown *fight.Character, str int) (best board.Place, most float64, whither string) {
	// near is as far as a throw is likely to hit.
	const near = 8
	furthest := throw.Range(str, thrown.Mass)
	try := func(to board.Place) {
		trace, hit := throw.Prospect(t.Fight, c, thrown, to, str)
		d := damage.StrengthDice(str)
		worth, why := t.landingWorth(thrown, &trace)
		if len(trace.Impacts) > 0 && trace.Impacts[0].Other != nil {
			other := t.Of(trace.Impacts[0].Other)
			worth, why = worth+hit*onOther(c, other, t.joltWorth(other, d)), "at "+other.Name
		}
		if why != "" && worth > most {
			best, most, whither = to, worth, why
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
	return best, most + t.joltWorth(thrown, damage.StrengthDice(str)) + forFlooring, whither
}

// dropAlong finds a place on a heading that is well past an edge.
func (t tactician) dropAlong(thrown *fight.Character, h grid.Heading, cells int) (to board.Place, drops bool) {
	const pastCatching = 2
	over := 0
	for at := thrown.Place(); cells > 0 && over < pastCatching && t.Board.Open(at, h); cells-- {
		at = t.Board.Step(at, h)
		if !t.Board.Grid.Contains(at.Cell) {
			break
		}
		if fall.Height(t.Table, thrown.FootprintAt(at), true) > 1 {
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

// BestThrow is for an object that is held or, with a whole phase in hand, one that has yet to be picked up.
func (t tactician) BestThrow(counter *table.Counter, section int) (best table.Throw, found bool) {
	c, object := t.Of(counter), t.Board.Section(section)
	if left := phase.HalvesLeft(t.Fight, c); c.Phase.Struck || left == 0 || c.Holds == 0 && left < fight.HalvesInPhase {
		return best, false
	}
	d := throw.ObjectDice(t.Fight, section, c.STR)
	for _, other := range t.Present {
		if !other.InFight() || !c.Opposes(other.Counter) || t.Apart(counter, other.Counter) > throw.Range(c.STR, object.Mass) {
			continue
		}
		trace, hit := throw.Prospect(t.Fight, c, c, other.Place(), c.STR)
		struck := len(trace.Impacts) > 0 && trace.Impacts[0].Other == other.Counter
		inTheWay := len(trace.Impacts) > 0 && slices.Contains(trace.Impacts[0].Obstacle.Sections, section)
		if inTheWay && sight.Sees(t.Table, counter, table.AimOn(other.Counter)) {
			struck, hit = true, 0.5
		}
		if worth := hit*t.joltWorth(other, d) - t.endWorth(c, t.StrengthEND(c, c.STR)); struck && worth > best.Worth {
			best = table.Throw{Who: other.Counter, At: thrownAt(c, other), Worth: worth}
		}
	}
	return best, best.Who != nil
}

// thrownAt writes where a throw at someone goes. One at a name would be level.
func thrownAt(c, mark *fight.Character) command.Value {
	if mark.Altitude != c.Altitude {
		return command.OnlyPlace(grid.Place(mark.Place()))
	}
	return command.Name(mark.Name)
}

// toss adds throwing the enemy who is in a grab.
func (t tactician) toss(options []table.Option, c *fight.Character) []table.Option {
	if c.Grip == table.Nobody || !c.Opposes(t.All[c.Grip].Counter) {
		return options
	}
	held := t.All[c.Grip]
	to, worth, whither := t.bestToss(c, held, c.GripStrength())
	if worth == 0 {
		return options
	}
	order := c.Does(command.Throw, command.Name(held.Name), command.OnlyPlace(grid.Place(to)))
	return append(options, table.Option{Worth: 0.8 * worth, Advice: table.Advice(order, "throws "+held.Name+" "+whither)})
}
