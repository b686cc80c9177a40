package bot

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/bot/aim"
	"knockback/rules/internal/bot/way"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/space"
)

// leash is how far a guard goes from their ward.
const leash = 3

// inPlight reports whether what an order waits for has come about.
func (b *turn) inPlight(plight table.Plight) bool {
	switch plight {
	case table.Hurt:
		return b.Tactics.Health(b.Who) <= 0.5
	case table.BadlyHurt:
		return b.Tactics.Health(b.Who) <= 0.25
	case table.Alone:
		friend := func(c *table.Counter) bool { return c != b.Who && c.Side == b.Who.Side && !c.Vehicle }
		return slices.ContainsFunc(b.Counters, friend) &&
			!slices.ContainsFunc(b.Counters, func(c *table.Counter) bool { return friend(c) && c.InFight() })
	}
	return false
}

// withdraw lets go of anything held, and then leaves the fight.
func (b *turn) withdraw(verb command.Verb, reason string) (command.Command, bool) {
	if b.Who.Is(table.Grabbing) || b.Who.Holds > 0 || b.Load(b.Who) != nil {
		return b.IfLegal(b.Who.Does(command.Drop), "lets go")
	}
	return b.IfLegal(b.Who.Does(verb), reason)
}

func (b *turn) giveUp() (command.Command, bool) {
	if !b.inPlight(b.Who.Ordered().GiveUpWhen) || b.Nearest(b.Who) == nil {
		return command.Command{}, false
	}
	return b.withdraw("surrender", "has had enough")
}

// flee makes for the edge of the map that is near, and not toward the enemy.
func (b *turn) flee() (command.Command, bool) {
	if !b.inPlight(b.Who.Ordered().FleeWhen) || b.Nearest(b.Who) == nil {
		return command.Command{}, false
	}
	if b.Board.AtEdge(b.Who.Footprint()) {
		return b.withdraw("flee", "makes off")
	}
	g, at, enemy := b.Board.Grid, b.Body.At, b.Nearest(b.Who).At
	edges := []grid.Cell{{Column: at.Column}, {Row: at.Row}, {Column: at.Column, Row: g.Rows - 1}, {Column: g.Columns - 1, Row: at.Row}}
	risk := func(edge grid.Cell) int { return 3*g.Distance(at, edge) - 2*g.Distance(enemy, edge) }
	edge := slices.MinFunc(edges, func(x, y grid.Cell) int { return risk(x) - risk(y) })
	return b.HeadFor(way.Errand{
		Aim: b.Board.Surface(board.Place{Cell: edge, Altitude: b.Body.Altitude}), Hurry: true, Binding: true, Reason: "runs for it",
		Arrived: func(p board.Place) bool {
			return b.Board.AtEdge(b.Who.FootprintAt(p)) && space.Free(b.Table, p, b.Body)
		},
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
	if c := b.named(b.Who.Ordered().GoFor); c != nil && aim.Hostile(b.Table, b.Who, c) && !c.Is(table.Unconscious|table.Wrecked) {
		return c
	}
	return nil
}

// ward is whom the character is to guard, or nil.
func (b *turn) ward() *table.Counter {
	if c := b.named(b.Who.Ordered().Guard); c != nil && c != b.Who && !c.Is(table.Dead|table.Fled) {
		return c
	}
	return nil
}

// takePost keeps the character where their orders want them, and gives the errand to get there.
func (b *turn) takePost() (e way.Errand, posted bool) {
	zone, ward := b.Who.Ordered().GetTo, b.ward()
	switch {
	case len(zone) > 0:
		b.Post = func(p board.Place) bool { return b.Board.In(b.Body.FootprintAt(p), zone) }
		return b.Into(zone, "makes for their post"), true
	case ward != nil:
		b.Post = func(p board.Place) bool {
			return b.Board.Apart(b.Body.FootprintAt(p), ward.Footprint()) <= leash && !b.Board.Walled(p, ward.Place())
		}
		return b.NextTo(ward.Footprint(), "keeps close to "+ward.Name), true
	}
	return e, false
}

// obey takes a hostage, or goes to a post.
func (b *turn) obey() (command.Command, bool) {
	if b.Who.Orders == nil {
		return command.Command{}, false
	}
	if advice, due := b.takeHostage(); due {
		return advice, true
	}
	if e, posted := b.takePost(); posted && !b.Post(b.Body.Place()) {
		advice, moving := b.HeadFor(e)
		if !moving && b.Who.Path.Cost == 0 {
			// Someone who cannot get to their post fights as they can.
			b.Post = nil
		}
		return advice, moving
	}
	return command.Command{}, false
}

func (b *turn) takeHostage() (command.Command, bool) {
	hostage := b.named(b.Who.Orders.GoFor)
	if hostage == nil || hostage.Side != table.Bystanders || hostage == b.Who || hostage.Vehicle || hostage.Rides > 0 ||
		hostage.Is(table.Unconscious) || b.Who.Holds > 0 || b.Load(b.Who) != nil || !b.Tactics.Lifts(b.Who, hostage) {
		return command.Command{}, false
	}
	if slices.ContainsFunc(b.Goals, func(goal table.Goal) bool {
		return goal.Side == b.Who.Side && goal.Kind == table.Rescue && slices.Contains(goal.Who, hostage.Name)
	}) {
		// They are to be carried off, which needs no grab.
		return command.Command{}, false
	}
	if !b.Touching(b.Who, hostage) {
		return b.HeadFor(b.ToGet(hostage, "goes for "))
	}
	return b.IfLegal(b.Tactics.Seize(b.Who, hostage), "takes "+hostage.Name+" hostage")
}
