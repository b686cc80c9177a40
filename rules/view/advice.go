package view

import "knockback/rules/grid"

// Advice is a command that a bot would give, and why in one line.
type Advice struct{ Command, Reason string }

// Odds are an attack's exact chances, from 0 to 1. A miss counts in all of them.
type Odds struct {
	Hit float64 `json:"hit"`
	// Stunned (and not out) and KnockedOut are by the blow itself, before any impact.
	Stunned     float64 `json:"stunned"`
	KnockedOut  float64 `json:"knocked_out"`
	KnockedDown float64 `json:"knocked_down"`
	KnockedBack float64 `json:"knocked_back"`
	ThroughWall float64 `json:"through_wall"`
	// A rule set has either MeanStun and MeanBody, or MeanHealth.
	MeanStun   *float64 `json:"mean_stun,omitempty"`
	MeanBody   *float64 `json:"mean_body,omitempty"`
	MeanHealth *float64 `json:"mean_health,omitempty"`
	// MeanKnockback is in cells, before any wall.
	MeanKnockback float64               `json:"mean_knockback"`
	Landing       map[grid.Cell]float64 `json:"landing"`
	// Places is Landing by place: where the knockback ends, before any fall.
	Places map[grid.Place]float64 `json:"places,omitempty"`
	// InAll counts the impacts and falls that follow, too.
	InAll *Toll `json:"in_all,omitempty"`
	// Omits says what the figures leave out.
	Omits string `json:"omits,omitempty"`
}

// A Toll is what an attack does to its target, with all that follows from it.
type Toll struct {
	Stunned    float64 `json:"stunned"`
	KnockedOut float64 `json:"knocked_out"`
	// Mean is the loss of STUN, or of Health.
	Mean float64 `json:"mean"`
}

// A Matchup is one character against one enemy, both ways.
type Matchup struct {
	Enemy   string `json:"enemy"`
	Attacks Duel   `json:"attacks"`
	Defends Duel   `json:"defends"`
}

// A Duel is one character's best attack on another, at close quarters and with nothing in the way.
type Duel struct {
	Attack string  `json:"attack"`
	Hit    float64 `json:"hit"`
	// Stunned and MeanStun are for each attack, misses included. In FASERIP the damage is to Health.
	Stunned  float64 `json:"stunned"`
	MeanStun float64 `json:"mean_stun"`
	// HitsToKnockOut is the mean number, with no Recovery between. It is 0 if no number will do.
	HitsToKnockOut float64 `json:"hits_to_knock_out"`
}

// A Fate is what became of one character in a simulated battle.
type Fate struct {
	Name, Side string
	// KnockedOut is at any time, and FellAt where that first was.
	KnockedOut bool
	FellAt     grid.Cell
	PhasesLost int
	// Withdrew says that they ended it having fled or given up.
	Withdrew bool
	// Dealt and Taken are STUN or Health.
	Dealt, Taken int
}
