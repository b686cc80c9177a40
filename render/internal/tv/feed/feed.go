// Package feed is what crosses the pipe to the players' screen: lines of JSON, each with only what has changed.
// A moment in which nothing changes for the players sends not a byte.
package feed

import (
	"image"

	"knockback/game"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Frame is all that the players' screen knows at one moment.
type Frame struct {
	// Scene changes with the battle.
	Scene int
	game.Spectacle
	Direction Direction
	// Pictures are the files of those that the Table names.
	Pictures map[string][]byte
}

// A Direction is how the GM wants the scene shown.
type Direction struct {
	// Stay keeps the camera from following the action.
	Stay bool
	// Aim is where the GM last pointed the camera, and Aims counts the times. An empty Aim is the action.
	Aim  Part
	Aims int
	// Storey is the altitude that goes with an Aim, if Raised. It is shown until someone else is up.
	Storey int
	Raised bool
	// Inch is the pixels across a cell at true scale, or 0. Ruler shows the bar by which that is measured.
	Inch  float64
	Ruler bool
	// Place is where the window was when it was last open, if it has been.
	Place Place

	Animate, NoSound, NoShake, NoLettering bool
}

// RulerPixels is the length of the bar: about ten inches on a large TV.
const RulerPixels = 400

// A Report is all that the players' screen ever sends back: what it has in view, and where its window is.
type Report struct {
	Part
	Place Place
}

// A Place is a window's, on the monitor of that label. It is empty for one that has not said.
type Place struct {
	Monitor string
	Box     image.Rectangle
	Filling bool
}

// A Part is a rectangle of the map.
type Part struct{ From, To grid.Inches }

// Empty reports whether a part has no room in it.
func (p Part) Empty() bool { return !(p.To.X > p.From.X && p.To.Y > p.From.Y) }

// A message is one line. Whatever it leaves out is as it was.
type message struct {
	Scene     *int              `json:",omitempty"`
	Pictures  map[string][]byte `json:",omitempty"`
	Map       *view.Map         `json:",omitempty"`
	Fog       *fog              `json:",omitempty"`
	Table     *view.Table       `json:",omitempty"`
	Cues      []event.Cue       `json:",omitempty"`
	Retaken   *view.Table       `json:",omitempty"`
	Caption   *game.Caption     `json:",omitempty"`
	Pointing  *pointing         `json:",omitempty"`
	Direction *Direction        `json:",omitempty"`
}

// The fog goes by itself, as it changes with every step and a large map seldom does.
type fog struct{ Fog *view.Fog }

type pointing struct {
	Preview *view.Preview
	Target  string
	Reach   *view.Reach
	Storey  int
	// Combat is the Reach's, which its own JSON leaves out.
	Combat int
}

// shown keeps of a table what the screen draws. The scene's name is not among it, as it may be "Ambush".
func shown(table *view.Table) *view.Table {
	clock := table.Clock
	kept := &view.Table{Unit: table.Unit, Sides: table.Sides, Winner: table.Winner, Clock: view.Clock{
		Title: clock.Title, Moment: clock.Moment, Now: clock.Now, Next: clock.Next, Holding: clock.Holding,
		FreePlay: clock.FreePlay,
	}}
	for _, who := range table.Characters {
		who.Bot, who.Summary, who.Details, who.Figures = false, "", nil, nil
		// That nobody in sight is ready would tell of someone unseen.
		who.Ready, who.Left, who.Halves, who.HalvesLeft = false, "", 0, 0
		kept.Characters = append(kept.Characters, who)
	}
	return kept
}
