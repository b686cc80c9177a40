package referee

import (
	"slices"

	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/view"
)

// awaited is unseenActor for the latest step, which may be ahead of the last Look.
func (r *Referee) awaited() (actor view.Character, seen *view.Table) {
	battle := now(r.history).Battle
	seen = battle.SeenBy(rules.Players(battle.GMSides(r.chosenSides...)...)).Table()
	return unseenActor(battle.Table(), seen), seen
}

// mostPassed bounds the phases that pass at once, in case nobody in sight ever gets one.
const mostPassed = 200

// PassUnseen lets the phases of the GM's unseen characters go by in the table view, where a wait would give them
// away. They hold if they can, so that the GM may still spring them. Call Look afterwards.
func (r *Referee) PassUnseen() {
	r.passed = 0
	if !r.tableView || r.lesson || len(r.history.Line()) > len(r.history.Steps()) {
		return
	}
	for r.passed < mostPassed && !r.showsWin() {
		actor, seen := r.awaited()
		awake := func(c view.Character) bool { return !c.Out() }
		if actor.Name == "" || actor.Bot || !slices.ContainsFunc(seen.Characters, awake) || !r.pass(actor.Name) {
			return
		}
		r.passed++
	}
}

func (r *Referee) showsWin() bool {
	step := now(r.history)
	won := func(e event.Event) bool { return e.Type == event.Won }
	return r.playedOn != step.Battle && slices.ContainsFunc(step.Events, won)
}

func (r *Referee) pass(who string) bool {
	return slices.ContainsFunc([]command.Verb{command.Hold, command.End}, func(verb command.Verb) bool {
		_, err := give(r.history, r.viewer, command.New(verb, who), "", nil)
		return err == nil
	})
}

// stepOverUnseen goes on undoing or redoing until it is the phase of someone in sight.
func (r *Referee) stepOverUnseen(verb command.Verb) {
	for r.tableView && !r.lesson {
		if actor, _ := r.awaited(); actor.Name == "" {
			return
		}
		if _, err := give(r.history, r.viewer, command.New(verb, ""), "", nil); err != nil {
			return
		}
		if verb == command.Redo {
			r.passed++
		}
	}
}

// EndUnseen ends the phase of someone whom the viewer does not see.
func (r *Referee) EndUnseen() *Attempt {
	return r.Attempt(command.New(command.End, r.unseenActor()), "")
}
