// Package referee is the one part of a Sitting that has the whole battle. It gives the commands,
// and tells the other parts only what their viewer may know.
package referee

import (
	"slices"
	"strings"
	"sync"

	"knockback/game/internal/sight"
	"knockback/rules"
)

// A Referee stands between a game and one viewer.
type Referee struct {
	*vantage
	Log     *Log
	Players *Players
	Bots    *Bots
	Rolls   *Rolls

	// chosenSides are the GM's, if the GM has said.
	chosenSides []string
	realDice    []string
}

// New makes a referee whose viewer is the GM. Call Look before anything else.
func New(history History) *Referee {
	v := &vantage{history: history}
	r := &Referee{vantage: v, Log: &Log{vantage: v}}
	r.Bots = &Bots{vantage: v, attempt: r.Attempt}
	r.Rolls = &Rolls{vantage: v, referee: r}
	r.Players = &Players{vantage: v, rolls: r.Rolls}
	return r
}

// Look catches up with the game, and gives what the viewer sees of it. Moved says that it is another moment.
func (r *Referee) Look() (seen *sight.Sight, moved bool) {
	r.steps = r.history.Steps()
	moved = r.whole != r.latest().Battle
	r.whole = r.latest().Battle
	r.wholeTable, r.Bots.cutIn = r.whole.Table(), sync.OnceValues(r.whole.CutIn)
	gmSides := r.whole.GMSides(r.chosenSides...)
	r.viewer, r.asPlayers = rules.GM(gmSides...), rules.Players(gmSides...)
	if r.tableView {
		r.viewer = r.asPlayers
	}
	r.Log.story, r.Players.sight, r.Rolls.fallen = story{}, nil, nil
	r.seen = r.sightOf(r.viewer)
	r.seen.AwaitsGM, r.seen.Planning = r.unseenActor() != "", r.Players.planning
	r.Players.matchEmblems()
	return r.seen, moved
}

// Engage has a scout make the searches of every sight.
func (r *Referee) Engage(scout *sight.Scout) {
	r.scout, r.seen.Scout, r.Players.sight = scout, scout, nil
}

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

// Secret reports whether a character's figures are kept from the viewer. They are for any name that is not in sight,
// so that the answer tells nothing of the hidden.
func (r *Referee) Secret(name string) bool {
	return r.tableView && (r.seen.Character(name).Secret || !r.seen.Shows(name) && name != "")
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

// Teach is for a lesson, which plays straight on from a win, and in which no phase passes by itself.
func (r *Referee) Teach() { r.lesson = true }

// PlayOn leaves the moment of the win, from the next Look on.
func (r *Referee) PlayOn() { r.playedOn = r.whole }

// Behind reports whether the game has moved on since the last Look.
func (r *Referee) Behind() bool { return now(r.history).Battle != r.whole }
