package caption

import (
	"strings"
	"testing"

	"knockback/game/internal/testbed"
	"knockback/rules"
)

const mill = `rules = "hero5"
seed = 1
map = {grid = "inch", columns = 14, rows = 12}
floor = [{altitude = 2, material = "glass", cells = ["A1:D4"]}, {altitude = 4, material = "glass", cells = ["A1:D4"]}]
character = [
  {name = "Ann", at = "K3", dex = 20, flight = 10, attack = [{name = "Bolt", dice = "10d6", ranged = true}]},
  {name = "Bob", side = "villains", at = "C3@4", pd = 60, stun = 90, con = 40},
  {name = "Van", vehicle = true, at = "J3", facing = "S", running = 12, str = 30, body = 2},
]`

func TestFloorsFallsAndVehiclesHaveCaptions(t *testing.T) {
	written := testbed.Load(t, mill)
	const bolt = "attack Ann Bob with=Bolt hit=3 damage=30/12 knockback="
	for script, want := range map[string]string{
		"gm place Ann C3@8; " + bolt + "2":                                     "Ann blasts Bob down through 2 floors!",
		"gm place Ann C3@8; " + bolt + "12":                                    "Ann blasts Bob!",
		"gm place Ann A3@4; " + bolt + "6":                                     "Ann blasts Bob over the edge!",
		"gm place Bob C3@2; gm knockback Bob 4 toward=up":                      "Bob goes up through the ceiling!",
		"gm place Bob C3@2; gm floor break C3@2":                               "Bob falls to the ground!",
		"gm floor break C3@4":                                                  "Bob falls to the floor below!",
		"gm floor cells=C3 altitude=9; gm place Bob C3@9; gm floor break C3@9": "Bob crashes down through 2 floors!",
		"board Ann Van":                                            "Ann takes the wheel of Van!",
		"gm board Bob Van; board Ann Van":                          "Ann climbs aboard Van.",
		"gm board Ann Van; leave Ann K3":                           "Ann gets out.",
		"attack Ann Van with=Bolt hit=3 damage=30/12 knockback=12": "Ann blasts Van. Wrecked!",
		"gm board Ann Van; gm place Bob J8@0; move Ann J7; attack Ann Bob maneuver=move-by hit=3 knockback=12": "Van rams Bob!",
	} {
		step, err := rules.Open(written)
		testbed.Must(t, err)
		for line := range strings.SplitSeq(script, "; ") {
			step, err = step.Battle.Do(line)
			testbed.Must(t, err)
		}
		players := rules.Players("villains")
		heard := players.Hears([]rules.Step{step})[0].Events
		if got := Of(heard, step.Battle.SeenBy(players).Table()).String(); got != want {
			t.Errorf("%s: got %q, not %q", script, got, want)
		}
	}
}
