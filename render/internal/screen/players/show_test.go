package players

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/tv/feed"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
	"knockback/rules/grid"
)

// A couch watches a sitting on the players' screen.
type couch struct {
	*show
	t         *testing.T
	sitting   *game.Sitting
	direction feed.Direction
}

func watch(t *testing.T, s *game.Sitting, size image.Point) *couch {
	c := &couch{show: newShow(func() {}), t: t, sitting: s}
	c.resize(size)
	c.do()
	return c
}

// do gives commands, and lets all that follows from them come to rest.
func (c *couch) do(lines ...string) {
	c.t.Helper()
	c.give(lines...)
	c.wait()
}

// give gives commands, and lets no time pass.
func (c *couch) give(lines ...string) {
	c.t.Helper()
	paneltest.Do(c.t, c.sitting, lines...)
	c.take(feed.Frame{Scene: 1, Spectacle: c.sitting.Spectacle(), Direction: c.direction})
}

func (c *couch) wait() {
	for range 100 {
		c.pass(time.Second / 10)
	}
}

func (c *couch) look() (marks ui.Record, text string) {
	screen := ebiten.NewImage(c.size.X, c.size.Y)
	defer screen.Deallocate()
	c.draw(ui.NewCanvas(screen, c.scale(), image.Point{}, &ui.Zones{}).Inert().Recording(&marks))
	for _, mark := range marks {
		text += mark.Text + "|"
	}
	return marks, text
}

var television = image.Pt(1920, 1080)

func TestItShowsWhoIsUpThePlayersBarsAndACaption(t *testing.T) {
	c := watch(t, paneltest.Alley(t), television)
	c.do(paneltest.Shot)
	const want = "Now|Post|Next|Ram|Then|Ram|Ram|20|Ram| blasts |Post| clean through the wall!|"
	if _, text := c.look(); !strings.HasSuffix(text, want) {
		t.Errorf("it reads %s", text)
	}
}

func TestNothingIsCutOffOrOverlaps(t *testing.T) {
	s := paneltest.Alley(t)
	for i := range 50 {
		name := fmt.Sprint("The Incomparable Captain ", i)
		paneltest.Do(t, s, fmt.Sprintf("gm add %q %s side=heroes stun=150", name, grid.Cell{Column: i % 10, Row: 9 + i/10}))
	}
	paneltest.Do(t, s, `gm phase "The Incomparable Captain 48"`)
	for _, size := range []image.Point{{1024, 640}, television, {3840, 2160}, {1024, 768}} {
		c := watch(t, s, size)
		c.caption = game.Caption{{Text: "Ram", Side: "heroes"}, {Text: strings.Repeat(" goes on and on", 14)}}
		marks, text := c.look()
		if strings.Count(text, "Captain 48|") != 2 || !strings.Contains(text, " more|") {
			t.Errorf("%v: it reads %s", size, text)
		}
		if faults := uitest.Illegible(marks); faults != nil || slices.ContainsFunc(marks, func(m ui.Mark) bool { return m.Under }) {
			t.Errorf("%v: %q, among %+v", size, faults, marks)
		}
	}
}

func TestWhoIsNextIsToldHoweverLongTheNames(t *testing.T) {
	s := paneltest.Alley(t)
	paneltest.Do(t, s, `gm add "Doctor Wolfeschlegelsteinhausen the Third" A9 side=heroes dex=41 spd=12`,
		`gm add "The Extraordinarily Magnificent Captain" B9 side=heroes dex=40 spd=12`, "end Ram")
	if _, text := watch(t, s, image.Pt(1024, 640)).look(); !strings.Contains(text, "Third|Next|") {
		t.Errorf("it reads %s", text)
	}
}

func TestAStillScreenDrawsNothing(t *testing.T) {
	c := watch(t, paneltest.Alley(t), image.Pt(640, 360))
	c.direction.Animate = true
	c.do("gm fog on", paneltest.Shot)
	for deadline := time.Now().Add(time.Minute); c.needsDraw(); c.pass(time.Second / 10) {
		if c.look(); time.Now().After(deadline) {
			t.Fatal("it never comes to rest")
		}
	}
	for range 100 {
		if c.pass(time.Second); c.needsDraw() {
			t.Fatal("it draws with nothing new")
		}
	}
}

