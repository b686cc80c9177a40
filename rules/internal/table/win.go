package table

import "knockback/rules/internal/command"

// RunToWin is Run, but a command that wins the battle stops there, before the clock runs on.
func (t *Table) RunToWin(cmd *command.Command) error {
	system := t.System
	t.System = haltedByWin{system, t}
	defer func() { t.System = system }()
	return t.Run(cmd)
}

type haltedByWin struct {
	System
	table *Table
}

func (h haltedByWin) Settle() {
	if h.table.Winner == "" {
		h.System.Settle()
	}
}
