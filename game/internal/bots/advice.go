package bots

import (
	"knockback/game/internal/mode"
	"knockback/game/internal/referee"
	"knockback/game/internal/sight"
)

// Advice is a command that a bot is about to give, or that it suggests to a person.
type Advice struct {
	Plan mode.Plan
	// Who would act, and why.
	Who, Reason string
	// Bot says that it will be given unasked.
	Bot bool
	// Thinking says that there is no Plan yet.
	Thinking bool
}

// A thought is what Advice is made from.
type thought struct {
	choice referee.Choice
	who    string
	bot    bool
	// holder is a person whose held phase the choice would cost.
	holder string
	// mulling, until it is over, stands for the choice.
	mulling *mulling
}

// Advice is what is to be shown of a bot's thinking, if anything.
func (p *Pacer) Advice() (Advice, bool) {
	if p.modes.Busy() {
		return Advice{}, false
	}
	due := p.due()
	if p.next != nil && (p.next.bot != due || p.next.who != "" && p.next.who != p.mover()) {
		p.next = nil
	}
	if p.next == nil && due {
		p.next = p.think(true)
	}
	p.conclude()
	switch {
	case p.next == nil:
		return Advice{}, false
	case p.next.mulling == nil:
		return p.show(p.next), true
	case p.next.bot:
		return Advice{Who: p.next.who, Reason: p.next.who + " is thinking…", Bot: true, Thinking: true}, true
	}
	return Advice{Who: p.next.who, Reason: "Thinking of a move for " + p.next.who + "…", Thinking: true}, true
}

// think has a bot choose for the mover. A suggestion is made from no more than the viewer knows,
// so its reason gives nothing away.
func (p *Pacer) think(bot bool) *thought {
	who, seen := p.mover(), p.seat.Battle
	if start := p.seat.Table.Clock.Start; start != nil {
		return &thought{choice: referee.Chosen(start.Order), bot: bot}
	}
	question := p.referee.Bots.Ask(who)
	if !bot {
		question = func() (referee.Choice, bool) {
			order, has := seen.Advise(who)
			return referee.Chosen(order), has
		}
	}
	return &thought{who: who, bot: bot, mulling: p.mind.mull(topic{who, bot}, question)}
}

// conclude takes up the choice of the next thought, if it has been made.
func (p *Pacer) conclude() {
	if p.next == nil || p.next.mulling == nil || !p.next.mulling.over() {
		return
	}
	made := p.next.mulling
	p.next.choice, p.next.mulling = made.choice, nil
	if !made.has {
		p.next = nil
	} else if p.next.bot {
		p.next.holder = p.referee.Bots.Forfeits(made.choice)
	}
	if made.slow {
		made.slow = false
		p.notices.Changed()
	}
}

func (p *Pacer) show(t *thought) Advice {
	order := t.choice.Shown
	advice := Advice{Who: t.who, Reason: order.Reason, Bot: t.bot}
	switch {
	case t.holder != "":
		advice.Reason = t.holder + "’s held phase would be lost. Click them to cut in, or press Enter to go on."
	case t.who == "":
		advice.Reason = "The sides roll for initiative."
	case advice.Reason == "":
		advice.Reason = t.who + " acts."
	}
	var target sight.Spot
	if c, seen := p.seat.Table.Character(order.Target()); seen {
		target = sight.On(c)
	}
	order.Reason = ""
	advice.Plan = mode.Trying(p.seat.Sight, "", order, target)
	if t.bot && p.referee.TableView() {
		advice.Plan = inPlainSight(advice.Plan)
	}
	return advice
}

// inPlainSight is what the players see of a bot's plan, which was made with more than they know:
// where it goes and what it strikes at, if that makes sense to them.
func inPlainSight(plan mode.Plan) mode.Plan {
	preview := plan.Preview
	if preview.Refusal != "" || preview.Route == nil && preview.Forecast == nil {
		return mode.Plan{Target: plan.Target}
	}
	return mode.Plan{Preview: preview, Target: plan.Target}
}

// Suggest asks what a bot would do in the actor's place. It shows as Advice until it is taken or cancelled.
func (p *Pacer) Suggest() {
	if p.due() || p.UnseenDue() || p.modes.Dice.Throw() != nil {
		return
	}
	p.notices.Touch()
	p.modes.PutDown()
	p.next = p.think(false)
	p.conclude()
	switch {
	case p.next != nil:
	case p.seat.AwaitsGM:
		p.notices.Say("It is over to the GM, so there is no move to suggest.")
	default:
		p.notices.Say("Nobody is acting, so there is no move to suggest.")
	}
}

// Take gives the advised command at once, and reports whether there was one, or is about to be.
func (p *Pacer) Take() bool {
	advice, advised := p.Advice()
	if advised && !advice.Thinking {
		p.carry(advice.Plan, p.referee.Bots.Take(p.next.choice), advice.Bot)
	}
	return advised
}

// Plan previews the advice. A click does not take it, but sets a suggestion aside or looks at someone.
func (p *Pacer) Plan(at sight.Spot) (mode.Plan, bool) {
	advice, advised := p.Advice()
	click := func() {
		if !p.Cancel() {
			p.modes.Select(at.Who)
		}
	}
	return mode.Instead(advice.Plan, click), advised
}

// Hint has nothing to ask of anyone while a bot out of sight is playing.
func (p *Pacer) Hint() string {
	if p.UnseenDue() && !p.modes.Busy() {
		return "Play goes on."
	}
	return ""
}

// Cancel sets a suggestion aside.
func (p *Pacer) Cancel() bool {
	suggested := p.next != nil && !p.next.bot
	if suggested {
		p.notices.Changed()
		p.next = nil
	}
	return suggested
}
