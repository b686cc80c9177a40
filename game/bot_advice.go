package game

import (
	"strings"

	"knockback/rules"
	"knockback/rules/view"
)

// Advice is a command that a bot is about to give, or that it suggests to a person.
type Advice struct {
	Plan Plan
	// Who would act, and why.
	Who, Reason string
	// Bot says that it will be given unasked.
	Bot bool
}

// Advice is what is to be shown of a bot's thinking, if anything. Bots wait
// while the players look at someone, hold a tool or roll dice.
func (s *Sitting) Advice() (Advice, bool) {
	b := &s.bots
	if s.throw != nil || s.tool.Tool != NoTool || s.hand.lifted != "" || s.selected != s.actor {
		return Advice{}, false
	}
	who, due := s.dueBot()
	if b.advice != nil && (b.advice.Bot != due || b.advice.Who != who && who != "") {
		b.advice = nil
	}
	if b.advice == nil && due {
		b.advice = s.think(who, true)
	}
	if b.advice == nil {
		return Advice{}, false
	}
	advice := *b.advice
	advice.Plan.Preview = s.preview(advice.Plan.Command)
	if _, seen := s.table.Character(advice.Who); advice.Who != "" && !seen {
		advice.Who, advice.Reason, advice.Plan.Preview, advice.Plan.Target = "", "Someone unseen acts.", view.Preview{}, Spot{}
	} else if s.veil != nil && advice.Who != "" { // A reason may give figures away.
		advice.Reason = advice.Who + " acts."
	}
	return advice, true
}

func (s *Sitting) think(who string, bot bool) *Advice {
	if start := s.bots.table.Clock.Start; start != nil {
		return &Advice{Plan: Plan{Command: start.Command}, Reason: "The sides roll for initiative.", Bot: bot}
	}
	thought, ok := s.battle.Suggest(who)
	if !ok {
		return nil
	}
	plan := Plan{Command: thought.Command, reason: thought.Reason, Target: s.targetOf(thought.Command)}
	return &Advice{Plan: plan, Who: who, Reason: thought.Reason, Bot: bot}
}

// targetOf is whoever stands where an attack is aimed.
func (s *Sitting) targetOf(line string) Spot {
	if !strings.HasPrefix(line, "attack ") {
		return Spot{}
	}
	for _, c := range s.table.Characters {
		if c.Name != s.actor && strings.HasPrefix(line+" ", words("attack", rules.Quote(s.actor), rules.Quote(c.Name))+" ") {
			return Spot{OnMap: true, Cell: c.At, Who: c.Name}
		}
	}
	return Spot{}
}

// Suggest asks what a bot would do in the actor's place. It shows as Advice until it is taken or cancelled.
func (s *Sitting) Suggest() {
	if _, due := s.dueBot(); due || s.throw != nil {
		return
	}
	s.touch()
	s.selected, s.tool, s.hand.lifted, s.hand.aiming, s.hand.waypoints = s.actor, toolUse{}, "", "", nil
	if s.bots.advice = s.think(s.actor, false); s.bots.advice == nil {
		s.notice = "Nobody is acting, so there is no move to suggest."
	}
}

// TakeAdvice gives the advised command at once, and reports whether there was one.
func (s *Sitting) TakeAdvice() bool {
	if _, advised := s.Advice(); !advised {
		return false
	}
	advice := s.bots.advice
	switch done := s.do(advice.Plan, s.realDice...); {
	case s.throw != nil:
		s.bots.asked = advice.Bot
	case !done: // The refusal stays on screen, and is not met again and again.
		s.bots.advice, s.bots.paused = nil, advice.Bot
	}
	return true
}

// dropSuggestion reports whether there was one.
func (s *Sitting) dropSuggestion() bool {
	suggested := s.bots.advice != nil && !s.bots.advice.Bot
	if suggested {
		s.revision++
		s.bots.advice = nil
	}
	return suggested
}

// botActs reports whether the actor is out of the players' hands.
func (s *Sitting) botActs() bool {
	_, due := s.dueBot()
	return due && s.selected == s.actor
}

// advisedPlan previews the advice. A click does not take it, but sets a suggestion aside or looks at someone.
func (s *Sitting) advisedPlan(advice Advice) Plan {
	plan := advice.Plan
	plan.instead = func() {
		if !s.dropSuggestion() {
			s.Select(s.pointer.Who)
		}
	}
	return plan
}

// reasonMark makes a reason a comment on its command, so that saves and undo keep the two together.
const reasonMark = " # bot: "

func withReason(line, reason string) string {
	if reason == "" {
		return line
	}
	return strings.TrimSpace(line) + reasonMark + reason
}

// splitReason parts what withReason joined.
func splitReason(line string) (command, reason string) {
	command = withoutComment(line)
	if reason, marked := strings.CutPrefix(line[len(command):], reasonMark); marked {
		return command, reason
	}
	return line, ""
}
