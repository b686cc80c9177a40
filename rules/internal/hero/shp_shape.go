package hero

import (
	"knockback/rules/internal/table"
)

// A shape picks what a blow reaches, and passes each hit to the attack's effect.
type shape interface {
	deliver(f *Fight, c *Character, b *Blow)
	// forecast fills in the preview of what deliver would do.
	forecast(f *Fight, p *table.Foresight, c *Character, b *Blow)
}

func shapeOf(b *Blow) shape {
	switch {
	case effectOf(&b.Attack).Builds != nil:
		return row{}
	case b.Step != nil:
		return battering{}
	case b.Area:
		return area{}
	}
	return single{}
}
