package game

import (
	"slices"
	"strings"

	"knockback/game/internal/phrase"
	"knockback/rules/view"
)

// A Banner hands over the hot seat, or names the winner.
type Banner struct {
	Title, Detail string
	// Side gives it its colour.
	Side string
	Won  bool

	seen bool
}

// Banner is what is to be announced, or nil. Each announcement is a new pointer.
func (s *Sitting) Banner() *Banner { return s.banner }

// SeeBanner notes that the players have had time to read the banner.
func (s *Sitting) SeeBanner() {
	if s.banner != nil {
		s.banner.seen = true
	}
}

// DismissBanner takes the banner down. After a win, that plays on.
func (s *Sitting) DismissBanner() {
	s.revision++
	s.banner = nil
	s.playOn()
}

func (s *Sitting) handOver() {
	s.gesture.handOn()
	s.banner = nil
	c, ok := s.table.Character(s.actor)
	if !ok || c.Bot || s.table.Clock.FreePlay {
		return
	}
	clock := s.table.Clock
	s.banner = &Banner{Title: c.Name + "’s " + s.battle.PhaseName(), Detail: moment(clock), Side: c.Side}
	if !strings.EqualFold(clock.Moment, c.Side) {
		s.banner.Detail += " · " + c.Side
	}
	if len(clock.Now) > 1 && slices.Contains(clock.Now, c.Name) {
		s.banner.Title = phrase.Capital(c.Side) + " to act"
		s.banner.Detail = clock.Title + " · in any order"
	}
}

// OrderOfPlay is a clock as it reads while that actor gives the commands: a
// holder who cuts in comes before whoever's phase it is.
func OrderOfPlay(clock view.Clock, actor string) view.Clock {
	if actor == "" || clock.FreePlay || slices.Contains(clock.Now, actor) {
		return clock
	}
	clock.Now, clock.Next = []string{actor}, slices.Concat(clock.Now, clock.Next)
	clock.Holding = slices.DeleteFunc(slices.Clone(clock.Holding), func(name string) bool { return name == actor })
	return clock
}

func moment(clock view.Clock) string {
	if clock.Moment == "" {
		return clock.Title
	}
	return clock.Title + " · " + clock.Moment
}