func TestAChangedRollIsActedOutFromWhereItsCommandBegan(t *testing.T) {
	c := watch(t, paneltest.Alley(t), television)
	c.direction.Animate = true
	c.do(paneltest.Shot)
	c.sitting.ChangeRoll(len(c.sitting.LatestRolls()) - 1)
	c.sitting.FinishThrow()
	var pipe bytes.Buffer
	to, from := feed.NewWriter(&pipe), feed.NewReader(&pipe)
	for _, f := range []feed.Frame{c.frame, {Scene: 1, Spectacle: c.sitting.Spectacle(), Direction: c.direction}} {
		if err := to.Write(f); err != nil {
			t.Fatal(err)
		}
		arrived, err := from.Read()
		if err != nil {
			t.Fatal(err)
		}
		c.take(arrived)
	}
	at, _, _ := c.stage.Body("Post")
	if began := c.frame.Table.Map.Grid.CellAt(at); !c.stage.Busy() || began.String() != "F6" {
		t.Errorf("Post is drawn at %s; acting is %v", began, c.stage.Busy())
	}
}

func TestACounterHasTheSameEmblemOnBothScreens(t *testing.T) {
	s := paneltest.Sit(t, "../battle/testdata/armoury.toml")
	differing := func() (names []string) {
		for _, theirs := range s.Spectacle().Table.Characters {
			if ours, _ := s.Table().Character(theirs.Name); ours.Emblem != theirs.Emblem {
				names = append(names, theirs.Name)
			}
		}
		return names
	}
	if differing() == nil {
		t.Fatal("no emblem of this scene rests on a secret sheet")
	}
	s.SetWatched(true)
	if names := differing(); names != nil {
		t.Errorf("%q look different to the players", names)
	}
}

func TestWhoeverAppearsIsToldOfAndShown(t *testing.T) {
	const hidden = `at = "G7@2", hidden = true}, {name = "Rat", side = "villains", at = "N14", dex = 6, hidden = true`
	for _, test := range []struct{ timer, line, want, at string }{
		{`do = ["gm add Backup AW20 like=Bob"]`, "end Bob", "Backup appears!", "AW20"},
		{`do = ["gm add Di N9 like=Bob", "gm add Ed N10 like=Bob"]`, "end Bob", "Di and Ed appear!", "N9"},
		{`do = ["gm add Di N9 like=Bob", "gm add Ed N10 like=Bob", "gm reveal Rat"]`, "end Bob", "Di and 2 others appear!", "N9"},
		{`do = ["gm add Di N9 like=Bob"]`, "attack Bob Cy hit=18 anyway=yes", "Bob misses Cy. Di appears!", "N9"},
		{`do = ["gm add Di N9 like=Bob"], say = "Sirens!"`, "end Bob", "Sirens!", "N9"},
		{`do = ["gm add Di N9 like=Bob hidden=yes"]`, "end Bob", "", "K12"},
		{`do = ["gm add Di C3 like=Bob"]`, "end Bob", "", "K12"},
		{`do = ["gm add Di N9 like=Bob"]`, "gm reveal Rat", "Rat appears!", "N14"},
	} {
		scene := fmt.Sprintf(street+"\ntimer = [{turn = 2, segment = 1, %s}]", true, hidden, test.timer)
		c := watch(t, paneltest.Scene(t, scene), television)
		c.do("end Ann", "end Lurker", "end Cy", "end Rat")
		c.do(test.line)
		if c.do("gm set Cy stun=9"); c.caption.String() != test.want || !c.shows(test.at) {
			t.Errorf("%s: under %q it shows %+v", test.timer, c.caption, c.seen())
		}
	}
}

func TestAVehicleHasABarOnlyWhileSomeoneIsAboardAndAfterThePeople(t *testing.T) {
	c := watch(t, paneltest.Scene(t, `rules = "hero5"
map = {grid = "inch", columns = 10, rows = 8}
character = [
  {name = "Car", vehicle = true, at = "C4", body = 14},
  {name = "Ann", at = "D4", dex = 20, stun = 25},
  {name = "Bob", side = "villains", at = "H7"},
]`), television)
	if _, text := c.look(); strings.Contains(text, "Car") {
		t.Errorf("it reads %s", text)
	}
	c.do("gm board Ann Car")
	c.wantText("|Ann|25|Car|14|")
}
