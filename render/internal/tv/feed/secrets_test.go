package feed

import (
	"strings"
	"testing"
)

// yard has a wall from side to side, with a door in it. Each twin fills in the villain's sheet, and adds its secrets.
const yard = `format = 1
name = %q
rules = "hero5"
seed = %d
fog = true
map = {grid = "inch", columns = 10, rows = 12}

[[wall]]
material = "brick"
between = ["A8/A9", "B8/B9", "C8/C9", "D8/D9", "E8/E9", "F8/F9", "G8/G9", "H8/H9", "I8/I9", "J8/J9"]

[[character]]
name = "Ann"
at = "C2"
dex = 20
spd = 3
attack = [{name = "Bolt", dice = "6d6", ranged = true}]

[[character]]
name = "Bob"
side = "villains"
at = "F5"
dex = 10
spd = 2
%s
`

const ambush = `stun = 90
pd = 7

[[character]]
name = "Lurker"
side = "ninjas"
at = "H2"
hidden = true
dex = 15
spd = 12

[[character]]
name = "Sentry"
side = "villains"
at = "B11"
dex = 25
spd = 6
`

// lurk plays the phases of the unseen, with all the pointing that a GM would do.
func (r *recording) lurk() {
	for spots := map[string][]string{"Lurker": {"H3", "H2"}, "Sentry": {"C11", "B11"}}; spots[r.Actor()] != nil; {
		who, _ := r.Table().Character(r.Actor())
		to := spots[who.Name][0]
		if who.At.String() == to {
			to = spots[who.Name][1]
		}
		r.point(to, "")
		r.point("C2", "Ann")
		r.point("", "")
		r.do("move "+who.Name+" "+to, "end "+who.Name)
	}
}

func TestTwinsThatDifferOnlyInSecretsSendTheSameBytes(t *testing.T) {
	quiet, trap := twin(t, yard, "A quiet night", 1, "stun = 50\npd = 4"), twin(t, yard, "Ambush", 2, ambush)
	trap.do("gm label text=Trap at=H2 hidden=yes", "gm pen points=6/1,9/1,9/4 hidden=yes", "gm terrain A10:C12 kind=smoke")
	for _, step := range []func(*recording){
		func(r *recording) { r.point("I2", ""); r.point("", "") },
		func(r *recording) { r.point("F5", "Bob"); r.point("", "") },
		func(r *recording) { r.do("move Ann D3") },
		func(r *recording) { r.do("attack Ann Bob with=Bolt hit=18") },
		func(r *recording) { r.do("move Bob F4", "end Bob") },
		func(r *recording) { r.do("attack Ann Bob with=Bolt hit=3 damage=12/4 knockback=12") },
		func(r *recording) { r.do("end Bob") },
		func(r *recording) { r.do("end Ann") },
	} {
		trap.lurk()
		inStep(t, quiet, trap, step)
	}
	if trap.do("gm reveal Lurker"); !strings.Contains(trap.sent.String(), "Lurker") {
		t.Error("someone revealed has not been sent")
	}
}
