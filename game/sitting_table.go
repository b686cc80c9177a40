package game

import (
	"knockback/game/internal/journal"
	"knockback/game/internal/notice"
	"knockback/game/internal/referee"
	"knockback/game/internal/seat"
	"knockback/rules"
	"knockback/rules/event"
	"knockback/rules/view"
)

// What a Sitting shows, and to whom.

type (
	// A Banner hands over the hot seat, or names the winner.
	Banner = seat.Banner
	// A Refused is the last thing that was tried and not allowed.
	Refused = notice.Refused
	// An Entry is one command in the log.
	Entry = journal.Entry
	// A Beat is one part of a knockback, to be looked at by itself.
	Beat = journal.Beat
)

// Table shows the battle as it stands.
func (s *Sitting) Table() *view.Table { return s.seat.Table }

// SetTableView turns on or off the view for a screen that the players see.
func (s *Sitting) SetTableView(on bool) {
	if on != s.TableView() { // The two logs have different entries.
		s.journal.FoldAll()
	}
	s.referee.SetTableView(on)
	s.referee.PassUnseen()
	s.Refresh()
}

// TableView reports whether the GM's secrets are being kept off the screen.
func (s *Sitting) TableView() bool { return s.referee.TableView() }

// SetGMSides names the sides whose figures the table view keeps back. If it
// names none of this battle's, they are all but the scenario's players, or the heroes, or else the first.
func (s *Sitting) SetGMSides(sides []string) {
	if s.referee.SetGMSides(sides) {
		s.Refresh()
	}
}

// GMSides lists the sides whose figures the table view keeps back.
func (s *Sitting) GMSides() []string { return s.referee.GMSides() }

// Secret reports whether a character's figures are being kept back.
func (s *Sitting) Secret(name string) bool { return s.referee.Secret(name) }

// Revision changes whenever anything that a Sitting shows may have changed.
func (s *Sitting) Revision() int { return s.notices.Revision() }

// HandRevision is Revision for the actions, options and tools on offer, which mere pointing leaves alone.
func (s *Sitting) HandRevision() int { return s.notices.HandRevision() }

// Notice is why the last input came to nothing, if it did.
func (s *Sitting) Notice() string { return s.notices.Text() }

// Hint says what a click will do, or what to do next. If refused is true it says
// instead why something cannot be done.
func (s *Sitting) Hint() (sentence string, refused bool) { return s.modes.Hint() }

// Refused is the last refusal, until something else is done; or nil. It is a new pointer whenever it changes.
func (s *Sitting) Refused() *Refused { return s.notices.Refused() }

// Why opens the refusal under the pointer, or else the last, into its rule; or folds it again.
func (s *Sitting) Why() { s.modes.Refusals.Why(s.Plan()) }

// Banner is what is to be announced, or nil. Each announcement is a new pointer.
func (s *Sitting) Banner() *Banner { return s.seat.Banner() }

// SeeBanner notes that the players have had time to read the banner.
func (s *Sitting) SeeBanner() { s.seat.SeeBanner() }

// DismissBanner takes the banner down. After a win, that plays on.
func (s *Sitting) DismissBanner() {
	s.notices.Changed()
	s.seat.DismissBanner()
	if s.seat.Won {
		s.referee.PlayOn()
		s.referee.PassUnseen()
		s.Refresh()
	}
}

// OrderOfPlay is a clock as it reads while that actor gives the commands: a
// holder who cuts in comes before whoever's phase it is.
func OrderOfPlay(clock view.Clock, actor string) view.Clock { return seat.OrderOfPlay(clock, actor) }

// Entries counts the log's entries. The opening of the battle is entry 0, or the Game's Opening
// if it began afresh. From there on the table view has entries of its own, and may have fewer.
func (s *Sitting) Entries() int { return s.journal.Entries() }

// A Notch is a place on the timeline.
type Notch = referee.Notch

// Notches lists the places in the line of play that the viewer knows of, and says which is the present.
func (s *Sitting) Notches() (notches []Notch, now int) {
	return s.referee.Log.Notches(), s.referee.Log.PresentNotch()
}

// Log is Game.Log as the viewer may know it. The players are not told the commands, nor the seed.
func (s *Sitting) Log(why bool) string {
	if s.TableView() {
		return journal.TextForPlayers(s.referee.Log.Heard(), why)
	}
	return s.game.Log(why)
}

// HeardOf is what the viewer may know of a step, which may be of an abandoned line.
func (s *Sitting) HeardOf(step rules.Step) []event.Event { return s.referee.Log.HeardOf(step) }

// Entry reads one entry of the log.
func (s *Sitting) Entry(index int) Entry { return s.journal.Entry(index) }

// ToggleEntry opens an entry into its arithmetic, or folds it again.
func (s *Sitting) ToggleEntry(index int) {
	s.notices.Changed()
	s.journal.Toggle(index)
}

// Beats cuts an entry of the log into the blow, the knockback and each impact.
// There are none unless someone was hurled.
func (s *Sitting) Beats(index int) []Beat { return s.journal.Beats(index) }
