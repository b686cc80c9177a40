package fact

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
)

// Apply gives the table that facts lead to from t, which may be nil if they
// begin with a scene. It knows no rule.
//
// Every fact of every save is read here, so if a key in testdata has to change, this is where the old fact is
// turned into the new one, before anything else looks at it. A key that a save lacks starts at zero.
func Apply(t *table.Table, facts []event.Fact, ruleSets []*table.RuleSet) (*table.Table, error) {
	if t != nil {
		t = t.CloneBut(untouched(t, facts))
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
			err = apply(t, facts[:n])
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
	return t, checkPlaces(t)
}

// untouched marks the seats that no fact is about. A long history then keeps one copy of each bystander.
func untouched(t *table.Table, facts []event.Fact) []bool {
	seats := slices.Repeat([]bool{true}, len(t.Seats))
	for _, fact := range facts {
		if (fact.Of == ofCounter || fact.Of == ofCharacter) && fact.Index >= 0 && fact.Index < len(seats) {
			seats[fact.Index] = false
		}
	}
	return seats
}

func applyScene(fact event.Fact, ruleSets []*table.RuleSet) (*table.Table, error) {
	var scene table.Scene
	if err := json.Unmarshal(fact.Value, &scene); err != nil {
		return nil, err
	}
	i := slices.IndexFunc(ruleSets, func(r *table.RuleSet) bool { return r.Name == scene.Rules })
	if g := scene.Grid; i < 0 || min(g.Columns, g.Rows) < 1 || max(g.Columns, g.Rows) > table.LongestSide {
		return nil, fmt.Errorf("no such rules or map: %s on %d × %d", scene.Rules, g.Columns, g.Rows)
	}
	return table.New(&scene, ruleSets[i], new(form.Report).Open(scene.Source, "").Table("house_rules")), nil
}

func applyStory(t *table.Table, fact event.Fact) error {
	scene := new(table.Scene)
	if err := json.Unmarshal(fact.Value, scene); err != nil {
		return err
	}
	if !scene.SharesGround(t.Scene) {
		return errors.New("it is for another map or other rules")
	}
	t.Scene = scene
	return nil
}

var errIndex = errors.New("there is no such index")

func apply(t *table.Table, facts []event.Fact) error {
	switch facts[0].Of {
	case ofWall:
		walls, err := values[board.Wall](facts)
		if slices.ContainsFunc(walls, func(w *board.Wall) bool { return min(w.Def, w.Body, w.Toughness) < 0 }) {
			return errors.New("a wall is weaker than nothing")
		}
		if slices.ContainsFunc(walls, misshapen) {
			return errors.New("a wall has no such shape")
		}
		t.Board = t.Board.WithWalls(walls...)
		return err
	case ofStory:
		return applyStory(t, facts[len(facts)-1])
	case ofStairs:
		return applyStairs(t, facts[len(facts)-1])
	case ofSection:
		return applySections(t, facts)
	case ofMark:
		return applyMarks(t, facts)
	case ofRub:
		return applyRubs(t, facts)
	case ofTerrain, ofCells:
		return applyTerrain(t, facts)
	}
	for _, fact := range facts {
		record, err := recordFor(t, fact)
		if err == nil {
			err = record.Set(fact)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", fact.Key, err)
		}
	}
	return nil
}

func recordFor(t *table.Table, fact event.Fact) (table.Record, error) {
	if fact.Of == ofCounter && fact.Index == len(t.Seats) {
		t.Seat()
	}
	switch seated := fact.Index >= 0 && fact.Index < len(t.Seats); {
	case fact.Of == ofProgress:
		return table.RecordOf(&t.Progress), nil
	case fact.Of == ofSystem:
		return t.System.Record(), nil
	case fact.Of == ofCounter && seated:
		return table.RecordOf(t.Seats[fact.Index]), nil
	case fact.Of == ofCharacter && seated:
		return t.System.CharacterRecord(t.Seats[fact.Index]), nil
	}
	return table.Record{}, errIndex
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

func applyStairs(t *table.Table, fact event.Fact) error {
	var all []board.Stairs
	if err := json.Unmarshal(fact.Value, &all); err != nil {
		return err
	}
	astray := func(p board.Place) bool {
		return !t.Board.Grid.Contains(p.Cell) || p.Altitude < 0 || p.Altitude > highest
	}
	if slices.ContainsFunc(all, func(s board.Stairs) bool { return astray(s.From) || astray(s.To) }) {
		return errors.New("they lead off the map")
	}
	t.Board = t.Board.WithStairs(all)
	return nil
}

func applySections(t *table.Table, facts []event.Fact) error {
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
