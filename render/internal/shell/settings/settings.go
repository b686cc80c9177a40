// Package settings keeps the user's settings, and has the menus for how the window looks.
package settings

import "knockback/game"

// A Store is the user's settings. Call Keep after changing them.
type Store struct {
	game.Settings
	say func(remark string)
}

// Load reads the settings. Any trouble with their file, now or later, is told to say.
func Load(say func(remark string)) *Store {
	settings, err := game.LoadSettings(game.SettingsPath())
	if err != nil {
		say("The usual settings are in use. " + err.Error())
	}
	return &Store{settings, say}
}

// Keep writes the settings as they now are.
func (s *Store) Keep() {
	if err := s.Settings.Keep(game.SettingsPath()); err != nil {
		s.say("That setting will last only until you quit. " + err.Error())
	}
}

// SettleTour stops the tour from being offered again.
func (s *Store) SettleTour() {
	if !s.TourOffered {
		s.TourOffered = true
		s.Keep()
	}
}
