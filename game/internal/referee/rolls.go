package referee

import (
	"slices"

	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/view"
)

// Rolls are those of the latest command, any of which may be changed.
type Rolls struct {
	*vantage
	referee *Referee
	fallen  *fallen
	// swaps are the changes that have been made, for undo and redo.
	swaps []swap
}

// fallen are the rolls of the latest entry's command, which is the step at that position.
type fallen struct {
	position int
	order    command.Command
	rolls    []rules.Rolled
	// offered are those that the viewer has heard of, and places where each is among them all.
	offered []rules.Rolled
	places  []int
}

// Latest lists the rolls of the latest entry that the viewer knows of, and so may change.
func (r *Rolls) Latest() []rules.Rolled {
	if r.fallen == nil {
		r.fallen = r.findRolls()
	}
	return r.fallen.offered
}

// findRolls plays the command again, since a step keeps only what its dice did.
func (r *Rolls) findRolls() *fallen {
	f := &fallen{position: r.Position()}
	if r.tableView {
		story := r.referee.Log.players()
		f.position = story.opening + story.told[len(story.told)-1].First
	}
	step := r.steps[f.position]
	f.order = step.Given()
	// Phases that passed by themselves will again. Anything else that the GM did unseen must not be lost.
	if r.lesson || f.position == 0 || r.Position()-f.position > r.passed || f.order.Verb == "" || f.order.Verb.Edits() {
		return f
	}
	before := r.steps[f.position-1].Battle
	told, err := r.viewer.Rehearse(before, f.order)
	if err != nil || len(told.Rolls) == 0 {
		return f
	}
	// A command from a save may have been played by a rule that has since been corrected.
	again, err := r.viewer.Give(before, f.order)
	if err != nil || !slices.EqualFunc(again.Events, step.Events, func(a, b event.Event) bool { return a.Text == b.Text }) {
		return f
	}
	f.rolls = told.Rolls
	for i, roll := range f.rolls {
		if roll.Heard {
			f.offered, f.places = append(f.offered, roll), append(f.places, i)
		}
	}
	return f
}

// A change is the latest command, to be given again with one roll made afresh.
type change struct {
	*fallen
	place    int
	bookmark func() (back func())
}

// A Change is an Attempt whose rolls are answers: the changed roll, and then any new ones that it leads to.
type Change struct{ Attempt *Attempt }

// Change readies the change of one of the Latest. Bookmark gives the way back to the present.
func (r *Rolls) Change(index int, bookmark func() (back func())) (Change, bool) {
	if index < 0 || index >= len(r.Latest()) {
		return Change{}, false
	}
	order := r.fallen.order
	order.Rolls = nil
	return Change{&Attempt{
		referee: r.referee, viewer: r.viewer, order: order, realDice: r.referee.rolledByPeople(order),
		change: &change{r.fallen, r.fallen.places[index], bookmark},
	}}, true
}

// Rehearse tells the command with those answers, as far as the next that is wanted.
func (c Change) Rehearse(answers []command.Roll) (rules.Rehearsal, error) {
	_, told, err := c.settle(answers, true)
	return told, err
}

// WithRolls is the attempt with those answers. Any that are still wanted roll themselves.
func (c Change) WithRolls(answers []command.Roll) *Attempt {
	rolls, _, _ := c.settle(answers, false) // Giving it meets the same error.
	for len(rolls) > 0 && rolls[len(rolls)-1].Value == command.Auto {
		rolls = rolls[:len(rolls)-1]
	}
	return c.Attempt.WithRolls(rolls)
}

