package plan

import "slices"

// StoreyHeight is the cells from one floor to the next.
const StoreyHeight = 2

// Stack makes plans of one size into a building, with the first on the ground. Its report is the caller's to write.
func Stack(plans []*Plan) *Plan {
	building := &Plan{Size: plans[0].Size}
	altitude := 0
	for _, p := range plans {
		// A scene of an upper storey may give its walls the heights that they have in the whole building.
		lowest, highest := p.bases()
		raised := func(own int) int { return altitude + max(0, own-lowest) }
		top := raised(highest) + StoreyHeight
		for _, storey := range p.Storeys {
			storey.Altitude = raised(storey.Altitude)
			building.Storeys = append(building.Storeys, storey)
		}
		for _, l := range p.Lines {
			if l.Base = raised(l.Base); l.Height == 0 {
				l.Height = top - l.Base
			}
			building.Lines = append(building.Lines, l)
		}
		building.UnsureWindows = building.UnsureWindows || p.UnsureWindows
		altitude = top
	}
	return building
}

// bases gives the lowest and the highest altitude at which anything begins.
func (p *Plan) bases() (lowest, highest int) {
	var all []int
	for _, l := range p.Lines {
		all = append(all, l.Base)
	}
	if len(all) == 0 || len(p.Storeys) > 1 {
		all = append(all, 0, p.Storeys[len(p.Storeys)-1].Altitude)
	}
	return slices.Min(all), slices.Max(all)
}
