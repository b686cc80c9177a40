package game

import (
	"time"

	"knockback/game/internal/bots"
	"knockback/game/internal/mode"
	"knockback/game/internal/referee"
)

// Advice is a command that a bot is about to give, or that it suggests to a person.
type Advice = bots.Advice

// SetBots hands characters to the program, or back to the players.
func (s *Sitting) SetBots(bot bool, names ...string) {
	s.do(mode.Giving(referee.SetBots(bot, names...)))
}

// BotSide reports whether the program plays everyone on a side.
func (s *Sitting) BotSide(side string) bool { return s.seat.BotSide(side) }

// ToggleBotSide hands a whole side to the program, or if it has them all, back to the players.
func (s *Sitting) ToggleBotSide(side string) { s.give(Plan{}, s.referee.Bots.ToggleBotSide(side)) }

// BotsPaused reports whether there are bots, and they wait to be resumed.
func (s *Sitting) BotsPaused() bool { return s.bots.Paused() }

// PauseBots stops the bots, or lets them carry on. While they are paused the players may act for them.
func (s *Sitting) PauseBots(pause bool) { s.bots.Pause(pause) }

// PassBots lets time pass for the bots, who give one command when it has been
// seen. It reports whether they need more time. Leave it out while the players cannot watch.
func (s *Sitting) PassBots(elapsed time.Duration) (busy bool) { return s.bots.Pass(elapsed) }

// ThinkAside keeps a slow bot, or a suggestion, from holding up its caller: the Advice is then Thinking
// for a while. Go on calling PassBots for as long as it is busy.
func (s *Sitting) ThinkAside() { s.bots.ThinkAside() }

// Advice is what is to be shown of a bot's thinking, if anything. Bots wait
// while the players look at someone, hold a tool or roll dice.
func (s *Sitting) Advice() (Advice, bool) { return s.bots.Advice() }

// Suggest asks what a bot would do in the actor's place. It shows as Advice until it is taken or cancelled.
func (s *Sitting) Suggest() { s.bots.Suggest() }

// TakeAdvice gives the advised command at once, and reports whether there was one.
func (s *Sitting) TakeAdvice() bool { return s.bots.Take() }

// BotLevels are how well a bot may play, from the worst.
func BotLevels() []string { return []string{"easy", referee.UsualLevel, "hard"} }

// BotLevel is that of everyone on a side. It is empty if they differ, and in the table view.
func (s *Sitting) BotLevel(side string) string { return s.referee.Bots.Level(side) }

// SetBotLevel gives one of BotLevels to everyone on a side.
func (s *Sitting) SetBotLevel(side, level string) {
	s.give(Plan{}, s.referee.Bots.SetLevel(side, level))
}
