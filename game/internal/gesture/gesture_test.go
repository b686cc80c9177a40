package gesture

import (
	"testing"

	"knockback/game/internal/notice"
)

func TestAGestureEndsWithItsPhaseAndAPauseBeginsAnother(t *testing.T) {
	notices := &notice.Board{}
	g, key := New(notices), Stir{Key: OtherKey}
	g.Hear(0, key, false)
	g.HandOn()
	g.Hear(gesturePause/2, key, false)
	if !g.LeftOver() || notices.Text() == "" {
		t.Error("a second key acts in the next phase, or is ignored without a word")
	}
	g.Hear(gesturePause, Stir{}, false)
	g.Hear(0, key, false)
	if g.LeftOver() {
		t.Error("a key after a pause is ignored")
	}
}

func TestDigitsAreStrayOnlyAfterARefusedRoll(t *testing.T) {
	for _, rolling := range []bool{false, true} {
		g := New(&notice.Board{})
		g.Refused(rolling)
		if stray := g.Hear(0, Stir{Key: DigitKey}, false); stray != rolling {
			t.Errorf("about to roll: %v; stray: %v", rolling, stray)
		}
	}
}
