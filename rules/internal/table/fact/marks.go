package fact

import (
	"errors"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
)

// markFacts rubs out the old marks that have gone or are out of order, and then adds the rest.
func markFacts(facts []event.Fact, old, marks []*table.Mark) []event.Fact {
	kept := 0
	for _, mark := range old {
		if kept < len(marks) && marks[kept] == mark {
			kept++
		} else {
			facts = append(facts, event.Fact{Of: ofRub, Index: kept})
		}
	}
	for _, mark := range marks[kept:] {
		facts = append(facts, event.Fact{Of: ofMark, Value: story.Fields(mark)})
	}
	return facts
}

func applyMarks(t *table.Table, facts []event.Fact) error {
	marks, err := values[table.Mark](facts)
	if slices.ContainsFunc(marks, func(m *table.Mark) bool { return len(m.Points) == 0 }) {
		return errors.New("a mark is nowhere")
	}
	t.Marks = slices.Concat(t.Marks, marks)
	return err
}

func applyRubs(t *table.Table, facts []event.Fact) error {
	t.Marks = slices.Clone(t.Marks)
	for _, fact := range facts {
		if fact.Index < 0 || fact.Index >= len(t.Marks) {
			return errIndex
		}
		t.Marks = slices.Delete(t.Marks, fact.Index, fact.Index+1)
	}
	return nil
}
