package players

import (
	"strings"
	"testing"

	"knockback/render/internal/panel/paneltest"
)

const loft = `rules = "hero5"
map = {grid = "inch", columns = 10, rows = 8}
floor = [{altitude = 2, cells = ["A1:F6"]}, {altitude = 4, cells = ["A1:F6"]}]
character = [
  {name = "Ann", at = "B2@2", dex = 20},
  {name = "Shade", side = "villains", at = "C3@4", dex = 15, hidden = true},
  {name = "Cy", at = "H2", dex = 12},
  {name = "Bob", side = "villains", at = "H7", dex = 5},
]`

func TestTheStoreyGoesWithWhoeverIsUpButNotWithTheHidden(t *testing.T) {
	c := watch(t, paneltest.Scene(t, loft), television)
	shows := func(storey int, plate string) {
		t.Helper()
		if _, text := c.look(); c.stage.Storey() != storey || !strings.Contains(text, "|"+plate+"|") {
			t.Errorf("storey %d is in view, and it reads %s", c.stage.Storey(), text)
		}
	}
	shows(2, "1st · 2″ up")
	c.do("end Ann")
	shows(0, "Ground")
	c.do("move Shade C4")
	shows(0, "Ground")
	c.direction.Aims, c.direction.Raised, c.direction.Storey = 1, true, 4
	c.do()
	shows(4, "2nd · 4″ up")
}
