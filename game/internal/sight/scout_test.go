package sight

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestAScoutMakesOneSlowSearchAtATimeAndHandsItInLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		scout := &Scout{Patience: time.Second}
		var kept []string
		send := func(k kind, name string, takes time.Duration) {
			scout.send(k, func() func() {
				time.Sleep(takes)
				return func() { kept = append(kept, name) }
			})
		}
		send(forRoute, "slow", time.Minute)
		send(forRoute, "passed by", 0)
		send(forReach, "quick", 0)
		if scout.Collect() || !scout.Out() || !slices.Equal(kept, []string{"quick"}) {
			t.Errorf("while the search is out, %q are kept", kept)
		}
		time.Sleep(time.Hour)
		if !scout.Collect() || scout.Out() || !slices.Equal(kept, []string{"quick", "slow"}) {
			t.Errorf("afterwards %q are kept", kept)
		}
	})
}
