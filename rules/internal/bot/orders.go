package bot

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// leash is how far a guard goes from their ward.
const leash = 3

// inPlight reports whether what an order waits for has come about.
func (b *turn) inPlight(plight table.Plight) bool {
	switch plight {
	case table.Hurt:
		return b.tactics.Health(b.c) <= 0.5
	case table.BadlyHurt:
		return b.tactics.Health(b.c) <= 0.25
	case table.Alone:
		friend := func(c *table.Counter) bool { return c != b.c && c.Side == b.c.Side && !c.Vehicle }
		return slices.ContainsFunc(b.Counters, friend) &&
			!slices.ContainsFunc(b.Counters, func(c *table.Counter) bool { return friend(c) && c.InFight() })
	}
	return false
}

// withdraw lets go of anything held, and then leaves the fight.
func (b *turn) withdraw(verb command.Verb, reason string) (command.Command, bool) {
	if b.c.Is(table.Grabbing) || b.c.Holds > 0 || b.Load(b.c) != nil {
		return b.ifLegal(b.c.Does(command.Drop), "lets go")
	}
	return b.ifLegal(b.c.Does(verb), reason)
}

func (b *turn) giveUp() (command.Command, bool) {
	if !b.inPlight(b.c.Ordered().GiveUpWhen) || b.Nearest(b.c) == nil {
		return command.Command{}, false
	}
	return b.withdraw("surrender", "has had enough")
}

// flee makes for the edge of the map that is near, and not toward the enemy.
func (b *turn) flee() (command.Command, bool) {
	if !b.inPlight(b.c.Ordered().FleeWhen) || b.Nearest(b.c) == nil {
		return command.Command{}, false
	}
	if b.AtEdge(b.c.Footprint()) {
		return b.withdraw("flee", "makes off")
	}
	g, at, enemy := b.Board.Grid, b.body.At, b.Nearest(b.c).At
	edges := []grid.Cell{{Column: at.Column}, {Row: at.Row}, {Column: at.Column, Row: g.Rows - 1}, {Column: g.Columns - 1, Row: at.Row}}
	risk := func(edge grid.Cell) int { return 3*g.Distance(at, edge) - 2*g.Distance(enemy, edge) }
	edge := slices.MinFunc(edges, func(x, y grid.Cell) int { return risk(x) - risk(y) })
	return b.headFor(errand{
		aim: b.Board.Surface(board.Place{Cell: edge, Altitude: b.body.Altitude}), hurry: true, binding: true, reason: "runs for it",
		arrived: func(p board.Place) bool { return b.AtEdge(b.c.FootprintAt(p)) && b.Free(p, b.body) },
	})
}

func (b *turn) named(name string) *table.Counter {
	if name == "" {
		return nil
	}
	return b.Named(name)
}

// quarry is the enemy whom the character is to go for, while they are in the fight; or nil.
func (b *turn) quarry() *table.Counter {
	if c := b.named(b.c.Ordered().GoFor); c != nil && b.hostile(c) && !c.Is(table.Unconscious|table.Wrecked) {
		return c
	}
	return nil
}

// ward is whom the character is to guard, or nil.
func (b *turn) ward() *table.Counter {
	if c := b.named(b.c.Ordered().Guard); c != nil && c != b.c && !c.Is(table.Dead|table.Fled) {
		return c
	}
	return nil
}

// takePost keeps the character where their orders want them, and gives the errand to get there.
func (b *turn) takePost() (e errand, posted bool) {
	zone, ward := b.c.Ordered().GetTo, b.ward()
	switch {
	case len(zone) > 0:
		b.post = func(p board.Place) bool { return b.Board.In(b.body.FootprintAt(p), zone) }
		return b.into(zone, "makes for their post"), true
	case ward != nil:
		b.post = func(p board.Place) bool {
			return b.Board.Apart(b.body.FootprintAt(p), ward.Footprint()) <= leash && !b.Board.Walled(p, ward.Place())
		}
		return b.beside(ward.Footprint(), "keeps close to "+ward.Name), true
	}
	return e, false
}

// obey takes a hostage, or goes to a post.
func (b *turn) obey() (command.Command, bool) {
	if b.c.Orders == nil {
		return command.Command{}, false
	}
	if advice, due := b.takeHostage(); due {
		return advice, true
	}
	if e, posted := b.takePost(); posted && !b.post(b.body.Place()) {
		advice, moving := b.headFor(e)
		if !moving && b.c.Path.Cost == 0 {
			// Someone who cannot get to their post fights as they can.
			b.post = nil
		}
		return advice, moving
	}
	return command.Command{}, false
}

func (b *turn) takeHostage() (command.Command, bool) {
	hostage := b.named(b.c.Orders.GoFor)
	if hostage == nil || hostage.Side != table.Bystanders || hostage == b.c || hostage.Vehicle || hostage.Rides > 0 ||
		hostage.Is(table.Unconscious) || b.c.Holds > 0 || b.Load(b.c) != nil || !b.tactics.Lifts(b.c, hostage) {
		return command.Command{}, false
	}
	if slices.ContainsFunc(b.Goals, func(goal table.Goal) bool {
		return goal.Side == b.c.Side && goal.Kind == table.Rescue && slices.Contains(goal.Who, hostage.Name)
	}) {
		// They are to be carried off, which needs no grab.
		return command.Command{}, false
	}
	if !b.Touching(b.c, hostage) {
		return b.headFor(b.toGet(hostage, "goes for "))
	}
	return b.ifLegal(b.tactics.Seize(b.c, hostage), "takes "+hostage.Name+" hostage")
}

// stay keeps the character from moving to fight.
func (b *turn) stay() {
	here := b.body.Place()
	b.post = func(p board.Place) bool { return p == here }
}
