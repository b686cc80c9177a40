package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"knockback/rules/event"
)

func TestTheLogNamesAFloorThatHasAName(t *testing.T) {
	battle := loft(t, "hero5", "hex", "at=H3@5 flight=60")
	for _, move := range [][2]string{
		{"H4@4", "flies to H4 and altitude 4″"},
		{"H5@4", "to H5 (4″ up):"},
		{"H4@2", "flies down to H4 (on the loft),"},
		{"H5@2", "to H5 (on the loft):"},
		{"D6@0", "flies down to D6 (on the ground),"},
		{"D7@2", "flies up to D7 (on the loft),"},
	} {
		step := stepOf(t, battle, "move Kite "+move[0]+" anyway=yes")
		moved := step.Events[slices.IndexFunc(step.Events, func(e event.Event) bool { return e.Type == event.Moved })]
		if !strings.Contains(moved.Text, move[1]) {
			t.Errorf("%s: %q lacks %q", move[0], moved.Text, move[1])
		}
		battle = step.Battle
	}
}

// wordsOf is the sentences of events, with their rules and the names on their bars.
func wordsOf(events []event.Event) string {
	var all []string
	for _, e := range events {
		all = append(all, e.Text, e.Rule)
		for _, roll := range e.Rolls {
			if roll.Bar != nil {
				all = append(all, fmt.Sprint(roll.Bar.Bands))
			}
		}
	}
	return strings.Join(all, "\n")
}
