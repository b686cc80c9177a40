package bots

import (
	"testing"
	"time"

	"knockback/game/internal/referee"
	"knockback/rules/command"
)

// slowed has the answer about a topic wait until the function that it gives is called.
func slowed(p *Pacer, about topic, answer command.Command) (finish func()) {
	p.ThinkAside()
	gate := make(chan struct{})
	w := p.mind.mull(about, func() (referee.Choice, bool) {
		<-gate
		return referee.Chosen(answer), true
	})
	return func() {
		close(gate)
		<-w.done
	}
}

var aceEnds = command.New(command.End, "Ace")

func TestASlowBotIsShownThinkingAndGivesNothingMeanwhile(t *testing.T) {
	p, given := inYard(t, "gm player bot Ace")
	finish := slowed(p, topic{"Ace", true}, aceEnds)
	if advice, _ := p.Advice(); !advice.Thinking || !p.Pass(time.Minute) || !p.Take() || *given != 0 {
		t.Fatalf("%d commands, with the advice %+v", *given, advice)
	}
	finish()
	revision := p.notices.Revision()
	if p.Pass(glance / 2); *given != 0 || p.notices.Revision() == revision {
		t.Error("its choice was not shown first")
	}
	if p.Pass(glance); *given != 1 {
		t.Error("it did not act")
	}
}

func TestAnAnswerThatComesTooLateIsDropped(t *testing.T) {
	for name, interrupt := range map[string]func(*Pacer){
		"a pause":        func(p *Pacer) { p.Pause(true) },
		"another moment": (*Pacer).Follow,
	} {
		p, _ := inYard(t, "gm player bot Ace")
		stale := aceEnds
		stale.Reason = "stale"
		finish := slowed(p, topic{"Ace", true}, stale)
		p.Advice()
		interrupt(p)
		finish()
		if advice, _ := p.Advice(); advice.Reason == stale.Reason {
			t.Errorf("it outlived %s", name)
		}
	}
}

func TestASuggestionCanBeCalledOffWhileItIsThoughtOf(t *testing.T) {
	p, _ := inYard(t)
	finish := slowed(p, topic{who: "Ace"}, aceEnds)
	if p.Suggest(); !p.Pass(0) || !p.Cancel() {
		t.Fatal("nothing was being thought of")
	}
	finish()
	if advice, advised := p.Advice(); advised {
		t.Errorf("it came back as %+v", advice)
	}
}

func TestASlowBotOutOfSightIsNotShownThinking(t *testing.T) {
	p, given := inYard(t, "gm player bot Ace", "gm hide Ace")
	finish := slowed(p, topic{bot: true}, aceEnds)
	if _, advised := p.Advice(); advised || !p.Pass(0) || *given != 0 {
		t.Fatalf("advised: %v; %d commands", advised, *given)
	}
	finish()
	if p.Pass(0); *given != 1 {
		t.Error("it did not act")
	}
}
