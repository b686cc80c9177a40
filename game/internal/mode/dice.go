package mode

import (
	"cmp"
	"slices"
	"strings"

	"knockback/game/internal/notice"
	"knockback/game/internal/sight"
	"knockback/rules"
	"knockback/rules/command"
	"knockback/rules/event"
)

// A Throw is a command that waits for real dice. Nothing has happened yet.
type Throw struct {
	// Title says what the dice are for.
	Title string
	// Told is what has come of the rolls so far, as the log would have it. Those from News on came of the last.
	Told []event.Event
	News int
	// Changing says that it is for a command that has been given, one of whose rolls is being changed.
	Changing bool
	// Made are the rolls so far.
	Made []Roll
	// Asking is the roll that is owed, or nil if the command needs no more.
	Asking *Roll
	// Defender may still defend against it, for as long as no roll is Made.
	Defender string
	// Fault says why what was typed cannot be right.
	Fault string
	// Selected says that Asking has been gone back to, and will be typed over.
	Selected bool

	wait Wait
	// place is that of the roll being asked for, among all the command's.
	place int
}

// A Roll is one field of a Throw. If its Value is left empty, the program rolls it.
type Roll struct {
	rules.Owed
	Value string
	// Fell is how the program rolled it, if the viewer may know.
	Fell string
}

// A Wait is what a Throw is for.
type Wait struct {
	Plan Plan
	// Answer tells of a bot's abort that the dice are thrown against, if there is one.
	Answer string
	// Changing is the first roll as it fell, if it is being changed.
	Changing string
	// Tell tells the command with those rolls, as far as the next that is owed.
	Tell func([]command.Roll) (rules.Rehearsal, error)
	// Finish carries it out.
	Finish func([]command.Roll)
}

// Dice is the mode in which the players type the dice that they have rolled.
type Dice struct {
	notices *notice.Board
	throw   *Throw
}

// Ask begins a throw with the first roll that is owed.
func (s *Stack) Ask(wait Wait) {
	told, err := wait.Tell(nil)
	if err != nil {
		s.Refusals.Refuse(wait.Plan, err)
		return
	}
	preview := wait.Plan.Preview
	title := preview.Title
	if a, ok := s.seat.Action(preview.Who, wait.Plan.action); ok && title == "" {
		title = preview.Who + " · " + a.Label
	}
	if wait.Answer != "" {
		title = wait.Answer + " " + title
	}
	t := &Throw{Title: title, Changing: wait.Changing != "", Defender: s.answerer(wait.Plan), wait: wait}
	t.follow(told)
	if t.Changing && t.Asking != nil {
		t.Asking.Value, t.Selected = wait.Changing, true
	}
	s.Dice.throw = t
}

// follow announces the story so far, and asks for the roll that it waits on.
func (t *Throw) follow(told rules.Rehearsal) {
	events := slices.DeleteFunc(slices.Clone(told.Events), func(e event.Event) bool { return e.Minor })
	// The log holds at the moment of a win. What follows it is told only if it needs dice.
	if won := slices.IndexFunc(events, func(e event.Event) bool { return e.Type == event.Won }); won >= 0 && told.Owed == nil {
		events = events[:won+1]
	}
	t.Told, t.News, t.Asking = events, min(len(t.Told), len(events)), nil
	if told.Owed != nil {
		t.Asking, t.place = &Roll{Owed: *told.Owed}, len(told.Rolls)-1
	}
}

// Throw is the command that waits for dice, or nil.
func (m *Dice) Throw() *Throw { return m.throw }

// Plan stays on the command that the dice are for.
func (m *Dice) Plan(sight.Spot) (Plan, bool) {
	if m.throw == nil {
		return Plan{}, false
	}
	return m.throw.wait.Plan, true
}

// Hint is left to the dice strip, which has a prompt for each roll.
func (m *Dice) Hint() string { return "" }

// Cancel calls the command off.
func (m *Dice) Cancel() bool {
	throwing := m.throw != nil
	m.throw = nil
	return throwing
}

const (
	// longestRoll is room for the faces of the most dice that can be rolled.
	longestRoll = 400
	separators  = ",/"
)

// Type adds digits, commas and slashes to the roll that is owed. A space counts as a comma.
func (m *Dice) Type(keys string) {
	if m.throw == nil || m.throw.Asking == nil {
		return
	}
	roll := m.throw.Asking
	for _, key := range strings.ReplaceAll(keys, " ", ",") {
		digit := key >= '0' && key <= '9'
		if !digit && !strings.ContainsRune(separators, key) || len(roll.Value) >= longestRoll {
			continue
		}
		m.notices.Changed()
		if digit && (m.throw.Fault != "" || m.throw.Selected) {
			roll.Value = "" // A bad roll is typed over, too.
		}
		m.throw.Fault, m.throw.Selected = "", false
		if digit || roll.Value != "" && roll.Value == strings.TrimRight(roll.Value, separators) {
			roll.Value += string(key)
		}
	}
}

// Erase takes off the last thing typed, or goes back from an empty roll to the one before.
func (m *Dice) Erase() {
	switch t := m.throw; {
	case t == nil:
	case t.Selected:
		m.notices.Changed()
		t.Asking.Value, t.Selected = "", false
	case t.Asking != nil && t.Asking.Value != "":
		m.notices.Changed()
		t.Asking.Value = t.Asking.Value[:len(t.Asking.Value)-1]
		t.Fault = ""
	default:
		m.BackTo(len(t.Made) - 1)
		t.Selected = false // Erasing goes on a figure at a time.
	}
}

// BackTo reopens one of the rolls made, and forgets those after it, which hang on it.
func (m *Dice) BackTo(index int) {
	t := m.throw
	if t == nil || index < 0 || index >= len(t.Made) {
		return
	}
	m.notices.Changed()
	roll := t.Made[index]
	t.Made, t.Fault, roll.Fell = t.Made[:index], "", ""
	if told, err := t.wait.Tell(typed(t.Made)); err == nil {
		t.follow(told)
	}
	t.Asking = &roll
	t.Selected = roll.Value != ""
}

// Next takes the roll as typed and asks for the next.
func (m *Dice) Next() {
	t := m.throw
	if t == nil || t.Asking == nil {
		return
	}
	m.notices.Changed()
	t.Selected = false
	roll := *t.Asking
	roll.Value = strings.TrimRight(roll.Value, separators)
	made := append(slices.Clone(t.Made), roll)
	told, err := t.wait.Tell(typed(made))
	if err != nil {
		// The strip has asked for the roll in words, so its name in a command would only puzzle.
		t.Fault = strings.TrimPrefix(err.Error(), roll.Name+"=")
		return
	}
	if roll.Value == "" && t.place < len(told.Rolls) && told.Rolls[t.place].Heard {
		made[len(made)-1].Fell = told.Rolls[t.place].Value
	}
	t.Made, t.Fault = made, ""
	t.follow(told)
}

// Finish takes the roll as typed and carries the command out.
func (m *Dice) Finish() {
	m.Next()
	t := m.throw
	if t == nil || t.Fault != "" {
		return
	}
	m.throw = nil
	t.wait.Finish(typed(t.Made))
}

func typed(made []Roll) (rolls []command.Roll) {
	for _, roll := range made {
		// Typed rolls are used in order, so those of sides without real dice must be passed over.
		for range roll.After {
			rolls = append(rolls, command.Roll{Name: roll.Name, Value: command.Auto})
		}
		rolls = append(rolls, command.Roll{Name: roll.Name, Value: cmp.Or(roll.Value, command.Auto)})
	}
	return rolls
}
