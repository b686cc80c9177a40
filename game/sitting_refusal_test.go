package game_test

import (
	"strings"
	"testing"
)

func TestAMoveThatOnlyAShutDoorSpoilsSaysSo(t *testing.T) {
	const door = "The short way, through the gate at F2/F1, is shut."
	for walls, code := range map[string]string{"E1:E2,G1:G2": "blocked", "E2:E13,G1:G2": "too-far"} {
		s := sit(t)
		s.must("gm wall cells=" + walls)
		s.choose("by=running")
		s.point("F1")
		if preview := s.Plan().Preview; string(preview.Code) != code || !strings.HasSuffix(preview.Refusal, door) {
			t.Errorf("past %s: %s, %q", walls, preview.Code, preview.Refusal)
		}
	}
}
