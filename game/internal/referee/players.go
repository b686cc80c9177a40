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

// SetWatched says whether the players have a screen of their own, from the next Look on. It reports a change.
func (r *Referee) SetWatched(on bool) (changed bool) {
	changed, r.watched = on != r.watched, on
	return changed
}

// PlayersSight is the present moment as the players see it, whoever the viewer is.
func (r *Referee) PlayersSight() *sight.Sight {
	if r.tableView {
		return r.seen
	}
	if r.playersSight == nil {
		r.playersSight = r.sightOf(r.asPlayers)
	}
	return r.playersSight
}

// matchEmblems has the GM's counters look as they do on the players' screen, where no emblem is guessed from a
// secret sheet. Then "the one with the crown" is the same one to everybody.
func (r *Referee) matchEmblems() {
	if !r.watched || r.tableView {
		return
	}
	table := *r.seen.Table
	table.Characters = slices.Clone(table.Characters)
	for i, c := range table.Characters {
		if theirs, seen := r.PlayersSight().Table.Character(c.Name); seen {
			table.Characters[i].Emblem = theirs.Emblem
		}
	}
	r.seen.Table = &table
}

// PlayersHeard yields what the players heard of each step of this battle, from the latest back.
// It stops before the step that led to a moment, if it comes to that.
func (r *Referee) PlayersHeard(since *rules.Battle) iter.Seq[[]event.Event] {
	return func(yield func([]event.Event) bool) {
		for _, step := range slices.Backward(r.steps[Opening(r.steps):]) {
			if step.Battle == since || !yield(r.asPlayers.Hears([]rules.Step{step, {Battle: r.whole}})[0].Events) {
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
func (r *Referee) Mark() Mark { return Mark{r.whole, r.Position()} }

// Retaken takes a moment at which a roll has just been changed back to where that command began, and gives the
// table as the players saw it then. Any other moment stays as it is, with no table.
func (r *Referee) Retaken(mark Mark) (from Mark, seen *view.Table) {
	i := slices.IndexFunc(r.swaps, func(s swap) bool { return s.was == mark.battle && s.is == r.whole })
	if i < 0 {
		return mark, nil
	}
	from = r.swaps[i].from
	return from, from.battle.SeenBy(r.asPlayers).Table()
}

// HeardSince is what the players have heard since a moment, if play has led on from it to the present.
func (r *Referee) HeardSince(mark Mark) (events []event.Event) {
	if mark.position >= len(r.steps) || r.steps[mark.position].Battle != mark.battle {
		return nil
	}
	for heard := range r.PlayersHeard(mark.battle) {
		events = append(heard, events...)
	}
	return r.untilWin(events)
}

// blind reports whether an order is a player's, to be planned with only what their own screen shows.
func (r *Referee) blind(order command.Command) bool {
	if !r.watched || r.tableView || order.Anyway {
		return false
	}
	c, seen := r.PlayersSight().Table.Character(order.Who)
	return seen && !c.Secret && !c.Bot
}

// planning gives the sight by which the GM's window previews an order, if it is not the GM's own, and the order as
// it will be given. A route that went round someone unseen would show the players where they are.
func (r *Referee) planning(order command.Command) (*sight.Sight, command.Command) {
	switch {
	case order.Verb == command.Move && r.blind(order):
		return r.PlayersSight(), order
	case sight.RunsUp(order) && r.blind(order):
		order.StopAtUnseen = true
	}
	return nil, order
}
