package players

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"knockback/render/internal/panel/paneltest"
	"knockback/rules/event"
	"knockback/rules/grid"
)

// street has a building of two storeys at one end. Ann is upstairs in it, and Cy is outside and acts last.
const street = `rules = "hero5"
seed = 1
fog = %v
map = {grid = "inch", columns = 90, rows = 30}
wall = [{material = "vault", height = 4, points = [[0, 0], [8, 0], [8, 8], [0, 8], [0, 0]]}]
floor = [{altitude = 2, material = "vault", cells = ["A1:H8"]}]
character = [
  {name = "Ann", at = "B2@2", dex = 20, stun = 20},
  {name = "Lurker", side = "villains", dex = 15, attack = [{name = "Bolt", dice = "10d6", ranged = true}], %s},
  {name = "Cy", at = "K12", dex = 12},
  {name = "Bob", side = "villains", at = "M12", dex = 5},
]`

// ambushed watches the street until Lurker's phase.
func ambushed(t *testing.T, fog bool, lurker string) *couch {
	c := watch(t, paneltest.Scene(t, fmt.Sprintf(street, fog, lurker)), image.Pt(1280, 720))
	c.direction.Animate = true
	c.do("end Ann")
	return c
}

// throughout gives a command, and calls a check from its first moment until the last figure has floated away.
func (c *couch) throughout(line string, check func()) {
	c.t.Helper()
	const tick, floats = time.Second / 20, 1100 * time.Millisecond
	c.give(line)
	for left := floats; left > 0 && !c.t.Failed(); c.pass(tick) {
		if check(); !c.act.waiting() && !c.stage.Busy() {
			left -= tick
		}
	}
	c.wait()
}

func (c *couch) wantText(part string) {
	c.t.Helper()
	if _, text := c.look(); !strings.Contains(text, part) {
		c.t.Errorf("it reads %s, without %s", text, part)
	}
}

func (c *couch) wantStorey(altitude int) {
	c.t.Helper()
	if c.stage.Storey() != altitude {
		c.t.Errorf("storey %d is in view, and not %d", c.stage.Storey(), altitude)
	}
}

func TestABlowIsActedOutOnItsOwnStoreyWithItsAttackerUp(t *testing.T) {
	for _, hidden := range []bool{true, false} {
		c := ambushed(t, true, fmt.Sprint(`at = "G7@2", hidden = `, hidden))
		c.throughout("attack Lurker Ann with=Bolt hit=18", func() {
			c.wantStorey(2)
			c.wantText("Now|Lurker|Next|Cy|")
			if _, _, drawn := c.stage.Body("Lurker"); !drawn {
				t.Error("Lurker is not drawn")
			}
		})
		c.wantStorey(0)
		c.wantText("Now|Cy|")
	}
}

func TestAnAttackerWhoIsSeenOnlyAsTheyStrikeIsDrawnForThatLong(t *testing.T) {
	c := ambushed(t, true, `at = "G7@2", hidden = true`)
	shot := c.frame
	shot.Cues = []event.Cue{{
		Motion: event.Shoot, Who: "Lurker", Path: []grid.Cell{paneltest.Cell(t, "G7"), paneltest.Cell(t, "B2")}, Altitudes: []int{2, 2},
	}}
	c.take(shot)
	c.wantText("Now|Lurker|")
	if at, altitude, _ := c.stage.Body("Lurker"); shot.Table.Map.Grid.CellAt(at).String() != "G7" || altitude != 2 {
		t.Errorf("Lurker is drawn at %v, %v up", at, altitude)
	}
	c.wait()
	if _, text := c.look(); strings.Contains(text, "Lurker") {
		t.Errorf("afterwards it reads %s", text)
	}
}

func TestAKnockoutThatLeavesNobodyToSeeIsActedOutOnItsOwnStorey(t *testing.T) {
	c := ambushed(t, true, `at = "G7@2", hidden = true`)
	c.throughout("attack Lurker Ann with=Bolt hit=3 damage=40/10 knockback=12", func() {
		c.wantStorey(2)
		c.wantText("Now|Lurker|")
	})
	if _, seen := c.frame.Table.Character("Lurker"); seen {
		t.Error("Lurker is still in sight")
	}
}

func TestHarmFromNobodyIsActedOutOnItsOwnStorey(t *testing.T) {
	c := ambushed(t, true, `at = "G7@2", hidden = true`)
	c.throughout("gm damage Ann 4d6", func() { c.wantStorey(2) })
	c.wantStorey(0)
}

func TestAShotFromARoofIsSeenFromThere(t *testing.T) {
	c := ambushed(t, false, `at = "H8@4", hidden = true`)
	c.do("gm floor cells=A1:H8 altitude=4", "gm place Lurker H8@4")
	c.throughout("attack Lurker Cy with=Bolt hit=18 anyway=yes", func() { c.wantStorey(4) })
}

func TestBothEndsOfALongShotAreInViewThroughout(t *testing.T) {
	for _, far := range []string{"AW20", "CK28"} {
		c := ambushed(t, false, fmt.Sprintf("at = %q", far))
		if c.shows("K12") {
			t.Fatalf("the target is in view from %s already", far)
		}
		c.throughout("attack Lurker Cy with=Bolt hit=18 anyway=yes", func() {
			if !c.shows(far) || !c.shows("K12") {
				t.Errorf("for a shot from %s it shows %+v", far, c.seen())
			}
		})
		if c.stage.CellSize() < furthestCell || !c.shows("K12") {
			t.Errorf("afterwards it shows %+v, at %v pixels to a cell", c.seen(), c.stage.CellSize())
		}
	}
}

func TestTheCaptionWaitsForTheBlow(t *testing.T) {
	c := ambushed(t, false, `at = "P12"`)
	c.give("move Lurker P13")
	c.give("attack Lurker Cy with=Bolt hit=18")
	if _, text := c.look(); !strings.Contains(text, "P13") {
		t.Errorf("before the shot it reads %s", text)
	}
	c.wait()
	c.wantText("Lurker| misses |Cy|.|")
}

func TestACameraThatStaysPutDoesSoForABlow(t *testing.T) {
	c := ambushed(t, false, `at = "AW20"`)
	c.direction.Stay = true
	before := c.seen()
	if c.do("attack Lurker Cy with=Bolt hit=18 anyway=yes"); c.seen() != before {
		t.Errorf("it went from %+v to %+v", before, c.seen())
	}
}
