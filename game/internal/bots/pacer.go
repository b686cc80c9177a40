// Package bots paces the program's own players, so that people can follow them and abort
// against them, and shows what a bot would do in a person's place.
package bots

import (
	"slices"
	"time"

	"knockback/game/internal/mode"
	"knockback/game/internal/notice"
	"knockback/game/internal/referee"
	"knockback/game/internal/seat"
	"knockback/game/internal/sight"
	"knockback/rules/view"
)

// A Pacer decides when a bot gives its command.
type Pacer struct {
	referee *referee.Referee
	seat    *seat.Seat
	modes   *mode.Stack
	notices *notice.Board
	give    Giver
	mind    mind

	// paused is by the players' choice, and rewound by their going back in the history.
	paused, rewound bool
	// next is the next command of a bot, or a suggestion; waited is how long it has shown.
	next   *thought
	waited time.Duration
	// asked says that a bot's command has asked a person for real dice.
	asked bool
}

// A Giver carries out an attempt, of which the viewer knows that plan. It reports whether it was done.
type Giver func(mode.Plan, *referee.Attempt) bool

// New makes a Pacer, and lays it in the stack of modes.
func New(r *referee.Referee, s *seat.Seat, modes *mode.Stack, notices *notice.Board, give Giver) *Pacer {
	p := &Pacer{referee: r, seat: s, modes: modes, notices: notices, give: give}
	modes.Advice = p
	return p
}

// ThinkAside has bots that are slow to choose go on in the background, with Advice that says so meanwhile.
func (p *Pacer) ThinkAside() { p.mind.aside = true }

// How long a bot shows its command before giving it. Someone under attack needs time to abort.
const (
	glance     = 500 * time.Millisecond
	movePause  = 900 * time.Millisecond
	blowPause  = 1300 * time.Millisecond
	abortPause = 2200 * time.Millisecond
)

// Follow catches up with the game. Going back in the history holds the bots
// until they are resumed or a person plays on, or else they would do it all again.
func (p *Pacer) Follow() {
	declared := p.next
	p.next, p.waited, p.asked = nil, 0, false
	p.mind.forget()
	_, rewound := p.referee.Undone()
	p.rewound = rewound || p.rewound && !p.referee.Bots.PersonPlayed()
	// A bot goes through with the attack that someone has aborted against.
	if declared != nil && declared.bot && declared.mulling == nil && !p.rewound &&
		p.referee.Bots.Aborted() && p.referee.Bots.Allows(declared.choice) {
		p.next = declared
	}
}

// Paused reports whether there are bots, and they wait to be resumed.
func (p *Pacer) Paused() bool {
	isBot := func(c view.Character) bool { return c.Bot }
	some := p.referee.Bots.AwaitsUnseenBot() || slices.ContainsFunc(p.seat.Table.Characters, isBot)
	return some && (p.paused || p.rewound)
}

// Pause stops the bots, or lets them carry on.
func (p *Pacer) Pause(pause bool) {
	p.notices.Touch()
	p.paused, p.rewound = pause, false
	p.waited, p.asked = 0, false
	if !pause && p.seat.Character(p.seat.Actor()).Bot {
		p.modes.PutDown()
	}
}

// Pass lets time pass, and reports whether the bots need more. One in sight gives its
// command when that has been seen, unless it would cost a person their held phase. One out of sight gives it at once.
func (p *Pacer) Pass(elapsed time.Duration) (busy bool) {
	advice, advised := p.Advice()
	unseen := p.UnseenDue() && !p.modes.Busy()
	switch {
	case advice.Thinking:
		return true
	case !unseen && (!advised || !advice.Bot || p.next.holder != ""):
		p.waited = 0
		return false
	case p.asked: // The dice were called off.
		p.Pause(true)
		return false
	case unseen:
		if made := p.mind.mull(topic{bot: true}, p.referee.Bots.AskUnseen()); made.over() {
			p.carry(mode.Plan{}, p.referee.Bots.Take(made.choice), true)
		}
		return true
	}
	p.waited += elapsed
	if p.waited >= p.pauseBefore(advice.Plan) {
		p.Take()
	}
	return true
}

func (p *Pacer) pauseBefore(plan mode.Plan) time.Duration {
	switch {
	case plan.Preview.Forecast != nil && p.modes.Defender() != "":
		return abortPause
	case plan.Preview.Forecast != nil:
		return blowPause
	case plan.Preview.Route != nil:
		return movePause
	}
	return glance
}

func (p *Pacer) carry(plan mode.Plan, attempt *referee.Attempt, bot bool) {
	done := p.give(plan, attempt)
	switch {
	case p.modes.Dice.Throw() != nil:
		p.asked = bot
	case !done: // The refusal stays on screen, and is not met again and again.
		p.next, p.paused = nil, bot
	}
}

func (p *Pacer) held() bool {
	table := p.seat.Table
	return p.paused || p.rewound || table.Winner != "" || table.Clock.FreePlay || p.seat.OutOfTurn()
}

// due reports whether play waits for a bot in sight: the mover, or all of them to roll initiative.
func (p *Pacer) due() bool {
	switch {
	case p.held():
		return false
	case p.seat.Table.Clock.Start != nil:
		return onlyBots(p.seat.Table)
	}
	return p.seat.Character(p.mover()).Bot
}

// mover is the actor, unless a bot that holds a phase cuts in. It does so without taking the seat.
func (p *Pacer) mover() string {
	if who, cuts := p.referee.Bots.CuttingIn(); cuts && !p.held() {
		return who
	}
	return p.seat.Actor()
}

// UnseenDue reports whether play waits for a bot out of sight.
func (p *Pacer) UnseenDue() bool {
	_, cuts := p.referee.Bots.CuttingIn()
	return p.mover() == "" && (cuts || p.referee.Bots.AwaitsUnseenBot()) && !p.held()
}

// Acting reports whether the actor is out of the players' hands.
func (p *Pacer) Acting() bool { return p.due() && !p.seat.Looking() }

func onlyBots(table *view.Table) (some bool) {
	for _, c := range table.Characters {
		if c.Out() || c.Side == sight.Bystanders {
			continue
		}
		if !c.Bot {
			return false
		}
		some = true
	}
	return some
}
