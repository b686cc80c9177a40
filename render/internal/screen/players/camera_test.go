package players

import (
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/tv/feed"
	"knockback/rules/grid"
)

func (c *couch) shows(cell string) bool {
	spot, part := c.frame.Table.Map.Grid.Centre(paneltest.Cell(c.t, cell)), c.seen()
	return spot.X > part.From.X && spot.X < part.To.X && spot.Y > part.From.Y && spot.Y < part.To.Y
}

func TestTheCameraFollowsOnlyWhatThePlayersSee(t *testing.T) {
	c := watch(t, paneltest.Alley(t), television)
	c.direction.Inch = 150
	c.do("gm hide Post")
	c.do("gm place Ram F13")
	if c.stage.CellSize() != 150 || !c.shows("F13") || c.shows("F2") {
		t.Fatalf("it shows %+v, at %v pixels to a cell", c.seen(), c.stage.CellSize())
	}
	before := c.seen()
	c.direction.Animate = true
	c.do("gm phase Post", "move Post F2")
	if c.seen() != before {
		t.Error("it went after someone hidden")
	}
	c.direction.Stay = true
	if c.do("gm place Ram B1"); c.seen() != before {
		t.Error("it did not stay put")
	}
	c.direction.Stay = false
	if c.do(); !c.shows("B1") {
		t.Error("it did not follow again")
	}
}

func TestTheGMAimsTheCamera(t *testing.T) {
	c := watch(t, paneltest.Alley(t), television)
	c.direction = feed.Direction{Stay: true, Aims: 1, Aim: feed.Part{From: grid.Inches{Y: 9}, To: grid.Inches{X: 9, Y: 14}}}
	if c.do(); !c.shows("F12") || c.shows("F2") {
		t.Errorf("it shows %+v", c.seen())
	}
}

func TestBothEndsOfABlowAreLeftInView(t *testing.T) {
	c := watch(t, paneltest.Alley(t), television)
	c.direction = feed.Direction{Stay: true, Aims: 1, Aim: feed.Part{To: grid.Inches{X: 9, Y: 7}}}
	c.do()
	c.direction.Stay = false
	c.do(paneltest.Shot)
	if post, _ := c.frame.Table.Character("Post"); !c.shows("F2") || !c.shows(post.At.String()) {
		t.Errorf("it shows %+v, and Post is at %v", c.seen(), post.At)
	}
}

func TestBothEndsOfAnAimAreInView(t *testing.T) {
	c := watch(t, paneltest.Alley(t), television)
	c.do("gm place Post B13")
	c.direction = feed.Direction{Stay: true, Aims: 1, Aim: feed.Part{To: grid.Inches{X: 9, Y: 7}}}
	c.do()
	c.direction.Stay = false
	c.sitting.Point(game.Spot{OnMap: true, Cell: paneltest.Cell(t, "B13"), Who: "Post"})
	if c.do(); c.frame.Preview == nil || !c.shows("F2") || !c.shows("B13") {
		t.Errorf("it shows %+v, for %+v", c.seen(), c.frame.Preview)
	}
}

func TestNobodyIsLeftUnderTheBars(t *testing.T) {
	c := ambushed(t, false, `at = "P12"`)
	c.look()
	under := c.frame.Table.Map.Grid.CellAt(c.stage.Inches(c.bars.Min.Add(c.bars.Max).Div(2)))
	c.direction.Stay = true
	c.do("gm place Bob " + under.String())
	if at, _ := c.stage.CounterPosition("Bob"); !at.In(c.bars) {
		t.Fatalf("Bob is at %v, and the bars at %v", at, c.bars)
	}
	c.direction.Stay = false
	if c.do(); !c.shows(under.String()) || !c.shows("P12") || !c.shows("K12") {
		t.Errorf("it shows %+v, and Bob is at %v", c.seen(), under)
	}
}
