package caption

import (
	"slices"
	"testing"

	"knockback/rules/event"
	"knockback/rules/view"
)

var street = &view.Table{
	Map:        &view.Map{Sections: []view.Section{{Wall: "the wall before the ambush", Material: "brick"}}},
	Characters: []view.Character{{Name: "Ann", Side: "heroes"}, {Name: "Bob", Side: "villains"}},
}

func cued(kind, who string, motion event.Motion, sections ...int) event.Event {
	return event.Event{Type: kind, Who: who, Cues: []event.Cue{{Motion: motion, Who: who, Sections: sections}}}
}

func TestACommandIsToldInOneSentence(t *testing.T) {
	shot, hurt := cued(event.Attack, "Ann", event.Shoot), cued(event.Damage, "Bob", event.Hurt)
	flies, bursts := cued(event.Landed, "Bob", event.Tumble), cued(event.Impact, "Bob", event.Burst, 0)
	for _, test := range []struct {
		want   string
		events []event.Event
	}{
		{"Ann blasts Bob!", []event.Event{shot, hurt}},
		{"Ann misses Bob.", []event.Event{shot, cued(event.Attack, "Bob", event.Say)}},
		{"Ann blasts Bob off their feet!", []event.Event{shot, hurt, flies}},
		{"Ann blasts Bob clean through the brick wall!", []event.Event{shot, hurt, flies, bursts}},
		{"Ann blasts Bob clean through the brick wall!", []event.Event{shot, hurt, bursts, flies}},
		{"Bob is drained.", []event.Event{shot, {Type: event.Affected, Text: "Bob is drained."}}},
		{"Ann hits.", []event.Event{
			{Type: event.Attack, Who: "Ann", Text: "Ann hits."}, {Type: event.Phase}, {Type: event.Condition, Text: "Bob wakes."},
		}},
		{"Ann is aided.", []event.Event{{Type: event.Ruling, Text: "Only by night"}, {Type: event.Affected, Text: "Ann is aided."}}},
		{"Bob is hurt!", []event.Event{hurt}},
		{"", []event.Event{{Type: event.Phase, Text: "Bob acts.", Minor: true}}},
	} {
		if got := Of(test.events, street).String(); got != test.want {
			t.Errorf("got %q, not %q", got, test.want)
		}
	}
}

func TestOnlyWholeNamesTakeTheirSidesColour(t *testing.T) {
	got := Of([]event.Event{{Type: event.Scene, Text: "Annie calls Bob’s bluff."}}, street)
	if want := (Caption{{Text: "Annie calls "}, {"Bob", "villains"}, {Text: "’s bluff."}}); !slices.Equal(got, want) {
		t.Errorf("got %q", []Run(got))
	}
}

func TestSomeoneWhoHasGoneIsNotTakenForANamesake(t *testing.T) {
	got := Of([]event.Event{{Type: event.Scene, Who: "Bob 2", Text: "Bob 2 is lost from sight."}}, street)
	if want := (Caption{{Text: "Bob 2"}, {Text: " is lost from sight."}}); !slices.Equal(got, want) {
		t.Errorf("got %q", []Run(got))
	}
}

func TestALostPhaseIsToldIfNothingElseIs(t *testing.T) {
	acts := event.Event{Type: event.Phase, Who: "Ann", Text: "Ann acts.", Minor: true}
	lost := event.Event{Type: event.Phase, Who: "Bob", Text: "Bob recovers from being Stunned."}
	if got := Of([]event.Event{lost, acts}, street).String(); got != lost.Text || Of([]event.Event{acts}, street) != nil {
		t.Errorf("got %q", got)
	}
}
