package referee

import (
	"cmp"
	"slices"

	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/scenario"
)

// AwaitsUnseenBot reports whether play waits for a bot whom the viewer does not see.
func (r *Referee) AwaitsUnseenBot() bool {
	c, _ := r.wholeTable.Character(r.unseenActor())
	return c.Bot
}

// CuttingIn reports whether a bot wants to use the phase that it holds before anyone goes on.
// Who is empty if the viewer does not see them.
func (r *Referee) CuttingIn() (who string, cuts bool) {
	order, cuts := r.cutIn()
	return r.seen.Character(order.Who).Name, cuts && !r.lesson
}

// EndUnseen ends the phase of someone whom the viewer does not see.
func (r *Referee) EndUnseen() *Attempt {
	return r.Attempt(command.New(command.End, r.unseenActor()), "")
}

// A Choice is a bot's next command.
type Choice struct {
	// Shown is as much of it as the viewer may know. The players are told no reason, as it may give figures away.
	Shown command.Command
	order command.Command
}

// A Question gives a bot's choice, if it has one. It keeps the moment at which it was put, which never
// changes, so any goroutine may work it out while the game moves on.
type Question func() (Choice, bool)

// Ask is for the bot that plays someone in sight. It reads sheets that the viewer may not.
func (r *Referee) Ask(who string) Question {
	advise, tableView := r.adviser(who), r.tableView
	return func() (Choice, bool) {
		order, has := advise()
		choice := Choice{Shown: order, order: order}
		if tableView {
			choice.Shown = forPlayers(order)
		}
		return choice, has
	}
}

// forPlayers leaves out a command's reason, and any spreading, for which a stand-in has no dice.
func forPlayers(order command.Command) command.Command {
	order.Reason = ""
	order.Keys = slices.DeleteFunc(slices.Clone(order.Keys), func(key command.Key) bool { return key.Name == "spread" })
	return order
}

// AskUnseen is for a bot whom the viewer does not see. Nothing of its choice is shown.
func (r *Referee) AskUnseen() Question {
	who := r.unseenActor()
	advise := r.adviser(who)
	return func() (Choice, bool) {
		order, has := advise()
		if !has {
			order = command.New(command.End, who)
		}
		return Choice{order: order}, true
	}
}

// adviser gives the command of a bot that cuts in, or else that of the one who is asked about.
func (r *Referee) adviser(who string) func() (command.Command, bool) {
	if _, cuts := r.CuttingIn(); cuts {
		return r.cutIn
	}
	whole := r.whole
	return func() (command.Command, bool) { return whole.Advise(who) }
}

// Chosen makes a Choice of a command that is no secret.
func Chosen(order command.Command) Choice { return Choice{Shown: order, order: order} }

// Take readies a Choice.
func (r *Referee) Take(choice Choice) *Attempt { return r.Attempt(choice.order, "") }

// Allows reports whether a Choice that was made earlier is still legal.
func (r *Referee) Allows(choice Choice) bool { return r.whole.Try(choice.order).Refusal == "" }

// Aborted reports whether the latest command was an abort.
func (r *Referee) Aborted() bool {
	_, aborts := r.latest().Given().Verb.Defence()
	return aborts
}

// PersonPlayed reports whether the latest command was a person's, or said who plays whom.
func (r *Referee) PersonPlayed() bool {
	step := r.latest()
	c, _ := r.wholeTable.Character(step.Who)
	return step.Who != "" && !c.Bot || step.Given().Verb == command.GMPlayer
}

// ToggleBotSide hands a whole side to the program, seen or not, or if it has them all, back to the players.
func (r *Referee) ToggleBotSide(side string) *Attempt {
	return r.Attempt(SetBots(!r.seen.BotSide(side), r.members(side)...), "")
}

func (r *Referee) members(side string) (names []string) {
	for _, c := range r.wholeTable.Characters {
		if c.Side == side {
			names = append(names, c.Name)
		}
	}
	return names
}

// UsualLevel is that of a bot whose sheet names none.
const UsualLevel = "normal"

const levelKey = "bot_level"

// Level is that of the bots for a whole side. It is empty if they differ, and for the players, who are not told.
func (r *Referee) Level(side string) string {
	var levels []string
	for _, name := range r.members(side) {
		sheet, _ := r.whole.Sheet(name)
		level, _ := sheet.Get(levelKey)
		levels = append(levels, cmp.Or(scenario.Fold(level.Text), UsualLevel))
	}
	if levels = slices.Compact(levels); r.tableView || len(levels) != 1 {
		return ""
	}
	return levels[0]
}

// SetLevel gives a level to a whole side, seen or not.
func (r *Referee) SetLevel(side, level string) *Attempt {
	order := command.New(verb.Orders, "").With(levelKey, command.Word(level))
	for _, name := range r.members(side) {
		order = order.At(command.Name(name))
	}
	return r.Attempt(order, "")
}
