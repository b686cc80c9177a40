package feed

import (
	"strings"
	"testing"
)

// depot is a windowless building of two storeys and a roof. Each twin fills in what cannot be seen from its ground floor.
const depot = `format = 1
rules = "hero5"
seed = 1
fog = true
map = {grid = "inch", columns = 16, rows = 10}
wall = [{material = "vault", height = 6, points = [[0, 0], [16, 0], [16, 10], [0, 10], [0, 0]]}, %s]
floor = [{altitude = 2, material = "vault", cells = ["A1:P10"]}, %s]
stairs = [{from = "B2@0", to = "B1@2"}, %s]
terrain = [%s]
label = [%s]
character = [
  {name = "Ann", at = "C3", dex = 20, spd = 3, running = 12, attack = [{name = "Bolt", dice = "6d6", ranged = true}]},
  {name = "Bob", side = "villains", at = "H5", dex = 10, spd = 2},
  {name = "Van", side = "villains", vehicle = true, at = "E3", facing = "S", running = 9, %s},
  %s
]
`

func TestTwinsThatDifferUpstairsAndInWhatIsHiddenSendTheSameBytes(t *testing.T) {
	quiet := twin(t, depot, `{base = 2, height = 2, between = ["K5/K6"]}`, `{altitude = 4, cells = ["A1:D4"]}`, "", "", "", "pd = 3", "")
	trap := twin(t, depot,
		`{base = 3, height = 1, kind = "door", between = ["D3/D4"]}`, `{altitude = 5, look = "roof", cells = ["E1:L2"]}`,
		`{from = "E1@2", to = "F1@5"}`, `{kind = "rubble", altitude = 2, cells = ["C3:H6"]}`, `{text = "Loot", at = "E2", altitude = 2}`,
		"pd = 9", `{name = "Guard", side = "villains", at = "C3@2", dex = 5},
		{name = "Titan", side = "villains", at = "M3", span = 3, tall = 2, hidden = true, dex = 5},
		{name = "Lorry", side = "villains", at = "M9", vehicle = true, length = 3, facing = "S", hidden = true},
		{name = "Trucker", side = "villains", at = "A9", aboard = "Lorry", dex = 5},
		{name = "Stowaway", side = "villains", at = "A10", hidden = true, dex = 5}`)
	for _, step := range []func(*recording){
		func(r *recording) { r.point("M4", ""); r.point("B2", ""); r.point("", "") },
		func(r *recording) { r.point("H5", "Bob"); r.point("", "") },
		func(r *recording) { r.do("move Ann D3") },
		func(r *recording) { r.do("board Ann Van") },
		func(r *recording) {
			if r == trap {
				r.do("gm board Stowaway Van")
			}
			r.do("gm freeplay on")
		},
		func(r *recording) { r.do("move Ann E6") },
	} {
		inStep(t, quiet, trap, step)
	}
	trap.do("gm reveal Lorry", "gm place Ann B1@2")
	for _, name := range []string{"Trucker", "Guard", "Loot"} {
		if !strings.Contains(trap.sent.String(), name) {
			t.Errorf("%s has come into sight, and has not been sent", name)
		}
	}
}
