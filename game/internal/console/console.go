// Package console remembers the lines that have been typed.
package console

import "slices"

// A History keeps the GM's lines apart from those of the table view, since the GM's may hold secrets.
type History struct{ gm, players []string }

// Add remembers a line, unless it repeats the last.
func (h *History) Add(line string, tableView bool) {
	lines := h.of(tableView)
	*lines = slices.Compact(append(*lines, line))
}

// Lines lists those of one view, oldest first.
func (h *History) Lines(tableView bool) []string { return *h.of(tableView) }

func (h *History) of(tableView bool) *[]string {
	if tableView {
		return &h.players
	}
	return &h.gm
}
