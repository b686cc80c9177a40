package tv

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Windowed stands for a monitor where the players' screen is an ordinary window, to be dragged anywhere.
const Windowed = "window"

// variable is set, to a monitor, in the process that is to be the players' screen.
const variable = "KNOCKBACK_PLAYERS_SCREEN"

// A Monitor is one of the computer's.
type Monitor struct {
	// Label has a number, since two of a make have one name.
	Label string
	*ebiten.MonitorType
}

// Monitors lists them, if there is more than one.
func Monitors() (all []Monitor) {
	for i, m := range ebiten.AppendMonitors(nil) {
		all = append(all, Monitor{fmt.Sprintf("%d: %s", i+1, m.Name()), m})
	}
	if len(all) < 2 {
		return nil
	}
	return all
}

// Monitor is the label of the one that the GM chose, if it is plugged in, or else of one that the GM is not using.
func (s *Set) Monitor() string {
	chosen := s.window.Settings.PlayersMonitor
	if chosen == Windowed {
		return Windowed
	}
	all := Monitors()
	if slices.ContainsFunc(all, func(m Monitor) bool { return m.Label == chosen }) {
		return chosen
	}
	if i := slices.IndexFunc(all, func(m Monitor) bool { return m.MonitorType != ebiten.Monitor() }); i >= 0 {
		return all[i].Label
	}
	return Windowed
}
