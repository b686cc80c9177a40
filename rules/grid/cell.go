// Package grid is the geometry of the mat: cells, headings, distances and
// lines, on hexes or on squares. Whatever the rules depend on is integer
// arithmetic, so a battle replays the same on every platform.
package grid

import (
	"fmt"
	"strconv"
	"strings"
)

// A Cell is one hex or square, counted from 0 at the top left. It is written
// as in a spreadsheet: A1, F5, AA7.
type Cell struct{ Column, Row int }

func (c Cell) String() string {
	letters := ""
	for n := c.Column + 1; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	return letters + strconv.Itoa(c.Row+1)
}

// ParseCell reads a cell's name in any letter case. The cell may lie off any map.
func ParseCell(name string) (Cell, error) {
	upper := strings.ToUpper(strings.TrimSpace(name))
	digits := strings.TrimLeft(upper, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	letters := upper[:len(upper)-len(digits)]
	row, err := strconv.ParseUint(digits, 10, 24)
	if err != nil || letters == "" || len(letters) > 4 {
		return Cell{}, fmt.Errorf("%q is not a cell: write the column's letters and then the row, like F5", name)
	}
	column := 0
	for _, letter := range letters {
		column = column*26 + int(letter-'A') + 1
	}
	return Cell{column - 1, int(row) - 1}, nil
}

// MarshalText writes the cell's name.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a cell's name.
func (c *Cell) UnmarshalText(name []byte) (err error) {
	*c, err = ParseCell(string(name))
	return err
}
