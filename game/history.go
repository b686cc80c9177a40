package game

import (
	"knockback/game/internal/journal"
	"knockback/game/internal/referee"
	"knockback/game/internal/timeline"
	"knockback/rules"
)

// Position counts the commands up to now.
func (g *Game) Position() int { return g.contents.Timeline.Position() }

// Afresh is the command of a step that begins the battle anew, as after building its scene.
const Afresh = "# the battle starts afresh"

// Opening is the position at which the present battle began. What lies before it set the scene.
func (g *Game) Opening() int { return referee.Opening(g.Steps()) }

// Branched reports whether any line of play has been abandoned.
func (g *Game) Branched() bool { return g.contents.Timeline.Count() > g.Length()+1 }

// Line is Steps with the undone commands too. It is shared: do not change it.
func (g *Game) Line() []rules.Step { return g.contents.Timeline.Line() }

// An Abandoned is a line of play that was left by acting from an earlier point.
type Abandoned struct {
	// Shared counts the commands that it has in common with the present line, and Own those after.
	Shared, Own int
	// First is where it differs.
	First rules.Step
	// Resume goes to its end. The present line is then the abandoned one.
	Resume func()
}

// Abandoned lists the other lines of play, the latest first.
func (g *Game) Abandoned() []Abandoned {
	var all []Abandoned
	for _, branch := range g.contents.Timeline.Branches() {
		all = append(all, Abandoned{branch.Shared, branch.End.Position - branch.Shared, branch.First, g.wayTo(branch.End)})
	}
	return all
}

// bookmark gives the way back to the present, from any line of play.
func (g *Game) bookmark() (back func()) { return g.wayTo(g.contents.Timeline.Mark()) }

func (g *Game) wayTo(mark timeline.Mark) func() {
	return func() {
		_ = g.contents.Timeline.Go(mark) // Steps are never taken away.
		g.autosave.Keep()
	}
}

// LastRoll is the command that Again would go back to. It is empty if none has rolled dice.
func (g *Game) LastRoll() string { return g.Steps()[referee.LastRoll(g.Steps())].Command }

// Again goes back to before the latest command that rolled dice, and draws new
// dice. It gives that command, less any typed rolls, to be given again.
func (g *Game) Again() (line string, err error) {
	order, err := referee.Again(g)
	return order.String(), err
}

// Log writes each command up to now with what came of it, and if why is set, its dice, arithmetic and rules.
func (g *Game) Log(why bool) string { return journal.Text(g.Steps(), g.Seed(), why) }
