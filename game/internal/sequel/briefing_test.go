package sequel

import (
	"strings"
	"testing"

	"knockback/game/internal/node"
)

func TestTheBriefingNamesThoseWhoTakeOthersPlaces(t *testing.T) {
	const briefing = "Al and Al 2 meet Alan. Al’s van waits."
	for _, c := range []struct {
		successors map[string]string
		want, note string
	}{
		{map[string]string{"Al": "Éa", "Al 2": "Al"}, "Éa and Al meet Alan. Éa’s van waits.", "now has"},
		{map[string]string{"Al": "Vex", "Al 2": ""}, briefing, "still tells"},
		{map[string]string{"Ala": "Vex", "Kit": ""}, briefing, ""},
	} {
		written, note := retold(node.TableOf("briefing", briefing), c.successors)
		if got := node.Text(written, "briefing"); got != c.want || !strings.Contains(note, c.note) || (note == "") != (c.note == "") {
			t.Errorf("%v gives %q, with the note %q", c.successors, got, note)
		}
	}
}
