package save

import (
	"strings"
	"testing"

	"knockback/game/internal/testbed"
	"knockback/game/internal/timeline"
	"knockback/rules"
	"knockback/rules/event"
)

func TestWholeRecordsThatMakeNoSenseAreRefused(t *testing.T) {
	history, err := New(testbed.Scenario(t), testbed.Steps(t)[0]).History()
	testbed.Must(t, err)
	_, err = File{Records: history}.Restore()
	testbed.Must(t, err)

	noSuchSection := event.Fact{Of: "section", Index: 99, Value: []byte("{}")}
	stray, _ := Encode(Step, savedStep{Parent: 7})
	misfit, _ := Encode(Step, savedStep{Step: rules.Step{Facts: []event.Fact{noSuchSection}}})
	nowhere, _ := Encode(Mark, timeline.Mark{Tip: 9})
	for name, records := range map[string][]Record{
		"nothing":     nil,
		"no steps":    history[:1],
		"no scenario": history[1:],
		"stray":       append(history, stray),
		"misfit":      append(history, misfit),
		"nowhere":     append(history, nowhere),
	} {
		_, err := File{Records: records}.Restore()
		if err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestANameNeverChangesItsPicture(t *testing.T) {
	pictures := Pictures{}
	for _, c := range [][2]string{{"one", "mat.png"}, {"two", "mat-2.png"}, {"one", "mat.png"}} {
		if name := pictures.Add("mat.png", []byte(c[0])); name != c[1] || string(pictures[name]) != c[0] {
			t.Errorf("%q is called %s, want %s", c[0], name, c[1])
		}
	}
}
