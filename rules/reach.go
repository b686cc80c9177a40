package rules

import (
	"cmp"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table/move"
	"knockback/rules/internal/table/parse"
	"knockback/rules/view"
)

// Reach gives where a move command that lacks its cells could end, such as
// "move Ember by=flight push=2". Any cells that it has are waypoints.
func (b *Battle) Reach(move string) (view.Reach, error) {
	cmd, err := parse.Line(b.table, move)
	return b.reach(cmd, err, false)
}

// ReachOf is Reach for a typed command.
func (b *Battle) ReachOf(move command.Command) (view.Reach, error) {
	cmd, err := parse.Bind(b.table, move)
	return b.reach(cmd, err, false)
}

// FreshReach is Reach as if the mover had a fresh phase. It has Places on a flat map too.
func (b *Battle) FreshReach(move string) (view.Reach, error) {
	cmd, err := parse.Line(b.table, move)
	reach, err := b.reach(cmd, err, true)
	if err == nil && reach.Places == nil && b.table.Actor(cmd).Altitude == 0 {
		reach.Places = map[grid.Place]int{}
		for cell, cost := range reach.Cells {
			reach.Places[grid.Place{Cell: cell}] = cost
		}
	}
	return reach, err
}

func (b *Battle) reach(cmd *syntax.Command, err error, fresh bool) (view.Reach, error) {
	if err == nil && cmd.Usage.Verb != command.Move {
		err = refuse.Syntax("Only a move has a reach.")
	}
	if err != nil {
		return view.Reach{}, public(err)
	}
	t := b.table.Clone()
	t.StopsAtUnseen = cmd.StopAtUnseen
	c := t.Actor(cmd)
	gait, err := t.System.Gait(c, cmd, fresh)
	if err != nil {
		return view.Reach{}, public(err)
	}
	reach, err := move.Reach(t, cmp.Or(t.VehicleOf(c), c), gait, move.OrdersOf(c, gait.Mode, cmd)...)
	return reach, public(err)
}
