package advice

import (
	"strings"
	"testing"

	"knockback/game"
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

// A mulling sitting has a bot that thinks until it is told that it has done.
type mulling struct {
	*game.Sitting
	done bool
}

func (m *mulling) Advice() (game.Advice, bool) {
	if m.done {
		return game.Advice{Who: "Ram", Reason: "Ram waits.", Bot: true}, true
	}
	return game.Advice{Who: "Ram", Reason: "Ram is thinking…", Bot: true, Thinking: true}, true
}

func TestABotThatThinksCanBePausedAndThenShowsItsChoice(t *testing.T) {
	s := &mulling{Sitting: paneltest.Alley(t)}
	u := paneltest.Show(t, New(s, &paneltest.Window{}), s.Sitting, 980, 120)
	u.Sees("Ram is thinking…", "Pause")
	s.done = true
	u.Sees("Ram waits.")
}
