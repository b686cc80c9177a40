package game

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"knockback/rules"
	"knockback/rules/view"
)

// bots is what a Sitting knows of those whom the program plays.
type bots struct {
	// table is the whole of it, whatever the table view keeps back.
	table *view.Table
	// paused is by the players' choice, and rewound by their going back in the history.
	paused, rewound bool
	// advice is the next command of a bot, or a suggestion; waited is how long it has shown.
	advice *Advice
	waited time.Duration
	// asked says that the advice has asked a person for real dice.
	asked bool
}

// How long a bot shows its command before giving it. Someone under attack needs time to abort.
const (
	glance     = 500 * time.Millisecond
	movePause  = 900 * time.Millisecond
	blowPause  = 1300 * time.Millisecond
	abortPause = 2200 * time.Millisecond
)

// SetBots hands characters to the program, or back to the players.
func (s *Sitting) SetBots(bot bool, names ...string) {
	line := "gm player person"
	if bot {
		line = "gm player bot"
	}
	for _, name := range names {
		line += " " + rules.Quote(name)
	}
	s.Do(line)
}

// BotSide reports whether the program plays everyone on a side.
func (s *Sitting) BotSide(side string) bool {
	return !slices.ContainsFunc(s.bots.table.Characters, func(c view.Character) bool { return c.Side == side && !c.Bot })
}

// ToggleBotSide hands a whole side to the program, or if it has them all, back to the players.
func (s *Sitting) ToggleBotSide(side string) {
	var names []string
	for _, c := range s.bots.table.Characters {
		if c.Side == side {
			names = append(names, c.Name)
		}
	}
	s.SetBots(!s.BotSide(side), names...)
}

// BotsPaused reports whether there are bots, and they wait to be resumed.
func (s *Sitting) BotsPaused() bool {
	return (s.bots.paused || s.bots.rewound) && slices.ContainsFunc(s.bots.table.Characters, func(c view.Character) bool { return c.Bot })
}

// PauseBots stops the bots, or lets them carry on. While they are paused the players may act for them.
func (s *Sitting) PauseBots(pause bool) {
	s.touch()
	s.bots.paused, s.bots.rewound, s.bots.waited, s.bots.asked = pause, false, 0, false
	if !pause && s.isBot(s.actor) {
		s.selected, s.tool = s.actor, toolUse{}
	}
}

// PassBots lets time pass for the bots, who give one command when it has been
// seen. It reports whether they need more time. Leave it out while the players cannot watch.
func (s *Sitting) PassBots(elapsed time.Duration) (busy bool) {
	advice, due := s.Advice()
	switch {
	case !due || !advice.Bot:
		s.bots.waited = 0
		return false
	case s.bots.asked: // The dice were called off.
		s.PauseBots(true)
		return false
	}
	if s.bots.waited += elapsed; s.bots.waited >= s.pauseBefore(advice.Plan) {
		s.TakeAdvice()
	}
	return true
}

func (s *Sitting) pauseBefore(plan Plan) time.Duration {
	switch {
	case plan.Preview.Forecast != nil && s.Defender() != "":
		return abortPause
	case plan.Preview.Forecast != nil:
		return blowPause
	case plan.Preview.Route != nil:
		return movePause
	}
	return glance
}

// dueBot is the bot whom play is waiting for. It is nobody, and yet due, when bots are to roll initiative.
func (s *Sitting) dueBot() (name string, due bool) {
	t := s.bots.table
	switch {
	case s.bots.paused || s.bots.rewound || t.Winner != "" || t.Clock.FreePlay || s.OutOfTurn():
		return "", false
	case t.Clock.Start != nil:
		return "", s.onlyBots()
	case s.actor == "" && len(t.Clock.Now) > 0: // hidden from the table view
		return t.Clock.Now[0], s.isBot(t.Clock.Now[0])
	}
	return s.actor, s.isBot(s.actor)
}

func (s *Sitting) onlyBots() (some bool) {
	for _, c := range s.bots.table.Characters {
		if c.Is("unconscious") || c.Is("dead") || c.Side == "bystanders" {
			continue
		}
		if some = true; !c.Bot {
			return false
		}
	}
	return some
}

func (s *Sitting) isBot(name string) bool {
	c, _ := s.bots.table.Character(name)
	return c.Bot
}

// followBots catches up with the game. Going back in the history holds the bots
// until they are resumed or a person plays on, or else they would do it all again.
func (s *Sitting) followBots(whole *view.Table) {
	b, steps := &s.bots, s.game.Steps()
	last := steps[len(steps)-1]
	declared := b.advice
	b.table, b.advice, b.waited, b.asked = whole, nil, 0, false
	switch {
	case s.game.CanRedo():
		b.rewound = true
	case last.Who != "" && !s.isBot(last.Who), strings.HasPrefix(last.Command, "gm player "):
		b.rewound = false
	}
	// A bot goes through with the attack that someone has aborted against.
	if declared != nil && declared.Bot && !b.rewound && strings.HasPrefix(last.Command, "abort ") && s.battle.Preview(declared.Plan.Command).Refusal == "" {
		b.advice = declared
	}
}

// A guard is a bot's abort that has been decided on, and is not yet in the history.
type guard struct {
	line string
	step rules.Step
}

// letBotAbort gives a bot its chance to defend against a plan. While dice are owed,
// or are mistyped, the abort is only noted in the plan, so that calling off the
// attack leaves the bot as it was. The error is then the one to show.
func (s *Sitting) letBotAbort(plan *Plan, realDice []string) error {
	if plan.guard == nil {
		plan.guard = s.guardAgainst(plan.Command)
	}
	if plan.guard == nil {
		return nil
	}
	_, err := plan.guard.step.Battle.Do(plan.Command, realDice...)
	refusal, refused := errors.AsType[*rules.Refusal](err)
	if err != nil && (!refused || refusal.Code == "bad-roll") {
		return err
	}
	_, err = s.game.Do(plan.guard.line)
	s.Refresh()
	return err
}

func (s *Sitting) guardAgainst(attack string) *guard {
	advice, aborts := s.battle.React(attack)
	if !aborts || s.bots.table.Winner != "" {
		return nil
	}
	line := withReason(advice.Command, advice.Reason)
	step, err := s.battle.Do(line)
	if err != nil {
		return nil
	}
	return &guard{line, step}
}

// peopleAmong leaves out of the sides with real dice those for which a bot would be rolling.
func (s *Sitting) peopleAmong(sides []string, plan Plan) []string {
	if len(sides) == 0 {
		return nil
	}
	actor, _ := s.bots.table.Character(cmp.Or(plan.Preview.Who, s.actor))
	target, _ := s.bots.table.Character(plan.Target.Who)
	return slices.DeleteFunc(slices.Clone(sides), func(side string) bool {
		return s.BotSide(side) || side == actor.Side && actor.Bot || side == target.Side && target.Bot && side != actor.Side
	})
}
