package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/story"
)

// A Record is a struct of state. Each field with a JSON name is one value that
// a fact can set, so those names are part of the save format.
type Record struct{ fields reflect.Value }

// RecordOf wraps a struct.
func RecordOf[T any](state *T) Record { return Record{reflect.ValueOf(state).Elem()} }

func (r Record) key(field int) string {
	if key := r.fields.Type().Field(field).Tag.Get("json"); key != "-" {
		return key
	}
	return ""
}

// The things that facts are of.
const (
	ofScene     = "scene"     // starts afresh, with an empty map
	ofStory     = "story"     // changes the scene, but for its grid and rules
	ofWall      = "wall"      // adds a wall
	ofSection   = "section"   // sets a section's state
	ofTerrain   = "terrain"   // sets or adds a patch
	ofCells     = "cells"     // changes the cells of a patch
	ofProgress  = "progress"  // sets a value of Progress
	ofSystem    = "system"    // sets a value of the system's own
	ofCounter   = "counter"   // sets a value of a counter, adding it if it is new
	ofCharacter = "character" // sets a value of the system's character
)

// changes lists a record's values that differ from an older one's, or all of them.
func (r Record) changes(facts []event.Fact, of string, index int, old Record) []event.Fact {
	for i := range r.fields.NumField() {
		key := r.key(i)
		if key == "" {
			continue
		}
		if value := r.fields.Field(i).Interface(); !old.fields.IsValid() || !reflect.DeepEqual(value, old.fields.Field(i).Interface()) {
			facts = append(facts, event.Fact{Of: of, Index: index, Key: key, Value: story.Fields(value)})
		}
	}
	return facts
}

func (r Record) set(fact event.Fact) error {
	for i := range r.fields.NumField() {
		if fact.Key != "" && r.key(i) == fact.Key {
			// A fresh value, because the old one may be shared.
			value := reflect.New(r.fields.Field(i).Type())
			err := json.Unmarshal(fact.Value, value.Interface())
			r.fields.Field(i).Set(value.Elem())
			return err
		}
	}
	return errors.New("there is no such value")
}

// Facts lists what has changed since an earlier table. Since nil, it is everything.
func (t *Table) Facts(since *Table) []event.Fact {
	var facts []event.Fact
	var old struct{ progress, system Record }
	if since == nil || since.Scene != t.Scene && !t.Scene.sharesGround(since.Scene) {
		facts, since = append(facts, event.Fact{Of: ofScene, Value: story.Fields(t.Scene)}), &Table{State: State{Board: &board.Board{}}}
	} else {
		old.progress, old.system = RecordOf(&since.Progress), since.System.Record()
		if since.Scene != t.Scene {
			facts = append(facts, event.Fact{Of: ofStory, Value: story.Fields(t.Scene)})
		}
	}
	if t.Board != since.Board {
		facts = boardFacts(facts, since.Board, t.Board)
	}
	facts = RecordOf(&t.Progress).changes(facts, ofProgress, 0, old.progress)
	facts = t.System.Record().changes(facts, ofSystem, 0, old.system)
	for i, c := range t.Seats {
		var counter, character Record
		if i < len(since.Seats) {
			counter, character = RecordOf(since.Seats[i]), since.System.CharacterRecord(since.Seats[i])
		}
		facts = RecordOf(c).changes(facts, ofCounter, i, counter)
		facts = t.System.CharacterRecord(c).changes(facts, ofCharacter, i, character)
	}
	return facts
}

func boardFacts(facts []event.Fact, old, b *board.Board) []event.Fact {
	for wall := range b.WallsSince(old) {
		facts = append(facts, event.Fact{Of: ofWall, Value: story.Fields(wall)})
	}
	for _, i := range b.ChangedSince(old) {
		facts = append(facts, event.Fact{Of: ofSection, Index: i, Value: story.Fields(b.State(i))})
	}
	return terrainFacts(facts, old.Patches, b.Patches)
}

// Apply gives the table that facts lead to from t, which may be nil if they
// begin with a scene. It knows no rule.
func Apply(t *Table, facts []event.Fact, ruleSets []*RuleSet) (*Table, error) {
	if t != nil {
		t = t.Clone()
	}
	for len(facts) > 0 {
		// Facts about the board come in runs, each of which rebuilds it once.
		n := 1
		for n < len(facts) && facts[n].Of == facts[0].Of {
			n++
		}
		var err error
		switch {
		case facts[0].Of == ofScene:
			t, err = applyScene(facts[n-1], ruleSets)
		case t == nil:
			err = errors.New("there is no scene yet")
		default:
			err = t.apply(facts[:n])
		}
		if err != nil {
			return nil, fmt.Errorf("a fact about a %s does not fit: %w", facts[0].Of, err)
		}
		facts = facts[n:]
	}
	if t == nil {
		return nil, errors.New("there is no scene")
	}
	t.Reseat()
	return t, t.checkPlaces()
}

