package table

import (
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/story"
	"knockback/rules/scenario"
)

// CueOf is a motion along some places.
func CueOf(motion event.Motion, who string, way ...board.Place) event.Cue {
	cue := event.Cue{Motion: motion, Who: who}
	cue.Path, cue.Altitudes = Split(way)
	return cue
}

// Split gives the cells of some places, and their altitudes unless all are on the ground.
func Split(way []board.Place) (cells []grid.Cell, altitudes []int) {
	cells = make([]grid.Cell, len(way))
	for i, p := range way {
		cells[i] = p.Cell
		if p.Altitude != 0 && altitudes == nil {
			altitudes = make([]int, len(way))
		}
		if altitudes != nil {
			altitudes[i] = p.Altitude
		}
	}
	return cells, altitudes
}

// CueAttack shows an attack being struck or shot.
func (t *Table) CueAttack(c *Counter, aim Aim, ranged bool) { t.Cue(AttackCue(c, aim, ranged)) }

// AttackCue is what CueAttack shows, for a system to say more of.
func AttackCue(c *Counter, aim Aim, ranged bool) event.Cue {
	cue := CueOf(event.Strike, c.Name, c.Place(), aim.At)
	if ranged {
		cue.Motion = event.Shoot
	}
	if aim.Step != nil && aim.At.Cell == c.At {
		cue.Path[1] = aim.Step[1]
	}
	return cue
}

// Announce tells of a new condition, and floats its name up from the counter.
func (t *Table) Announce(who story.Person, label, format string, args ...any) story.Line {
	line := t.Note(event.Condition, who, format, args...)
	if !t.Quiet {
		t.Cue(event.Cue{Motion: event.Say, Who: who.String(), Label: label})
		t.Because(t.System.Explain(scenario.Fold(label)))
	}
	return line
}

// PlaceOn is one place of a cue's path.
func PlaceOn(cue event.Cue, i int) board.Place {
	if i < len(cue.Altitudes) {
		return board.Place{Cell: cue.Path[i], Altitude: cue.Altitudes[i]}
	}
	return board.Place{Cell: cue.Path[i]}
}
