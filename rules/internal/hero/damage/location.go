package damage

import (
	"slices"

	"knockback/rules/internal/dice"
)

// A Location is a part of the body, under the house rule of hit locations.
type Location struct {
	Name string
	// OCV is for aiming at it.
	OCV int
	// upTo is the highest roll of 3d6 that finds it.
	upTo int
	// multiplier replaces a killing attack's roll. The others are in halves, and multiply what passed the defence.
	multiplier, normalStun, body int
}

// Locations run from head to foot.
var Locations = []*Location{
	{"head", -8, 5, 5, 4, 4},
	{"hand", -6, 6, 1, 1, 1},
	{"arm", -5, 8, 2, 1, 1},
	{"shoulder", -5, 9, 3, 2, 2},
	{"chest", -3, 11, 3, 2, 2},
	{"stomach", -7, 12, 4, 3, 2},
	{"vitals", -8, 13, 4, 3, 4},
	{"thigh", -4, 14, 2, 2, 2},
	{"leg", -6, 16, 2, 1, 1},
	{"foot", -8, 18, 1, 1, 1},
}

// LocationNamed finds a location, or nil.
func LocationNamed(name string) *Location {
	for _, l := range Locations {
		if l.Name == name {
			return l
		}
	}
	return nil
}

func locationAt(rolled int) *Location {
	return Locations[slices.IndexFunc(Locations, func(l *Location) bool { return rolled <= l.upTo })]
}

// A whereabouts is a location that a harm may strike, and the chance of that.
type whereabouts struct {
	*Location
	chance float64
}

func (h *Harm) whereabouts() (all []whereabouts) {
	if !h.Located || h.Location != nil {
		return []whereabouts{{h.Location, 1}}
	}
	for _, roll := range dice.Whole(3).Totals() {
		if l := locationAt(roll.Total); len(all) == 0 || all[len(all)-1].Location != l {
			all = append(all, whereabouts{Location: l})
		}
		all[len(all)-1].chance += roll.Odds
	}
	return all
}
