// Package caption tells a command in one short sentence, as a comic's narrator would. It reads the types of
// events and their cues, and never their sentences.
package caption

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/event"
	"knockback/rules/view"
)

// A Caption is a sentence, in runs.
type Caption []Run

// A Run is some words. A character's name has their Side.
type Run struct{ Text, Side string }

func (c Caption) String() string {
	var sentence strings.Builder
	for _, run := range c {
		sentence.WriteString(run.Text)
	}
	return sentence.String()
}

// Victory names the winners.
func Victory(side string) Caption { return Caption{{Text: "Victory for "}, {side, side}, {Text: "!"}} }

// unremarked are the events that make no caption by themselves.
var unremarked = []string{
	event.Phase, event.Ended, event.Turn, event.Clock, event.Spent, event.Recovered, event.GM, event.Levels,
	event.Collateral, event.Rerolled, event.Won, event.Breath, event.Ruling,
}

// Of tells what the players heard of a command, which led to that table. It is nil if that was nothing of note.
func Of(events []event.Event, table *view.Table) Caption {
	sentence := cmp.Or(said(events), blow(events, table), boarding(events, table), remark(events), lostPhase(events))
	if sentence == "" {
		return nil
	}
	return inColours(sentence, named(events, table))
}

// said is the scene's own announcement, which comes before all else.
func said(events []event.Event) string { return first(events, event.Scene).Text }

func first(events []event.Event, kinds ...string) event.Event {
	for _, e := range events {
		if slices.Contains(kinds, e.Type) {
			return e
		}
	}
	return event.Event{}
}

// boarding tells of someone getting into a vehicle, or out of one.
func boarding(events []event.Event, table *view.Table) string {
	who, seen := table.Character(first(events, event.Boarded).Who)
	switch vehicle, inside := table.Character(who.Aboard); {
	case !seen:
		return ""
	case !inside:
		return who.Name + " gets out."
	case vehicle.Driver == who.Name:
		return who.Name + " takes the wheel of " + vehicle.Name + "!"
	}
	return who.Name + " climbs aboard " + who.Aboard + "."
}

func remark(events []event.Event) string {
	if halt := first(events, event.Halted); halt.Text != "" {
		return halt.Text
	}
	for _, e := range events {
		if !e.Minor && !slices.Contains(unremarked, e.Type) {
			return e.Text
		}
	}
	return ""
}

// lostPhase tells of the first whose phase has come to nothing. Any other phase is minor.
func lostPhase(events []event.Event) string {
	for _, e := range events {
		if e.Type == event.Phase && !e.Minor {
			return e.Text
		}
	}
	return ""
}

// named are the runs that a sentence's names may be. One who has left the table has no side, but keeps
// their whole name from being taken for another's.
func named(events []event.Event, table *view.Table) (names []Run) {
	for _, c := range table.Characters {
		names = append(names, Run{c.Name, c.Side})
	}
	for _, e := range events {
		names = append(names, Run{Text: e.Who})
	}
	return names
}

// inColours picks out the names in a sentence.
func inColours(sentence string, names []Run) (runs Caption) {
	for sentence != "" {
		at, who := len(sentence), Run{}
		for _, name := range names {
			i := wordIn(sentence, name.Text)
			if i >= 0 && (i < at || i == at && len(name.Text) > len(who.Text)) {
				at, who = i, name
			}
		}
		if at > 0 {
			runs = append(runs, Run{Text: sentence[:at]})
		}
		if who.Text != "" {
			runs = append(runs, who)
		}
		sentence = sentence[at+len(who.Text):]
	}
	return runs
}

// wordIn finds a name that is not part of a longer word, or gives −1.
func wordIn(sentence, name string) int {
	for from := 0; name != ""; {
		i := strings.Index(sentence[from:], name)
		if i < 0 {
			break
		}
		start, end := from+i, from+i+len(name)
		opens := start == 0 || sentence[start-1] == ' '
		closes := end == len(sentence) || strings.IndexAny(sentence[end:], " ,.:;!?'’") == 0
		if opens && closes {
			return start
		}
		from = end
	}
	return -1
}
