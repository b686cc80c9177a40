package referee

import (
	"errors"
	"slices"

	"knockback/game/internal/sight"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/view"
)

// An Attempt is a command on its way to being given. It does not say which, as that may be a secret.
type Attempt struct {
	referee *Referee
	// viewer is whom it is given in front of.
	viewer rules.Viewer
	order  command.Command
	// typed is the line as the GM typed it, if they did.
	typed    string
	realDice []string
	// abort is a bot's answer to it, which is not in the history until the command is given.
	abort *rules.Step
	// change is set if it takes the place of the latest command.
	change *change
}

// Attempt readies a command. Typed is the line that it was read from, if any.
func (r *Referee) Attempt(order command.Command, typed string) *Attempt {
	a := &Attempt{referee: r, viewer: r.viewer}
	var planner *sight.Sight
	planner, a.order = r.Players.planning(order)
	if planner != nil {
		a.viewer = r.asPlayers
	}
	if !r.tableView && !r.Players.blind(order) { // For the players the command may gain a key.
		a.typed = typed
	}
	a.realDice = r.rolledByPeople(a.order)
	answer, declared, aborts := r.whole.Answer(a.order)
	// To the players, the name of someone unseen can only be a cell's.
	if !aborts || r.wholeTable.Winner != "" || r.unseen(answer.Who) && !r.unseen(order.Who) {
		return a
	}
	if step, err := r.viewer.Give(r.whole, answer); err == nil {
		a.abort = &step
		if declared.Target() != a.order.Target() {
			a.order, a.typed = declared, ""
		}
	}
	return a
}

// rolledByPeople leaves out of the sides with real dice those for which a bot would be rolling.
func (r *Referee) rolledByPeople(order command.Command) []string {
	actor, _ := r.wholeTable.Character(order.Who)
	target := r.seen.Character(order.Target())
	return slices.DeleteFunc(slices.Clone(r.realDice), func(side string) bool {
		return r.seen.BotSide(side) || side == actor.Side && actor.Bot ||
			side == target.Side && target.Bot && side != actor.Side
	})
}

// WithoutRealDice has the program roll whatever is not typed.
func (a *Attempt) WithoutRealDice() { a.realDice = nil }

// RolledBy reports whether a side rolls its own dice for it.
func (a *Attempt) RolledBy(side string) bool { return slices.Contains(a.realDice, side) }

// battle is the one that the command will be given in.
func (a *Attempt) battle() *rules.Battle {
	if a.abort != nil {
		return a.abort.Battle
	}
	if a.change != nil {
		return a.referee.steps[a.change.position-1].Battle
	}
	return a.referee.whole
}

// Shown is what the viewer sees of the command while its dice are thrown: its preview, and any abort against it.
func (a *Attempt) Shown() (preview view.Preview, answer string) {
	r := a.referee
	if !r.unseen(a.order.Who) {
		preview = a.battle().SeenBy(r.viewer).Try(a.order)
	}
	if a.abort == nil {
		return preview, ""
	}
	if events := r.viewer.Hears([]rules.Step{*a.abort})[0].Events; len(events) > 0 {
		answer = events[0].Text
	}
	return preview, answer
}

// Rehearse tells the command with those rolls typed, as far as the next that is owed.
func (a *Attempt) Rehearse(rolls []command.Roll) (rules.Rehearsal, error) {
	return a.viewer.Rehearse(a.battle(), a.order.WithRolls(rolls...), a.realDice...)
}

// Give carries the command out. While dice are owed, or are mistyped, nothing changes, so that
// calling off an attack leaves a bot as it was. A bot's abort that gets the attack refused does stand.
func (a *Attempt) Give() error {
	r := a.referee
	if a.change != nil {
		return a.replace()
	}
	if r.Rolls.swapBack(a.order.Verb) {
		return nil
	}
	if a.abort != nil {
		if err := a.commitAbort(); err != nil {
			return err
		}
	}
	if _, err := give(r.history, a.viewer, a.order, a.typed, a.realDice); err != nil {
		return err
	}
	r.passed = 0
	switch verb := a.order.Verb; {
	case verb == command.Undo, verb == command.Redo:
		r.stepOverUnseen(verb)
	case !verb.GM(): // A phase that the GM hands to someone unseen is meant to be played.
		r.PassUnseen()
	}
	return nil
}

func (a *Attempt) commitAbort() error {
	_, err := a.viewer.Give(a.battle(), a.order, a.realDice...)
	refusal, refused := errors.AsType[*rules.Refusal](err)
	if err != nil && (!refused || refusal.Code == string(view.BadRoll)) {
		return err
	}
	if refused {
		// Nobody aborts against what could not have been done anyway.
		_, unanswered := a.viewer.Give(a.referee.whole, a.order, a.realDice...)
		if _, refusedAnyway := errors.AsType[*rules.Refusal](unanswered); refusedAnyway {
			return unanswered
		}
	}
	return a.referee.history.Commit(*a.abort)
}

// WithRolls is the attempt with its dice typed. Any that are still owed roll themselves.
func (a *Attempt) WithRolls(rolls []command.Roll) *Attempt {
	return &Attempt{referee: a.referee, viewer: a.viewer, order: a.order.WithRolls(rolls...), abort: a.abort, change: a.change}
}
