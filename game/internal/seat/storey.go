package seat

import (
	"slices"

	"knockback/game/internal/sight"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// Storey is the altitude of the storey in view.
func (s *Seat) Storey() int { return s.storey }

// View brings the storey of an altitude into view.
func (s *Seat) View(altitude int) { s.storey = s.Building.StoreyOf(altitude) }

// ViewStoreyOf brings someone's storey into view, if they are in sight.
func (s *Seat) ViewStoreyOf(name string) {
	if c, seen := s.Table.Character(name); seen {
		s.View(c.Altitude)
	}
}

// followStoreys goes with the actor, or else with whoever else has changed storeys. Otherwise the view stays.
func (s *Seat) followStoreys(before *sight.Sight, handedOn bool) {
	s.View(s.storey)
	moved := func(c view.Character) bool {
		was, known := before.Table.Character(c.Name)
		return known && s.Building.StoreyOf(was.Altitude) != s.Building.StoreyOf(c.Altitude)
	}
	if handedOn || moved(s.Character(s.actor)) {
		s.ViewStoreyOf(s.actor)
	} else if i := slices.IndexFunc(s.Table.Characters, moved); i >= 0 {
		s.View(s.Table.Characters[i].Altitude)
	}
}

// Surface is the one that shows at a cell.
func (s *Seat) Surface(cell grid.Cell) grid.Place { return s.Building.Seen(cell, s.storey) }

// Place is where a spot is: with whoever is pointed at, or else on the surface that shows there.
func (s *Seat) Place(at sight.Spot) grid.Place {
	c, someone := s.Table.Character(at.Who)
	switch {
	case !someone:
		return s.Surface(at.Cell)
	case sight.Covers(c, at.Cell):
		return grid.Place{Cell: at.Cell, Altitude: c.Altitude}
	}
	return sight.PlaceOf(c)
}

// At is a cell with whatever fills it on the storey in view. A vehicle is taken before those aboard.
func (s *Seat) At(cell grid.Cell) sight.Spot {
	at := sight.Spot{OnMap: true, Cell: cell, Who: s.whoIsAt(s.Sight, cell)}
	for i, section := range s.Table.Map.Sections {
		if section.Block && sight.Standing(section) && s.Building.OnStorey(section, s.storey) &&
			slices.Contains(section.Cells(s.Table.Map.Grid), cell) {
			at.OnWall, at.Section = true, i
		}
	}
	return at
}

func (s *Seat) whoIsAt(seen *sight.Sight, cell grid.Cell) (name string) {
	lowest := s.Building.StoreyOf(s.Surface(cell).Altitude)
	for _, c := range seen.Table.Characters {
		shows := c.Altitude+max(c.Tall-1, 0) >= lowest && s.Building.StoreyOf(c.Altitude) <= s.storey
		if shows && sight.Covers(c, cell) && !seen.Shows(c.Aboard) {
			name = c.Name
		}
	}
	return name
}

// KnownTo is a spot without any counter or wall that another sight of the same moment lacks.
func (s *Seat) KnownTo(other *sight.Sight, at sight.Spot) sight.Spot {
	if at.Who != "" && !other.Shows(at.Who) {
		at.Who = s.whoIsAt(other, at.Cell)
	}
	if _, stands := other.Wall(at); !stands {
		at.OnWall, at.Section = false, 0
	}
	return at
}

// Where names a place: its cell and then, on a map that has any, its storey or its height.
func (s *Seat) Where(p grid.Place) string {
	storeys := s.Building.Storeys()
	i := slices.IndexFunc(storeys, func(storey sight.Storey) bool { return storey.Altitude == p.Altitude })
	_, floored := s.Building.Floor(p)
	switch cell := p.Cell.String(); {
	case p.Altitude == 0 && s.Building.Storeyed():
		return cell + " on the ground"
	case p.Altitude == 0:
		return cell
	case !floored || i < 0 || s.Building.Seen(p.Cell, p.Altitude) != p:
		return cell + ", " + s.Table.Unit.Length(p.Altitude) + " up"
	case storeys[i].Name == sight.Roof:
		return cell + " on the roof"
	default:
		return cell + " on the " + storeys[i].Name + " floor"
	}
}
