package game

import (
	"errors"
	"slices"
	"strings"

	"knockback/rules"
)

// A Throw is a command that waits for real dice. Nothing has happened yet.
type Throw struct {
	// Title says what the dice are for.
	Title string
	// Made are the rolls so far.
	Made []Roll
	// Asking is the roll that is owed, or nil if the command needs no more.
	Asking *Roll
	// Fault says why what was typed cannot be right.
	Fault string

	plan Plan
	// battle is the one that the command will be given in.
	battle *rules.Battle
}

// A Roll is one field of a Throw. If its Value is left empty, the program rolls it.
type Roll struct {
	rules.Owed
	Value string
}

// longestRoll is room for the faces of the most dice that can be rolled.
const longestRoll = 400

// SetRealDice names the sides that roll their own dice.
func (s *Sitting) SetRealDice(sides []string) {
	sides = s.sidesAmong(sides)
	if !slices.Equal(sides, s.realDice) {
		s.revision++
		s.realDice = sides
	}
}

// sidesAmong finds this battle's sides in a list that may come from another.
func (s *Sitting) sidesAmong(names []string) []string {
	return slices.DeleteFunc(slices.Clone(s.table.Sides), func(side string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, side) })
	})
}

// RealDice lists the sides that roll their own dice.
func (s *Sitting) RealDice() []string { return s.realDice }

// Throw is the command that waits for dice, or nil.
func (s *Sitting) Throw() *Throw { return s.throw }

func (s *Sitting) beginThrow(plan Plan, owed *rules.Owed) {
	plan.Command = withoutComment(plan.Command)
	plan.Preview = s.preview(plan.Command)
	s.throw = &Throw{Title: plan.Preview.Title, plan: plan, battle: s.battle}
	if a, ok := s.action(plan.Preview.Who, plan.action); ok && s.throw.Title == "" {
		s.throw.Title = s.veil.words(plan.Preview.Who + " · " + a.Label)
	}
	if plan.guard != nil {
		s.throw.answerWith(plan.guard.step, s.veil)
	}
	s.ask(owed)
}

// answerWith has the dice thrown against a bot's abort, and says so.
func (t *Throw) answerWith(abort rules.Step, v *veil) {
	t.battle = abort.Battle
	t.plan.Preview = v.preview(t.battle.Preview(t.plan.Command), t.battle.Table())
	if events := v.step(abort).Events; len(events) > 0 {
		t.Title = events[0].Text + " " + t.Title
	}
}

func (s *Sitting) ask(owed *rules.Owed) {
	s.throw.Asking = &Roll{Owed: *owed}
	s.throw.Asking.Prompt = s.veil.prompt(owed.Prompt)
}

// TypeRoll adds digits, commas and slashes to the roll that is owed. A space counts as a comma.
func (s *Sitting) TypeRoll(keys string) {
	if s.throw == nil || s.throw.Asking == nil {
		return
	}
	roll := s.throw.Asking
	for _, key := range strings.ReplaceAll(keys, " ", ",") {
		digit := key >= '0' && key <= '9'
		if !digit && key != ',' && key != '/' || len(roll.Value) >= longestRoll {
			continue
		}
		if s.revision++; digit && s.throw.Fault != "" {
			roll.Value = "" // a bad roll is typed over
		}
		if s.throw.Fault = ""; digit || roll.Value != "" && roll.Value == strings.TrimRight(roll.Value, ",/") {
			roll.Value += string(key)
		}
	}
}

// EraseRoll takes off the last thing typed, or goes back from an empty roll to the one before.
func (s *Sitting) EraseRoll() {
	t := s.throw
	switch {
	case t == nil:
	case t.Asking != nil && t.Asking.Value != "":
		s.revision++
		t.Asking.Value, t.Fault = t.Asking.Value[:len(t.Asking.Value)-1], ""
	default:
		s.BackToRoll(len(t.Made) - 1)
	}
}

// BackToRoll reopens one of the rolls made, and forgets those after it, which hang on it.
func (s *Sitting) BackToRoll(index int) {
	if t := s.throw; t != nil && index >= 0 && index < len(t.Made) {
		s.revision++
		roll := t.Made[index]
		t.Made, t.Asking, t.Fault = t.Made[:index], &roll, ""
	}
}

// NextRoll takes the roll as typed and asks for the next. It never finishes the
// command, so that the rest of a habitual "11, Tab, 30/9" cannot land elsewhere after a miss.
func (s *Sitting) NextRoll() {
	t := s.throw
	if t == nil || t.Asking == nil {
		return
	}
	s.revision++
	roll := *t.Asking
	roll.Value = strings.TrimRight(roll.Value, ",/")
	made := append(slices.Clone(t.Made), roll)
	_, err := t.battle.Do(withRolls(t.plan.Command, made), s.peopleAmong(s.realDice, t.plan)...)
	owed, owing := errors.AsType[*rules.Owed](err)
	if err != nil && !owing {
		t.Fault = strings.TrimPrefix(err.Error(), roll.Name+"=")
		return
	}
	if t.Made, t.Asking, t.Fault = made, nil, ""; owing {
		s.ask(owed)
	}
}

// FinishThrow takes the roll as typed and carries the command out. Any rolls still owed roll themselves.
func (s *Sitting) FinishThrow() {
	if s.NextRoll(); s.throw == nil || s.throw.Fault != "" {
		return
	}
	plan := s.throw.plan
	plan.Command = withRolls(plan.Command, s.throw.Made)
	s.throw = nil
	if s.do(plan) && s.gesture.outlived {
		s.gesture.stray = strayRolls{expected: true, surplus: true}
	}
}

func withRolls(command string, rolls []Roll) string {
	for _, roll := range rolls {
		// Typed rolls are used in order, so those of sides without real dice must be passed over.
		command += strings.Repeat(" "+roll.Name+"=auto", roll.After)
		if roll.Value == "" {
			roll.Value = "auto"
		}
		command += " " + roll.Name + "=" + roll.Value
	}
	return command
}

func withoutComment(line string) string {
	quoted := false
	for i, letter := range line {
		switch {
		case strings.ContainsRune(`"“”`, letter) && !strings.HasSuffix(line[:i], `\`):
			quoted = !quoted
		case letter == '#' && !quoted && strings.HasSuffix(line[:i], " "):
			return strings.TrimSpace(line[:i])
		}
	}
	return line
}
