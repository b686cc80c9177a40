package referee

import (
	"iter"
	"slices"

	"knockback/game/internal/sight"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/view"
)

// Players are what the players' own screen may know, whoever the viewer is.
type Players struct {
	*vantage
	rolls *Rolls
	// watched says that they have such a screen.
	watched bool
	sight   *sight.Sight
}

// SetWatched says whether the players have a screen of their own, from the next Look on. It reports a change.
func (p *Players) SetWatched(on bool) (changed bool) {
	changed, p.watched = on != p.watched, on
	return changed
}

// Sight is the present moment as the players see it.
func (p *Players) Sight() *sight.Sight {
	if p.tableView {
		return p.seen
	}
	if p.sight == nil {
		p.sight = p.sightOf(p.asPlayers)
	}
	return p.sight
}

// matchEmblems has the GM's counters look as they do on the players' screen, where no emblem is guessed from a
// secret sheet. Then "the one with the crown" is the same one to everybody.
func (p *Players) matchEmblems() {
	if !p.watched || p.tableView {
		return
	}
	table := *p.seen.Table
	table.Characters = slices.Clone(table.Characters)
	for i, c := range table.Characters {
		if theirs, seen := p.Sight().Table.Character(c.Name); seen {
			table.Characters[i].Emblem = theirs.Emblem
		}
	}
	p.seen.Table = &table
}

// Heard yields what the players heard of each step of this battle, from the latest back.
// It stops before the step that led to a moment, if it comes to that.
func (p *Players) Heard(since *rules.Battle) iter.Seq[[]event.Event] {
	return func(yield func([]event.Event) bool) {
		for _, step := range slices.Backward(p.steps[Opening(p.steps):]) {
			if step.Battle == since || !yield(p.asPlayers.Hears([]rules.Step{step, {Battle: p.whole}})[0].Events) {
				return
			}
		}
	}
}

// Mark stands for the present moment, without showing it.
type Mark struct {
	battle   *rules.Battle
	position int
}

// Mark marks the present.
func (p *Players) Mark() Mark { return Mark{p.whole, p.Position()} }

// Retaken takes a moment at which a roll has just been changed back to where that command began, and gives the
// table as the players saw it then. Any other moment stays as it is, with no table.
func (p *Players) Retaken(mark Mark) (from Mark, seen *view.Table) {
	i := slices.IndexFunc(p.rolls.swaps, func(s swap) bool { return s.was == mark.battle && s.is == p.whole })
	if i < 0 {
		return mark, nil
	}
	from = p.rolls.swaps[i].from
	return from, from.battle.SeenBy(p.asPlayers).Table()
}

func (p *Players) ledOnFrom(mark Mark) bool {
	return mark.position < len(p.steps) && p.steps[mark.position].Battle == mark.battle
}

// PlayedOnFrom reports whether the present follows from a moment, with nothing undone and no fresh start.
func (p *Players) PlayedOnFrom(mark Mark) bool {
	return p.ledOnFrom(mark) && mark.position >= Opening(p.steps)
}

// HeardSince is what the players have heard since a moment, if play has led on from it to the present.
func (p *Players) HeardSince(mark Mark) (events []event.Event) {
	if !p.ledOnFrom(mark) {
		return nil
	}
	for heard := range p.Heard(mark.battle) {
		events = append(heard, events...)
	}
	return p.untilWin(events)
}

// blind reports whether an order is a player's, to be planned with only what their own screen shows.
func (p *Players) blind(order command.Command) bool {
	if !p.watched || p.tableView || order.Anyway {
		return false
	}
	c, seen := p.Sight().Table.Character(order.Who)
	return seen && !c.Secret && !c.Bot
}

// planning gives the sight by which the GM's window previews an order, if it is not the GM's own, and the order as
// it will be given. A route that went round someone unseen would show the players where they are.
func (p *Players) planning(order command.Command) (*sight.Sight, command.Command) {
	switch {
	case order.Verb == command.Move && p.blind(order):
		return p.Sight(), order
	case sight.RunsUp(order) && p.blind(order):
		order.StopAtUnseen = true
	}
	return nil, order
}
