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

func TestAVehicleLooksLikeItsNameOrItsLength(t *testing.T) {
	for _, c := range []struct {
		name, look string
		cells      int
		want       string
	}{
		{"Jet taxi", "taxi", 2, "taxi"}, {"Police chopper 2", "", 3, "helicopter"}, {"Tank", "tank", 2, "tracked"},
		{"Zoomer", "", 0, "motorbike"}, {"Zoomer", "", 2, "car"}, {"Zoomer", "crate", 9, "lorry"},
	} {
		if got := Vehicle(c.name, c.look, c.cells).Look; got != c.want {
			t.Errorf("%+v looks like a %s", c, got)
		}
	}
}