func applyScene(fact event.Fact, ruleSets []*RuleSet) (*Table, error) {
	var scene Scene
	if err := json.Unmarshal(fact.Value, &scene); err != nil {
		return nil, err
	}
	i := slices.IndexFunc(ruleSets, func(r *RuleSet) bool { return r.Name == scene.Rules })
	if g := scene.Grid; i < 0 || min(g.Columns, g.Rows) < 1 || max(g.Columns, g.Rows) > longestSide {
		return nil, fmt.Errorf("no such rules or map: %s on %d × %d", scene.Rules, g.Columns, g.Rows)
	}
	return newTable(&scene, ruleSets[i], new(form.Report).Open(scene.Source, "").Table("house_rules")), nil
}

// sharesGround reports whether a battle can go from one scene to the other on the same board and system.
func (s *Scene) sharesGround(other *Scene) bool {
	return s.Grid == other.Grid && s.Rules == other.Rules && sameAt(s.Source, other.Source, "house_rules")
}

func (t *Table) applyStory(fact event.Fact) error {
	scene := new(Scene)
	if err := json.Unmarshal(fact.Value, scene); err != nil {
		return err
	}
	if !scene.sharesGround(t.Scene) {
		return errors.New("it is for another map or other rules")
	}
	t.Scene = scene
	return nil
}

var errIndex = errors.New("there is no such index")

func (t *Table) apply(facts []event.Fact) error {
	switch facts[0].Of {
	case ofWall:
		walls, err := values[board.Wall](facts)
		if slices.ContainsFunc(walls, func(w *board.Wall) bool { return min(w.Def, w.Body, w.Toughness) < 0 }) {
			return errors.New("a wall is weaker than nothing")
		}
		t.Board = t.Board.WithWalls(walls...)
		return err
	case ofStory:
		return t.applyStory(facts[len(facts)-1])
	case ofSection:
		return t.applySections(facts)
	case ofTerrain, ofCells:
		return t.applyTerrain(facts)
	}
	for _, fact := range facts {
		record, err := t.recordFor(fact)
		if err == nil {
			err = record.set(fact)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", fact.Key, err)
		}
	}
	return nil
}

func (t *Table) recordFor(fact event.Fact) (Record, error) {
	if fact.Of == ofCounter && fact.Index == len(t.Seats) {
		t.seat()
	}
	switch seated := fact.Index >= 0 && fact.Index < len(t.Seats); {
	case fact.Of == ofProgress:
		return RecordOf(&t.Progress), nil
	case fact.Of == ofSystem:
		return t.System.Record(), nil
	case fact.Of == ofCounter && seated:
		return RecordOf(t.Seats[fact.Index]), nil
	case fact.Of == ofCharacter && seated:
		return t.System.CharacterRecord(t.Seats[fact.Index]), nil
	}
	return Record{}, errIndex
}

func values[T any](facts []event.Fact) ([]*T, error) {
	list := make([]*T, len(facts))
	for i, fact := range facts {
		list[i] = new(T)
		if err := json.Unmarshal(fact.Value, list[i]); err != nil {
			return nil, err
		}
	}
	return list, nil
}

func (t *Table) applySections(facts []event.Fact) error {
	states, err := values[board.State](facts)
	if err != nil {
		return err
	}
	var sections []int
	for _, fact := range facts {
		if fact.Index < 0 || fact.Index >= t.Board.SectionCount() {
			return errIndex
		}
		sections = append(sections, fact.Index)
	}
	t.Board = t.Board.WithStates(sections, func(_ int, state *board.State) { *state, states = *states[0], states[1:] })
	return nil
}

func (t *Table) checkPlaces() error {
	for _, c := range t.Counters {
		if !t.Board.Grid.Contains(c.At) || c.Rides < 0 || c.Rides > len(t.Seats) ||
			c.Holds < 0 || c.Holds > t.Board.SectionCount() {
			return fmt.Errorf("%s is off the map", c.Name)
		}
	}
	if slices.ContainsFunc(t.System.Refers(), func(id int) bool { return id < Nobody || id >= len(t.Seats) }) {
		return errors.New("it speaks of a character who is not in the battle")
	}
	return nil
}
