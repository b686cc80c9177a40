// Package referee is the one part of a Sitting that has the whole battle. It gives the commands,
// and tells the other parts only what their viewer may know.
package referee

import (
	"slices"
	"strings"
	"sync"

	"knockback/game/internal/sight"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/view"
)

// A Referee stands between a game and one viewer.
type Referee struct {
	history History
	// tableView says that the viewer is the players. chosenSides are the GM's, if the GM has said.
	tableView   bool
	chosenSides []string
	realDice    []string
	// watched says that the players have a screen of their own, and lesson that nothing happens unless it is told to.
	watched, lesson bool
	// passed counts the phases of the unseen that have gone by since the last command.
	passed int
	// swaps are the changes of rolls, for undo and redo.
	swaps []swap
	scout *sight.Scout

	// The rest is as of the last Look.
	viewer, asPlayers rules.Viewer
	playersSight      *sight.Sight
	steps             []rules.Step
	whole             *rules.Battle
	wholeTable        *view.Table
	seen              *sight.Sight
	cutIn             func() (command.Command, bool)
	story             story
	win               win
	fallen            *fallen
}

// New makes a referee whose viewer is the GM. Call Look before anything else.
func New(history History) *Referee { return &Referee{history: history} }

// Look catches up with the game, and gives what the viewer sees of it. Moved says that it is another moment.
func (r *Referee) Look() (seen *sight.Sight, moved bool) {
	r.steps = r.history.Steps()
	moved = r.whole != r.latest().Battle
	r.whole = r.latest().Battle
	r.wholeTable, r.cutIn = r.whole.Table(), sync.OnceValues(r.whole.CutIn)
	gmSides := r.whole.GMSides(r.chosenSides...)
	r.viewer, r.asPlayers = rules.GM(gmSides...), rules.Players(gmSides...)
	if r.tableView {
		r.viewer = r.asPlayers
	}
	r.story, r.playersSight, r.fallen = story{}, nil, nil
	r.seen = r.sightOf(r.viewer)
	r.seen.AwaitsGM, r.seen.Planning = r.unseenActor() != "", r.planning
	r.matchEmblems()
	return r.seen, moved
}

// Engage has a scout make the searches of every sight.
func (r *Referee) Engage(scout *sight.Scout) {
	r.scout, r.seen.Scout, r.playersSight = scout, scout, nil
}

func (r *Referee) sightOf(viewer rules.Viewer) *sight.Sight {
	seen := r.bareSightOf(viewer)
	seen.Scout = r.scout
	return seen
}

func (r *Referee) bareSightOf(viewer rules.Viewer) *sight.Sight {
	seen := r.whole.SeenBy(viewer)
	if moment := r.momentOfWin(); moment != nil {
		return sight.AtWin(seen, *moment.SeenBy(viewer).Table())
	}
	if seen == r.whole {
		return sight.Of(seen, r.wholeTable)
	}
	return sight.Of(seen, seen.Table())
}

func (r *Referee) latest() rules.Step { return r.steps[len(r.steps)-1] }

// SetTableView makes the viewer the players, or the GM, from the next Look on.
func (r *Referee) SetTableView(on bool) { r.tableView = on }

// TableView reports whether the viewer is the players.
func (r *Referee) TableView() bool { return r.tableView }

// SetGMSides chooses the GM's sides from the next Look on, and reports whether that is a change.
func (r *Referee) SetGMSides(sides []string) (changed bool) {
	changed = !slices.Equal(sides, r.chosenSides)
	r.chosenSides = slices.Clone(sides)
	return changed
}

// GMSides lists those of the GM's sides that the viewer knows of.
func (r *Referee) GMSides() []string {
	return among(r.seen.Table.Sides, r.whole.GMSides(r.chosenSides...))
}

// among finds a battle's sides in a list that may come from another.
func among(sides, names []string) []string {
	return slices.DeleteFunc(slices.Clone(sides), func(side string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, side) })
	})
}

// SetRealDice names the sides that roll their own dice, and reports whether that is a change.
func (r *Referee) SetRealDice(sides []string) (changed bool) {
	sides = among(r.seen.Table.Sides, sides)
	changed = !slices.Equal(sides, r.realDice)
	r.realDice = sides
	return changed
}

// RealDice lists the sides that roll their own dice.
func (r *Referee) RealDice() []string { return r.realDice }

// Undone is who gave the command that would be redone, if the viewer sees them. Rewound says that there is one.
func (r *Referee) Undone() (who string, rewound bool) {
	line := r.history.Line()
	if len(line) <= len(r.steps) {
		return "", false
	}
	return r.seen.Character(line[len(r.steps)].Who).Name, true
}

// Taken reports whether anyone has a name, so that a newcomer cannot.
func (r *Referee) Taken(name string) bool {
	_, taken := r.wholeTable.Character(name)
	return taken
}

// SetBots is the command that hands characters to the program, or back to the players.
func SetBots(bot bool, names ...string) command.Command {
	player := "person"
	if bot {
		player = "bot"
	}
	order := command.New(command.GMPlayer, "", command.Word(player))
	for _, name := range names {
		order = order.At(command.Name(name))
	}
	return order
}
