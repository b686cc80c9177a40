package view

// A Fog says how much the players know of each cell.
type Fog struct {
	// Cells are in the order of Grid.Index.
	Cells []Sight
	// Faint is the GM's, who sees what lies under it.
	Faint bool
}

// A Sight is how much the players know of a cell.
type Sight uint8

// The sights.
const (
	Unseen Sight = iota
	Remembered
	InSight
)
