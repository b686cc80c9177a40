package seat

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
func (s *Seat) Banner() *Banner { return s.banner }

// SeeBanner notes that the players have had time to read the banner.
func (s *Seat) SeeBanner() {
	if s.banner != nil {
		s.banner.seen = true
	}
}

// BannerUnread reports whether there is one that they have not.
func (s *Seat) BannerUnread() bool { return s.banner != nil && !s.banner.seen }

// DismissBanner takes the banner down.
func (s *Seat) DismissBanner() { s.banner = nil }

// bannerOutdated reports whether the actor has changed sides since they were announced, as they may in the editor.
func (s *Seat) bannerOutdated() bool {
	return s.banner != nil && !s.banner.Won && s.banner.Side != s.Character(s.actor).Side
}

func (s *Seat) handOver() *Banner {
	c, seen := s.Table.Character(s.actor)
	clock := s.Table.Clock
	if !seen || c.Bot || clock.FreePlay {
		return nil
	}
	if len(clock.Now) > 1 && slices.Contains(clock.Now, c.Name) {
		return &Banner{Title: phrase.Capital(c.Side) + " to act", Detail: clock.Title + " · in any order", Side: c.Side}
	}
	detail := phrase.Dotted(clock.Title, clock.Moment)
	if !strings.EqualFold(clock.Moment, c.Side) {
		detail = phrase.Dotted(detail, c.Side)
	}
	return &Banner{Title: c.Name + "’s " + s.Battle.PhaseName(), Detail: detail, Side: c.Side}
}

// AnnounceWinner keeps a banner up for as long as the moment of a win is on show.
func (s *Seat) AnnounceWinner() {
	announced := s.banner != nil && s.banner.Won
	switch {
	case s.Won && !announced:
		when := phrase.Dotted(s.Table.Clock.Title, s.Table.Clock.Moment)
		s.banner = &Banner{Title: "Victory for " + s.Table.Winner, Detail: when, Side: s.Table.Winner, Won: true}
	case !s.Won && announced:
		s.banner = nil
	}
}

// OrderOfPlay is a clock as it reads while that actor has the seat.
func OrderOfPlay(clock view.Clock, actor string) view.Clock {
	if actor == "" || clock.FreePlay || slices.Contains(clock.Now, actor) {
		return clock
	}
	clock.Now, clock.Next = []string{actor}, slices.Concat(clock.Now, clock.Next)
	clock.Holding = slices.DeleteFunc(slices.Clone(clock.Holding), func(name string) bool { return name == actor })
	return clock
}
