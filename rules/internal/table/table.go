// Package table is the state of a battle that every game system shares: the scene, the board and the counters on it.
// A System adds its own sheets and procedures. The shared rules that act on a table are in the packages below this one.
package table

import (
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/view"
)

// A Table is a battle, with one command running on it. A command changes it in place,
// so it is given to a Clone, which is thrown away if the command is refused.
type Table struct {
	State
	// shared marks the seats whose characters are those of the table that this was cloned from.
	shared []bool
	Run
}

// State is all that outlasts a command. Its slices and pointers are shared
// between clones: replace them, never write through them.
type State struct {
	Scene *Scene
	Board *board.Board
	// Marks are the pen's lines and the labels, in drawing order.
	Marks []*Mark
	Progress
	Roster
	System System
	// Screened says that the secrets have been taken out, and AwaitsGM that one of them is acting.
	Screened, AwaitsGM bool
	// FoggedMap gives the players' map, in a table from which what lies in the fog has been taken out.
	FoggedMap func() *view.Map
	RuleSet   *RuleSet
}

// Clone copies the table for one command.
func (t *Table) Clone() *Table { return t.CloneBut(nil) }

// CloneBut is Clone, but shares the characters whose seats are marked. The caller must leave those as they are.
func (t *Table) CloneBut(shared []bool) *Table {
	next := &Table{State: t.State, shared: shared}
	next.Seats = copied(t.Seats, shared)
	next.Counters = present(next.Seats)
	next.System = t.System.Clone(next)
	return next
}

// copied copies the things of a list, but for those that are to be shared.
func copied[T any](list []*T, shared []bool) []*T {
	count := len(list)
	for _, is := range shared {
		if is {
			count--
		}
	}
	next, copies := slices.Clone(list), make([]T, count)
	for i, thing := range list {
		if shared == nil || !shared[i] {
			copies[0] = *thing
			next[i], copies = &copies[0], copies[1:]
		}
	}
	return next
}

func present(seats []*Counter) []*Counter {
	removed := func(c *Counter) bool { return c.Removed }
	if !slices.ContainsFunc(seats, removed) {
		return seats
	}
	return slices.DeleteFunc(slices.Clone(seats), removed)
}

// Seat adds a blank counter.
func (t *Table) Seat() *Counter {
	c := &Counter{ID: len(t.Seats)}
	t.Seats = append(t.Seats, c)
	t.System.Seat(c)
	return c
}

// Reseat follows a change to who is on the map.
func (t *Table) Reseat() {
	t.Counters = present(t.Seats)
	t.System.Reseat()
}

// HandTo counts the hot seat being handed to someone.
func (t *Table) HandTo(c *Counter) {
	t.Phases++
	if c.Hidden {
		t.UnseenPhases++
	}
}

// New sets an empty table for a scene.
func New(scene *Scene, rules *RuleSet, houseRules *form.Form) *Table {
	t := &Table{State: State{Scene: scene, Board: board.New(scene.Grid), RuleSet: rules}}
	t.System = rules.New(t, houseRules)
	return t
}
