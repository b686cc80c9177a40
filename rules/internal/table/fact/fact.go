// Package fact turns the change between two tables into facts, and applies them. Facts are all that a save holds
// of a battle.
package fact

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
)

// Since lists what has changed since an earlier table. Since nil, it is everything.
func Since(t, since *table.Table) []event.Fact {
	var facts []event.Fact
	var old struct{ progress, system table.Record }
	if since == nil || since.Scene != t.Scene && !t.Scene.SharesGround(since.Scene) {
		facts = append(facts, event.Fact{Of: ofScene, Value: story.Fields(t.Scene)})
		since = &table.Table{State: table.State{Board: &board.Board{}}}
	} else {
		old.progress, old.system = table.RecordOf(&since.Progress), since.System.Record()
		if since.Scene != t.Scene {
			facts = append(facts, event.Fact{Of: ofStory, Value: story.Fields(t.Scene)})
		}
	}
	if t.Board != since.Board {
		facts = boardFacts(facts, since.Board, t.Board)
	}
	facts = markFacts(facts, since.Marks, t.Marks)
	facts = table.RecordOf(&t.Progress).Changes(facts, ofProgress, 0, old.progress)
	facts = t.System.Record().Changes(facts, ofSystem, 0, old.system)
	for i, c := range t.Seats {
		var counter, character table.Record
		if i < len(since.Seats) {
			counter, character = table.RecordOf(since.Seats[i]), since.System.CharacterRecord(since.Seats[i])
		}
		facts = table.RecordOf(c).Changes(facts, ofCounter, i, counter)
		facts = t.System.CharacterRecord(c).Changes(facts, ofCharacter, i, character)
	}
	return facts
}

func boardFacts(facts []event.Fact, old, b *board.Board) []event.Fact {
	var walls wallWriter
	for wall := range b.WallsSince(old) {
		facts = append(facts, event.Fact{Of: ofWall, Value: walls.write(wall)})
	}
	for _, i := range b.ChangedSince(old) {
		facts = append(facts, event.Fact{Of: ofSection, Index: i, Value: story.Fields(b.State(i))})
	}
	if !slices.Equal(old.Stairs, b.Stairs) {
		facts = append(facts, event.Fact{Of: ofStairs, Value: story.Fields(b.Stairs)})
	}
	return terrainFacts(facts, old.Patches, b.Patches)
}

// The things that facts are of.
const (
	ofScene     = "scene"     // starts afresh, with an empty map
	ofStory     = "story"     // changes the scene, but for its grid and rules
	ofWall      = "wall"      // adds a wall
	ofSection   = "section"   // sets a section's state
	ofStairs    = "stairs"    // sets all the stairs
	ofTerrain   = "terrain"   // sets or adds a patch
	ofCells     = "cells"     // changes the cells of a patch
	ofMark      = "mark"      // adds a line of the pen, or a label
	ofRub       = "rub"       // takes one away
	ofProgress  = "progress"  // sets a value of Progress
	ofSystem    = "system"    // sets a value of the system's own
	ofCounter   = "counter"   // sets a value of a counter, adding it if it is new
	ofCharacter = "character" // sets a value of the system's character
)
