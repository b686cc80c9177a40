package feed

import (
	"fmt"
	"strings"
	"testing"
)

// gifted is the rest of Bob's sheet, and an ally of Ann's. Its verbs are all secrets: a note, a reserve, a defence
// and how much he absorbs.
const gifted = `power_defense = %[3]d
notes = %[1]q
reserve = [{name = "Cell %[1]s", end = %[2]d, rec = %[3]d}]
power = [{name = "Sponge", on = true, absorbs = "ed", most = %[3]d, stat = "str", note = %[1]q}]
attack = [
  {name = "Hex", kind = "other", dice = "2d6", ranged = true, note = %[1]q, reserve = "Cell %[1]s"},
  {name = "Boost", kind = "aid", dice = "2d6", stat = %[4]q, fade_turns = %[3]d},
  {name = "Mend", kind = "heal", dice = "2d6"},
]

[[character]]
name = "Cat"
at = "D2"
dex = 5
attack = [{name = "Leech", kind = "drain", dice = "2d6", stat = "str", ranged = true}]
`

func TestPowersGiveNoSecretAway(t *testing.T) {
	one := twin(t, yard, "Yard", 1, fmt.Sprintf(gifted, "Plain", 20, 1, "str"))
	other := twin(t, yard, "Yard", 1, fmt.Sprintf(gifted, "Curse", 90, 4, "pd"))
	for _, lines := range [][]string{
		{"gm phase Ann", "attack Ann Bob with=Bolt hit=3 damage=12/4 knockback=12"},
		{"gm phase Cat", "attack Cat Bob with=Leech hit=3 damage=7"},
		{"gm phase Bob", "attack Bob Ann with=Hex hit=3 damage=7"},
		{"gm phase Bob", "attack Bob Bob with=Boost damage=9"},
		{"gm phase Bob", "attack Bob Bob with=Mend damage=7/2"},
		{"gm phase Bob", "end Bob"},
	} {
		inStep(t, one, other, func(r *recording) {
			r.do(lines[0])
			r.point("F5", "Bob")
			r.point("", "")
			r.do(lines[1])
		})
	}
	for one.Table().Clock.Title != "Turn 4" {
		one.do("end " + one.Actor())
		other.do("end " + other.Actor())
		sameBytes(t, one, other)
	}
}

func TestSomeoneInvisibleIsNotSent(t *testing.T) {
	r := twin(t, yard, "Yard", 1, `[[character]]
name = "Wraith"
side = "villains"
at = "H2"
power = [{name = "Fade", on = true, grants = ["invisible"]}]
attack = [{name = "Boost", kind = "aid", dice = "2d6", stat = "str", ranged = true}]`)
	r.do("gm phase Wraith", "move Wraith H3", "attack Wraith Bob with=Boost damage=9")
	if strings.Contains(r.sent.String(), "Wraith") {
		t.Errorf("the screen was sent %s", r.sent.String())
	}
	if r.do("gm place Wraith D2"); !strings.Contains(r.sent.String(), "Wraith") {
		t.Error("beside Ann, they are still not sent")
	}
}
