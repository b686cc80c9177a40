package rules

import (
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/parse"
)

// Aim writes a cell as a target, so that it is never taken for someone of that name.
func (b *Battle) Aim(cell grid.Cell) command.Value {
	if object.Exists(b.table, cell.String()) || b.table.Named(cell.String()) != nil {
		return command.OnlyCell(cell)
	}
	return command.Cells(cell)
}

// AimAt writes a place as a target. It is a bare cell wherever that would mean the same to whoever aims.
func (b *Battle) AimAt(who string, p grid.Place) command.Value {
	c := b.table.Named(who)
	if c == nil || c.Altitude == p.Altitude && !b.table.Board.Aloft(board.Place(p)) {
		return b.Aim(p.Cell)
	}
	if b.table.Named(p.String()) != nil {
		return command.OnlyPlace(p)
	}
	return command.Place(p)
}

// Surfaces lists the altitudes at which a cell can be stood on, from the ground up.
func (b *Battle) Surfaces(cell grid.Cell) []int { return b.table.Board.Surfaces(cell) }

// StepAcross names the step, such as "F8/F9", by which a command of that
// character's should refer to a wall section. It is empty if no step meets it.
func (b *Battle) StepAcross(who string, section int) string {
	if section < 0 || section >= b.table.Board.SectionCount() {
		return ""
	}
	return parse.StepAcross(b.table, b.table.Named(who), section)
}

// Quote writes a name so that a command reads it as one word.
func Quote(name string) string { return command.Quote(name) }