// settle types the command's rolls one at a time, as each decides which comes next.
func (c Change) settle(answers []command.Roll, asking bool) (rolls []command.Roll, told rules.Rehearsal, err error) {
	was := c.Attempt.change
	for place := 0; ; place++ {
		if told, err = c.Attempt.Rehearse(rolls); err != nil || place >= len(told.Rolls) {
			return rolls, told, err
		}
		roll, value := told.Rolls[place], command.Auto
		old, rolledBefore := counterpart(told.Rolls[:place+1], was.rolls)
		switch owed := told.Owed != nil && place == len(told.Rolls)-1; {
		case roll.Typed && place == was.place:
			return rolls, told, cannot("That roll was typed beforehand. Undo, and give the command again.")
		case roll.Typed:
			continue
		case place != was.place && rolledBefore:
			if old.Typed || old.Exactly != roll.Exactly {
				value = old.Exactly
			}
		case place != was.place && !owed:
		case len(answers) > 0:
			value, answers = answers[0].Value, answers[1:]
			if place == was.place && value == old.Value {
				value = old.Exactly
			}
		case asking:
			return rolls, rules.Rehearsal{Events: told.Events[:roll.Told], Rolls: told.Rolls[:place+1], Owed: &roll.Owed}, nil
		}
		rolls = append(rolls, command.Roll{Name: roll.Name, Value: value})
	}
}

// A part is what a roll was for, by which it is known again when others have come or gone before it.
type part struct {
	who, dice, purpose string
	// after is the part of the roll to hit that it followed, and nth counts the same parts before it.
	after         string
	afterNth, nth int
}

func parts(rolls []rules.Rolled) []part {
	all, count, hit := make([]part, len(rolls)), map[part]int{}, part{}
	for i, roll := range rolls {
		p := part{who: roll.Who, dice: roll.Dice, purpose: roll.For}
		if roll.Name != hitRoll {
			p.after, p.afterNth = hit.purpose, hit.nth
		}
		count[p]++
		p.nth = count[p]
		if all[i] = p; roll.Name == hitRoll {
			hit = p
		}
	}
	return all
}

const hitRoll = "hit"

// counterpart finds among the old rolls the one that played the part of the last new one.
func counterpart(rolls, old []rules.Rolled) (rules.Rolled, bool) {
	i := slices.Index(parts(old), parts(rolls)[len(rolls)-1])
	if i < 0 {
		return rules.Rolled{}, false
	}
	return old[i], true
}

// Replaces reports whether the attempt takes the place of the latest command.
func (a *Attempt) Replaces() bool { return a.change != nil }

// Before is the table on which the command is played again, as the viewer sees it.
func (c Change) Before() *view.Table { return c.Attempt.battle().SeenBy(c.Attempt.viewer).Table() }

// A swap is two lines of play that differ by a changed roll.
type swap struct {
	was, is     *rules.Battle
	from        Mark // where they part
	undo, redo  func()
	undone      bool
	passedFirst int
}

// replace gives the command in place of the one that it changes, which stays as an abandoned line.
func (a *Attempt) replace() error {
	r := a.referee
	step, err := a.viewer.Give(a.battle(), a.order)
	if err != nil {
		return err
	}
	s := swap{was: r.whole, undo: a.change.bookmark(), passedFirst: r.passed}
	s.from = Mark{r.steps[a.change.position-1].Battle, a.change.position - 1}
	r.history.Seek(s.from.position)
	if err := r.history.Commit(step); err != nil {
		s.undo()
		return err
	}
	r.PassUnseen()
	s.is, s.redo = now(r.history).Battle, a.change.bookmark()
	r.Rolls.swaps = append(slices.DeleteFunc(r.Rolls.swaps, func(s swap) bool { return s.undone }), s)
	return nil
}

// swapBack undoes or redoes the change of a roll, if that is what is next to be undone or redone.
func (r *Rolls) swapBack(verb command.Verb) bool {
	for i := range r.swaps {
		switch s := &r.swaps[i]; {
		case verb == command.Undo && s.is == r.whole:
			s.undo()
			s.undone, r.passed = true, s.passedFirst
		case verb == command.Redo && s.was == r.whole && s.undone:
			s.redo()
			s.undone = false
		default:
			continue
		}
		return true
	}
	return false
}
