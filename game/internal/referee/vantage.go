package referee

import (
	"slices"

	"knockback/game/internal/sight"
	"knockback/rules"
	"knockback/rules/event"
	"knockback/rules/view"
)

// A vantage is what the referee's parts share: who is looking, and the game as of the last Look.
type vantage struct {
	history History
	// tableView says that the viewer is the players, and lesson that nothing happens unless it is told to.
	tableView, lesson bool
	// passed counts the phases of the unseen that have gone by since the last command.
	passed int
	// playedOn is the battle, just won, that the players have played on from. Until then a win is kept on show.
	playedOn *rules.Battle
	scout    *sight.Scout

	viewer, asPlayers rules.Viewer
	steps             []rules.Step
	whole             *rules.Battle
	wholeTable        *view.Table
	seen              *sight.Sight
}

func (v *vantage) latest() rules.Step { return v.steps[len(v.steps)-1] }

// Position counts the commands up to now, known to the viewer or not. It is not for showing.
func (v *vantage) Position() int { return len(v.steps) - 1 }

// unseen reports whether there is someone of that name whom the viewer does not see.
func (v *vantage) unseen(name string) bool {
	_, there := v.wholeTable.Character(name)
	return v.tableView && there && !v.seen.Shows(name)
}

// unseenActor is whose phase it is, if the viewer sees nobody whose it is.
func (v *vantage) unseenActor() string {
	if v.seen.Won {
		return ""
	}
	return unseenActor(v.wholeTable, v.seen.Table).Name
}

func unseenActor(whole, seen *view.Table) view.Character {
	shown := func(name string) bool {
		_, is := seen.Character(name)
		return is
	}
	clock := whole.Clock
	if clock.FreePlay || len(clock.Now) == 0 || slices.ContainsFunc(clock.Now, shown) {
		return view.Character{}
	}
	actor, _ := whole.Character(clock.Now[0])
	return actor
}

func (v *vantage) sightOf(viewer rules.Viewer) *sight.Sight {
	seen := v.bareSightOf(viewer)
	seen.Scout = v.scout
	return seen
}

func (v *vantage) bareSightOf(viewer rules.Viewer) *sight.Sight {
	seen := v.whole.SeenBy(viewer)
	if moment := v.momentOfWin(); moment != nil {
		return sight.AtWin(seen, *moment.SeenBy(viewer).Table())
	}
	if seen == v.whole {
		return sight.Of(seen, v.wholeTable)
	}
	return sight.Of(seen, seen.Table())
}

// momentOfWin is the moment of a win that the latest command brought, or nil.
func (v *vantage) momentOfWin() *rules.Battle {
	winner := v.wholeTable.Winner
	if winner == "" {
		v.playedOn = nil
		return nil
	}
	if v.playedOn == v.whole || v.lesson {
		return nil
	}
	if len(v.steps) == 1 {
		return v.whole
	}
	before := v.steps[len(v.steps)-2].Battle
	if before.Table().Winner == winner {
		return nil
	}
	return before.AtWin(v.latest())
}

// untilWin leaves out what follows a win that is on show.
func (v *vantage) untilWin(events []event.Event) []event.Event {
	won := slices.IndexFunc(events, func(e event.Event) bool { return e.Type == event.Won })
	if !v.seen.Won || won < 0 {
		return events
	}
	return events[:won+1]
}
