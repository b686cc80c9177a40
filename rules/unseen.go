package rules

import (
	"errors"
	"slices"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/view"
)

// giveBefore carries out a command in front of the players, who see the battle as seen.
func giveBefore(whole, seen *Battle, given command.Command, roller dice.Roller) (Step, error) {
	given = atTheCellMeant(whole, seen, given)
	given.StopAtUnseen = given.StopAtUnseen || moves(given)
	planned, halted := given, false
	// A bot plans by what its own side knows.
	if mover := seen.table.Named(given.Who); moves(given) && mover != nil && !mover.IsBot() {
		preview := seen.Try(given)
		noWayKnown := whole.table.Fog != nil && preview.Code == view.Blocked
		if preview.Route != nil && preview.Refusal != "" || noWayKnown {
			// Someone unseen might have cut it short enough, or the fog hide a way, and then trying it would be a free search.
			return Step{}, &Refusal{Code: string(preview.Code), Message: preview.Refusal}
		}
		given, halted = asFarAsItGoes(whole, given, preview.Route)
	}
	roller.Watched = true
	step, err := whole.give(given, roller)
	if err == nil && halted {
		step.Events = withHalt(step.Events, step.Who)
	}
	refusal, refused := errors.AsType[*Refusal](err)
	if !refused || refusal.Code == string(view.BadRoll) {
		return step, err
	}
	if preview := seen.Try(planned); preview.Refusal != "" {
		return Step{}, &Refusal{Code: string(preview.Code), Message: preview.Refusal}
	}
	return Step{}, &Refusal{Code: refusal.Code, Message: "That cannot be done, for a reason that only the GM knows."}
}

// atTheCellMeant keeps a cell from being taken for someone of that name whom the players do not see.
func atTheCellMeant(whole, seen *Battle, given command.Command) command.Command {
	cell, err := grid.ParseCell(given.Target())
	if err == nil && seen.Aim(cell) != whole.Aim(cell) {
		given.Args = slices.Clone(given.Args)
		given.Args[len(given.Args)-1] = whole.Aim(cell)
	}
	return given
}

func moves(given command.Command) bool {
	defence, _ := given.Verb.Defence()
	runsUp := slices.ContainsFunc(given.Keys, func(key command.Key) bool { return key.Name == "runup" })
	return given.Verb == command.Move || defence == command.Dive || runsUp
}

// asFarAsItGoes holds a move to the route that the players were shown, and cuts it short at whatever fog or
// invisibility kept from them. Left alone, it would find its way round what nobody has seen.
func asFarAsItGoes(whole *Battle, move command.Command, shown *view.Route) (_ command.Command, halted bool) {
	t := whole.table
	if move.Verb != command.Move || shown == nil || len(shown.Cells) < 2 || t.Fog == nil && len(t.OutOfSight) == 0 {
		return move, false
	}
	way := placesOf(shown)
	goes := func(move command.Command, way []grid.Place) bool {
		preview := whole.Try(move)
		return preview.Refusal == "" && preview.Route != nil &&
			(shown.Direct || slices.Equal(placesOf(preview.Route), way))
	}
	if goes(move, way) {
		return move, false
	}
	if shown.Direct {
		way = straight(t.Board, way[0], way[len(way)-1])
	}
	short := move
	short.Keys = slices.DeleteFunc(slices.Clone(move.Keys), func(key command.Key) bool {
		return key.Name == "path" || key.Name == "detour"
	})
	for last := len(way) - 1; last > 0; last-- {
		short.Args = nil
		for i := 1; i <= last; i++ {
			switch {
			case shown.Direct && i < last:
			case t.Board.Storeyed() && (shown.Direct || way[i].Altitude != way[i-1].Altitude || i == last):
				short = short.At(command.Place(way[i]))
			default:
				short = short.At(command.Cells(way[i].Cell))
			}
		}
		if goes(short, way[:last+1]) {
			return short, last < len(way)-1
		}
	}
	return short, false // Its very first step is refused.
}

func placesOf(route *view.Route) []grid.Place {
	places := make([]grid.Place, len(route.Cells))
	for i, cell := range route.Cells {
		places[i].Cell = cell
		if i < len(route.Altitudes) {
			places[i].Altitude = route.Altitudes[i]
		}
	}
	return places
}

// straight lists where a leap or a teleport might end short: on what lies under its line.
func straight(b *board.Board, from, to grid.Place) []grid.Place {
	way := []grid.Place{from}
	for _, cell := range b.CellsBetween(from.Cell, to.Cell) {
		way = append(way, grid.Place(b.Surface(board.Place{Cell: cell, Altitude: max(from.Altitude, to.Altitude)})))
	}
	return append(way, to)
}

// withHalt tells, after the move, that it was cut short.
func withHalt(events []event.Event, who string) []event.Event {
	halt := event.Event{
		Type: event.Halted, Who: who, Text: who + " stops short.",
		Rule:   "A move that runs into someone or something unseen ends on the last free cell before it.",
		Cues:   []event.Cue{{Motion: event.Say, Who: who, Label: "Stopped"}},
		Public: &event.Public{To: event.Onlookers, About: []string{who}, Rule: true},
	}
	moved := slices.IndexFunc(events, func(e event.Event) bool { return e.Type == event.Moved })
	return slices.Insert(slices.Clip(events), moved+1, halt)
}
