package game

import (
	"regexp"
	"slices"
	"strings"

	"knockback/rules"
	"knockback/rules/event"
)

// Position counts the commands up to now.
func (g *Game) Position() int { return g.contents.Timeline.Position() }

// Afresh is the command of a step that begins the battle anew, as after building its scene.
const Afresh = "# the battle starts afresh"

// Opening is the position at which the present battle began. What lies before it set the scene.
func (g *Game) Opening() int {
	steps := g.Steps()
	for i := len(steps) - 1; i > 0; i-- {
		if steps[i].Command == Afresh {
			return i
		}
	}
	return 0
}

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
		all = append(all, Abandoned{branch.Shared, branch.End.Position - branch.Shared, branch.First, func() {
			_ = g.contents.Timeline.Go(branch.End) // Steps are never taken away.
			g.autosave.Keep()
		}})
	}
	return all
}

// typedRoll finds real dice in a command, and quoted names so as to pass over them.
var typedRoll = regexp.MustCompile(`"[^"]*"|(?i)\s+(hit|block|acrobatics|roll|damage|impact|multiplier|knockback|burn|scatter|check|rounds|agility|initiative)=[^\s"]+`)

// lastRoll finds the latest command that rolled dice, or gives 0.
func (g *Game) lastRoll() int {
	for i, step := range slices.Backward(g.Steps()) {
		if step.Command == Afresh {
			break
		}
		rolled := slices.ContainsFunc(step.Events, func(e event.Event) bool { return len(e.Rolls) > 0 })
		if rolled && !strings.HasPrefix(step.Command, "#") {
			return i
		}
	}
	return 0
}

// LastRoll is the command that Again would go back to. It is empty if none has rolled dice.
func (g *Game) LastRoll() string { return g.Steps()[g.lastRoll()].Command }

// Again goes back to before the latest command that rolled dice, and draws new
// dice. It gives that command, less any typed rolls, to be given again.
func (g *Game) Again() (line string, err error) {
	n := g.lastRoll()
	if n == 0 {
		return "", &rules.Refusal{Code: "cannot", Message: "No dice have been rolled yet."}
	}
	steps := g.Steps()
	line = typedRoll.ReplaceAllStringFunc(steps[n].Command, func(found string) string {
		if found[0] == '"' {
			return found
		}
		return ""
	})
	if strings.HasPrefix(steps[n-1].Command, "gm seed ") {
		n-- // One new seed is enough, however often it is tried.
	}
	g.Seek(n - 1)
	_, err = g.Do("gm seed")
	return line, err
}
