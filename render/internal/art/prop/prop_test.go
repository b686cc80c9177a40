package prop

import (
	"testing"

	"knockback/render/internal/art/ink"
)

func TestEveryPropHasThreeLooksOfItsOwn(t *testing.T) {
	seen := map[string]Prop{string(ink.New(80, 80).Image.Pix): {Look: "nothing"}}
	for look := range designs {
		for state := Whole; state <= Wrecked; state++ {
			p, _ := OneCell(look)
			p.State, p.Centre = state, ink.P(1.0, 1.0)
			c := ink.New(80, 80)
			c.Scale = 40
			p.Draw(c)
			if twin, same := seen[string(c.Image.Pix)]; same {
				t.Errorf("%s in state %d looks like %s in state %d", look, state, twin.Look, twin.State)
			}
			seen[string(c.Image.Pix)] = p
		}
	}
}
