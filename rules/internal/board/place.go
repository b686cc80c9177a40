package board

// Surface is where someone at a place would come to stand: the ground under it.
func (b *Board) Surface(p Place) Place { return Place{Cell: p.Cell} }

// Aloft reports whether a place is in the air, with no surface to stand on.
func (b *Board) Aloft(p Place) bool { return p != b.Surface(p) }

// Height is how far a place is above its surface.
func (b *Board) Height(p Place) int { return p.Altitude - b.Surface(p).Altitude }

// aboveGround reports whether an altitude is clear of the ground, where terrain lies and where Exits are measured.
// Whether there is anything to stand on is for Aloft to say.
func aboveGround(altitude int) bool { return altitude > 0 }
