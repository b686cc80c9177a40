package view

// A Fog says how much the players know of each cell.
type Fog struct {
	// Cells are the ground's, in the order of Grid.Index.
	Cells []Sight
	// Storeys has the fog of each of the map's, from the lowest.
	Storeys []StoreyFog
	// Faint is the GM's, who sees what lies under it.
	Faint bool
}

// A StoreyFog is the fog as it shows with one storey in view.
type StoreyFog struct {
	Altitude int
	Cells    []Sight
}

// On gives the cells of the storey that holds an altitude.
func (f *Fog) On(altitude int) []Sight {
	cells := f.Cells
	for _, storey := range f.Storeys {
		if storey.Altitude <= altitude {
			cells = storey.Cells
		}
	}
	return cells
}

// A Sight is how much the players know of a cell.
type Sight uint8

// The sights.
const (
	Unseen Sight = iota
	Remembered
	InSight
)
