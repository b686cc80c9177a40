package table

// Progress is how far the battle has come.
type Progress struct {
	Seed int64 `json:"seed"`
	// Commands counts those carried out, and keys the dice.
	Commands int `json:"commands"`
	// Phases counts the times that the hot seat has been handed on, and UnseenPhases the times to someone hidden.
	UnseenPhases int       `json:"unseen_phases"`
	Phases       int       `json:"phases"`
	Timers       []Timer   `json:"timers"`
	Goals        []Goal    `json:"goals"`
	Triggers     []Trigger `json:"triggers"`
	// FreePlay stops the clock, and lets anyone act.
	FreePlay   bool `json:"free_play"`
	PeopleHurt int  `json:"people_hurt"`
	// TurnsDone counts the turns or rounds that have ended.
	TurnsDone int    `json:"turns_done"`
	Winner    string `json:"winner"`
	// Players are the players' sides, once the GM has chosen other than the usual.
	Players []string `json:"players"`
	// Fog is nil in a battle without any.
	Fog *Fog `json:"fog"`
	// OutOfSight are the IDs of those whom fog or invisibility keeps from the players, and WereOutOfSight
	// of those whom it did before the last command.
	OutOfSight     []int `json:"out_of_sight"`
	WereOutOfSight []int `json:"were_out_of_sight"`
}
