package board

// Surface is where someone at a place would come to stand: the ground under it.
func (b *Board) Surface(p Place) Place { return Place{Cell: p.Cell} }

// Aloft reports whether a place is in the air, with no surface to stand on.
func (b *Board) Aloft(p Place) bool { return p != b.Surface(p) }
