package referee

import (
	"cmp"
	"slices"

	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/scenario"
)

// Bots choose for the program's own players, from sheets that the viewer may not read.
type Bots struct {
	*vantage
	attempt func(order command.Command, typed string) *Attempt
	cutIn   func() (command.Command, bool)
}

// AwaitsUnseenBot reports whether play waits for a bot whom the viewer does not see.
func (b *Bots) AwaitsUnseenBot() bool {
	c, _ := b.wholeTable.Character(b.unseenActor())
	return c.Bot
}

// CuttingIn reports whether a bot wants to use the phase that it holds before anyone goes on.
// Who is empty if the viewer does not see them.
func (b *Bots) CuttingIn() (who string, cuts bool) {
	order, cuts := b.cutIn()
	return b.seen.Character(order.Who).Name, cuts && !b.lesson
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
func (b *Bots) Ask(who string) Question {
	advise, tableView := b.adviser(who), b.tableView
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
func (b *Bots) AskUnseen() Question {
	who := b.unseenActor()
	advise := b.adviser(who)
	return func() (Choice, bool) {
		order, has := advise()
		if !has {
			order = command.New(command.End, who)
		}
		return Choice{order: order}, true
	}
}

// adviser gives the command of a bot that cuts in, or else that of the one who is asked about.
func (b *Bots) adviser(who string) func() (command.Command, bool) {
	if _, cuts := b.CuttingIn(); cuts {
		return b.cutIn
	}
	whole := b.whole
	return func() (command.Command, bool) { return whole.Advise(who) }
}

// Chosen makes a Choice of a command that is no secret.
func Chosen(order command.Command) Choice { return Choice{Shown: order, order: order} }

// Take readies a Choice.
func (b *Bots) Take(choice Choice) *Attempt { return b.attempt(choice.order, "") }

// Allows reports whether a Choice that was made earlier is still legal.
func (b *Bots) Allows(choice Choice) bool { return b.whole.Try(choice.order).Refusal == "" }

// Aborted reports whether the latest command was an abort.
func (b *Bots) Aborted() bool {
	_, aborts := b.latest().Given().Verb.Defence()
	return aborts
}

// PersonPlayed reports whether the latest command was a person's, or said who plays whom.
func (b *Bots) PersonPlayed() bool {
	step := b.latest()
	c, _ := b.wholeTable.Character(step.Who)
	return step.Who != "" && !c.Bot || step.Given().Verb == command.GMPlayer
}

// ToggleBotSide hands a whole side to the program, seen or not, or if it has them all, back to the players.
func (b *Bots) ToggleBotSide(side string) *Attempt {
	return b.attempt(SetBots(!b.seen.BotSide(side), b.members(side)...), "")
}

func (b *Bots) members(side string) (names []string) {
	for _, c := range b.wholeTable.Characters {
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
func (b *Bots) Level(side string) string {
	var levels []string
	for _, name := range b.members(side) {
		sheet, _ := b.whole.Sheet(name)
		level, _ := sheet.Get(levelKey)
		levels = append(levels, cmp.Or(scenario.Fold(level.Text), UsualLevel))
	}
	if levels = slices.Compact(levels); b.tableView || len(levels) != 1 {
		return ""
	}
	return levels[0]
}

// SetLevel gives a level to a whole side, seen or not.
func (b *Bots) SetLevel(side, level string) *Attempt {
	order := command.New(verb.Orders, "").With(levelKey, command.Word(level))
	for _, name := range b.members(side) {
		order = order.At(command.Name(name))
	}
	return b.attempt(order, "")
}

// SetBots is the command that hands characters to the program, or back to the players.
func SetBots(bot bool, names ...string) command.Command {
	player := "person"
	if bot {
		player = "bot"
	}
	order := command.New(command.GMPlayer, "", command.Word(player))
	for _, name := range names {
		order = order.At(command.Name(name))
	}
	return order
}

// Forfeits names a person in sight whose held phase would be lost once a Choice was given.
func (b *Bots) Forfeits(choice Choice) (holder string) {
	persons := slices.DeleteFunc(slices.Clone(b.seen.Table.Clock.Holding), func(name string) bool {
		return b.seen.Character(name).Bot
	})
	if len(persons) == 0 {
		return ""
	}
	step, _ := b.whole.Give(choice.order) // What is refused has no events.
	for _, e := range step.Events {
		if e.Type == event.Lost && slices.Contains(persons, e.Who) {
			return e.Who
		}
	}
	return ""
}
