package sheet

import (
	"strings"

	"knockback/rules/internal/form"
)

// Limits are what the use of an attack or a power hangs on, beside its charges and its pool.
type Limits struct {
	// Activation is the roll that it needs, or 0.
	Activation    int           `json:"activation,omitempty"`
	Time          Time          `json:"time,omitempty"`
	Concentration Concentration `json:"concentration,omitempty"`
	// Reserve names where its END comes from, and Focus what it is lost with.
	Reserve string `json:"reserve,omitempty"`
	Focus   string `json:"focus,omitempty"`
	// Group names the powers that switch together. An attack of a group needs them on.
	Group      string `json:"group,omitempty"`
	STRMinimum int    `json:"str_minimum,omitempty"`
	// Note is a limit in words, for the GM to rule on.
	Note     string `json:"note,omitempty"`
	ENDOnce  bool   `json:"end_once,omitempty"`
	Gestures bool   `json:"gestures,omitempty"`
	Flexible bool   `json:"flexible,omitempty"`
}

// A Time is how long something takes, if longer than usual.
type Time string

// Both take the whole phase, and the second also lands late.
const (
	WholePhase   Time = "phase"
	ExtraSegment Time = "segment"
)

// A Concentration is the DCV that a use leaves.
type Concentration string

// The concentrations.
const (
	HalfDCV Concentration = "half"
	ZeroDCV Concentration = "zero"
)

// A Reserve is END that is kept apart from a character's own.
type Reserve struct {
	Name string `json:"name"`
	END  int    `json:"end"`
	REC  int    `json:"rec"`
}

// Reserve finds a reserve by name in any letter case, or nil.
func (s *Sheet) Reserve(name string) *Reserve {
	for i := range s.Reserves {
		if strings.EqualFold(s.Reserves[i].Name, name) {
			return &s.Reserves[i]
		}
	}
	return nil
}

// Foci lists what can be disarmed: those of the attacks, and then those of the powers.
func (s *Sheet) Foci() (foci []string) {
	add := func(focus string) {
		if _, listed := form.Match(focus, foci); focus != "" && !listed {
			foci = append(foci, focus)
		}
	}
	for i := range s.Attacks {
		add(s.Attacks[i].Focus)
	}
	for i := range s.Powers {
		add(s.Powers[i].Focus)
	}
	return foci
}
