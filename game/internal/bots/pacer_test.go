package bots

import (
	"testing"
	"time"

	"knockback/game/internal/bar"
	"knockback/game/internal/mode"
	"knockback/game/internal/notice"
	"knockback/game/internal/referee"
	"knockback/game/internal/seat"
	"knockback/game/internal/testbed"
)

// inYard gives a pacer for the table view, and a count of the commands that it has asked to give.
func inYard(t *testing.T, lines ...string) (*Pacer, *int) {
	r, s, notices := referee.New(testbed.Played(t, lines...)), &seat.Seat{}, &notice.Board{}
	r.SetTableView(true)
	seen, _ := r.Look()
	s.Follow(seen, "")
	given := new(int)
	give := func(mode.Plan, *referee.Attempt) bool {
		*given++
		return true
	}
	return New(r, s, mode.NewStack(s, bar.New(s), notices, nil), notices, give), given
}

func TestABotInSightWaitsToBeSeenAndGivesNoReason(t *testing.T) {
	p, given := inYard(t, "gm player bot Ace")
	if advice, _ := p.Advice(); advice.Reason != "Ace acts." || advice.Plan.Command != "" {
		t.Errorf("the advice is %+v", advice)
	}
	if !p.Pass(glance/2) || *given != 0 {
		t.Error("it did not wait")
	}
	if !p.Pass(abortPause) || *given != 1 {
		t.Error("it did not act")
	}
}

func TestABotOutOfSightActsAtOnceUnlessAToolIsInUse(t *testing.T) {
	p, given := inYard(t, "gm player bot Ace", "gm hide Ace")
	p.modes.Use(mode.Ruler)
	if p.Pass(time.Minute) || *given != 0 {
		t.Error("it did not wait for the ruler")
	}
	p.modes.Cancel()
	if _, advised := p.Advice(); advised || !p.Pass(0) || *given != 1 {
		t.Errorf("advised: %v; %d commands", advised, *given)
	}
}
