package advice

import (
	"strings"
	"testing"

	"knockback/render/internal/panel/paneltest"
)

func TestASuggestionTakesTheWholeBarUntilItIsTaken(t *testing.T) {
	s := paneltest.Alley(t)
	u := paneltest.Show(t, New(s, &paneltest.Window{}), s, 980, 120)
	s.Suggest()
	u.Sees("SUGGESTION")
	if !u.Left.Empty() {
		t.Errorf("%v is left to the actions", u.Left)
	}
	u.Click("Do it")
	if s.Game().Position() != 1 || u.Left.H != 120 {
		t.Errorf("%d commands were given, and %v is left", s.Game().Position(), u.Left)
	}
}

func TestPausingWithNoBotsSaysHowToGetOne(t *testing.T) {
	s, w := paneltest.Alley(t), &paneltest.Window{}
	New(s, w).TogglePause()
	if s.BotsPaused() || !strings.HasPrefix(w.Said, "No bot is playing.") {
		t.Errorf("paused: %v, and it said %q", s.BotsPaused(), w.Said)
	}
}
