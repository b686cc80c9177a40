package game

import (
	"knockback/game/internal/audience"
	"knockback/game/internal/caption"
	"knockback/game/internal/mode"
	"knockback/rules/command"
)

// What the players' own screen shows.

type (
	// A Spectacle is one moment as the players' screen shows it. It holds nothing that they may not know.
	Spectacle = audience.Spectacle
	// A Caption tells a command in one short sentence.
	Caption = caption.Caption
)

// SetWatched says whether the players have a screen of their own. While they do, their moves are planned
// with only what it shows, and stop at whatever it does not.
func (s *Sitting) SetWatched(on bool) {
	if s.referee.Players.SetWatched(on) {
		s.audience.Arrive()
		s.Refresh()
	}
}

// Spectacle is the present moment for the players' screen. It hands over each cue once.
func (s *Sitting) Spectacle() Spectacle {
	pointed, _ := mode.OrderOf(s.modes.PlanKnownTo(s.referee.Players.Sight()))
	var move command.Command
	if s.Reach() != nil {
		move = s.seat.ReachAsked()
	}
	return s.audience.Watch(s.Actor(), s.Storey(), pointed, move)
}

// Caption tells the latest thing of note that the players saw.
func (s *Sitting) Caption() Caption { return s.audience.Caption(s.Actor()) }
