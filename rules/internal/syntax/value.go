package syntax

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
)

const (
	// largest keeps sums of typed numbers far from overflowing.
	largest = 1_000_000
	// mostSteps is more than any legal path has.
	mostSteps = 10_000
)

// cellMark says that a word is a cell, though someone may have that name.
var cellMark = regexp.MustCompile(`(?i)\bcell:`)

// A Value is one argument, read as its slot says.
type Value struct {
	// Key is folded, and Typed is the key as it was typed.
	Key, Typed string
	Slot       Slot
	Text       string
	Number     int
	Yes        bool
	// Cells holds a cell, a list of them, or the two of a step. A target has them
	// if it is a wall, or if its text could be a cell. One written cell:K9 has no text.
	Cells  []grid.Cell
	Region board.Region
	Wall   bool
	// Steps holds a path, or one heading.
	Steps []grid.Heading
	Dice  dice.Dice
}

func (p place) describe() string {
	if p.slot == "" {
		return form.Listed(p.words, "or")
	}
	return string(p.slot)
}

func (p place) read(text string) (Value, error) {
	v := Value{Key: p.key, Slot: p.slot, Text: text}
	var err error
	if (p.slot == Cell || p.slot == Cells || p.slot == Region) && strings.Contains(text, ":") {
		text = cellMark.ReplaceAllString(text, "")
		v.Text = text
	}
	switch p.slot {
	case "":
		var known bool
		v.Text, known = form.Match(text, p.words)
		if !known {
			err = fmt.Errorf("%q is not %s", text, p.describe())
		}
	case Cell:
		v.Cells = make([]grid.Cell, 1)
		v.Cells[0], err = grid.ParseCell(text)
	case Cells:
		v.Cells, err = readList[grid.Cell](text, ",")
	case Region:
		if !strings.EqualFold(text, "all") {
			v.Region, err = readList[board.Rectangle](text, ",")
		}
	case Step:
		v.Cells, err = readStep(text)
	case Target:
		err = v.readTarget()
	case Steps:
		v.Steps, err = ReadSteps(text)
	case Heading:
		v.Steps = make([]grid.Heading, 1)
		err = v.Steps[0].UnmarshalText([]byte(text))
	case Count, Signed:
		v.Number, err = readNumber(text, p.slot)
	case YesNo:
		var known bool
		v.Yes, known = form.Yes(text)
		if !known {
			err = fmt.Errorf("%q is not yes or no", text)
		}
	case Dice:
		v.Dice, err = dice.Parse(text)
	case Who, Thing, Power, Mode, Attack, Maneuver, Name:
	}
	return v, err
}

func readList[T any, P interface {
	*T
	UnmarshalText([]byte) error
}](text, separator string) ([]T, error) {
	parts := strings.Split(text, separator)
	list := make([]T, len(parts))
	for i, part := range parts {
		if err := P(&list[i]).UnmarshalText([]byte(part)); err != nil {
			return nil, err
		}
	}
	return list, nil
}

func readStep(text string) ([]grid.Cell, error) {
	cells, err := readList[grid.Cell](text, "/")
	if err != nil || len(cells) != 2 {
		return nil, fmt.Errorf("%q is not a step: write two neighbouring cells, like F8/F9", text)
	}
	return cells, nil
}

func (v *Value) readTarget() (err error) {
	kind, rest, marked := strings.Cut(v.Text, ":")
	switch {
	case marked && strings.EqualFold(kind, "wall"):
		v.Wall = true
		v.Cells, err = readStep(rest)
	case marked && strings.EqualFold(kind, "cell"):
		v.Text, v.Cells = "", make([]grid.Cell, 1)
		v.Cells[0], err = grid.ParseCell(rest)
	default:
		if cell, notCell := grid.ParseCell(v.Text); notCell == nil {
			v.Cells = []grid.Cell{cell}
		}
	}
	return err
}

func readNumber(text string, slot Slot) (int, error) {
	n, err := strconv.Atoi(strings.TrimRight(strings.Replace(text, "−", "-", 1), "″"))
	switch {
	case err != nil || n > largest || n < -largest:
		return 0, fmt.Errorf("%q is not a whole number up to %d", text, largest)
	case n < 0 && slot == Count:
		return 0, fmt.Errorf("%s is below 0", text)
	}
	return n, nil
}

// ReadSteps reads a path such as 8S,3SE.
func ReadSteps(text string) ([]grid.Heading, error) {
	var steps []grid.Heading
	for run := range strings.SplitSeq(text, ",") {
		name := strings.TrimLeft(run, "0123456789")
		count, err := strconv.Atoi(cmp.Or(run[:len(run)-len(name)], "1"))
		var h grid.Heading
		if err != nil || count == 0 || h.UnmarshalText([]byte(name)) != nil {
			return nil, fmt.Errorf("%q is not a run of steps: write a count and a heading, like 8S,3SE", run)
		}
		if count > mostSteps-len(steps) {
			return nil, fmt.Errorf("the path is over the limit of %d steps", mostSteps)
		}
		steps = append(steps, slices.Repeat([]grid.Heading{h}, count)...)
	}
	return steps, nil
}
