package tool

import (
	"testing"

	"knockback/game/internal/node"
)

func TestATimerThatBreaksAFloorIsAboutCells(t *testing.T) {
	for line, want := range map[string]bool{"gm floor break J5:L7@6": true, "gm reveal Ballast": false} {
		if got := namesCells(node.TableOf().With("timer", node.TableOf("do", line))); got != want {
			t.Errorf("%q: got %v", line, got)
		}
	}
}
