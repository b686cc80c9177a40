package referee

import (
	"math/rand/v2"
	"slices"

	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/view"
)

// A History is a game's line of play.
type History interface {
	// Steps is the opening and each command up to now, and Line has the undone ones too.
	Steps() []rules.Step
	Line() []rules.Step
	Seek(n int)
	Commit(rules.Step) error
}

func now(h History) rules.Step {
	steps := h.Steps()
	return steps[len(steps)-1]
}

// FreshSeed draws a seed that is short enough to read out and type again.
func FreshSeed() int { return 1 + rand.IntN(1_000_000) }

// Do carries out a line for the GM. An error is a *rules.Refusal or a *rules.Owed, and nothing has changed.
func Do(h History, line string, realDice ...string) (rules.Step, error) {
	order, err := now(h).Battle.Parse(line)
	if err != nil {
		return rules.Step{}, err
	}
	return give(h, rules.Viewer{}, order, line, realDice)
}

// Give is Do for a typed command.
func Give(h History, order command.Command) (rules.Step, error) {
	return give(h, rules.Viewer{}, order, "", nil)
}

// give carries out a command in front of a viewer. The history has it as it was typed, if it was.
func give(h History, v rules.Viewer, order command.Command, typed string, realDice []string) (rules.Step, error) {
	switch {
	case order.Verb == "" || order.Verb.Edits():
		return rules.Step{Battle: now(h).Battle}, nil
	case order.Verb == command.Undo:
		return undo(h)
	case order.Verb == command.Redo:
		return redo(h)
	case order.Verb == command.GMSeed && len(order.Args) == 0:
		order, typed = order.At(command.Number(FreshSeed())), ""
	}
	step, err := v.Give(now(h).Battle, order, realDice...)
	if err != nil {
		return rules.Step{}, err
	}
	if typed != "" {
		step.Command = typed
	}
	if err := h.Commit(step); err != nil {
		return rules.Step{}, err
	}
	return now(h), nil
}

func undo(h History) (rules.Step, error) {
	position := len(h.Steps()) - 1
	if position == 0 {
		return rules.Step{}, cannot("There is nothing to undo.")
	}
	h.Seek(position - 1)
	return rules.Step{Command: string(command.Undo), Battle: now(h).Battle}, nil
}

func redo(h History) (rules.Step, error) {
	next := len(h.Steps())
	if next == len(h.Line()) {
		return rules.Step{}, cannot("There is nothing to redo.")
	}
	h.Seek(next)
	return now(h), nil
}

func cannot(message string) error { return &rules.Refusal{Code: string(view.Cannot), Message: message} }

// Opening is the step at which the present battle began. What lies before it set the scene.
func Opening(steps []rules.Step) int {
	for i, step := range slices.Backward(steps) {
		if step.Afresh() {
			return i
		}
	}
	return 0
}

// LastRoll finds the present battle's latest command that rolled dice, or gives 0.
func LastRoll(steps []rules.Step) int {
	rolls := func(e event.Event) bool { return len(e.Rolls) > 0 }
	for i, opening := len(steps)-1, Opening(steps); i > opening; i-- {
		if !slices.ContainsFunc(steps[i].Events, rolls) {
			continue
		}
		if verb := steps[i].Given().Verb; verb != "" && !verb.Edits() {
			return i
		}
	}
	return 0
}

// Again goes back to before the LastRoll, and draws new dice. It gives that command, less any typed rolls.
func Again(h History) (command.Command, error) {
	steps := h.Steps()
	n := LastRoll(steps)
	if n == 0 {
		return command.Command{}, cannot("No dice have been rolled yet.")
	}
	order := steps[n].Given()
	order.Rolls = nil
	if steps[n-1].Given().Verb == command.GMSeed {
		n-- // One new seed is enough, however often it is tried.
	}
	h.Seek(n - 1)
	_, err := Give(h, command.New(command.GMSeed, ""))
	return order, err
}
