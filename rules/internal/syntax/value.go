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
	// altitudes has that of each cell, or of the region, if any is written.
	altitudes []int
	// Wall and Floor say that a target is one.
	Wall, Floor bool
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
		err = v.readPlaces(text)
	case Cells:
		err = v.readPlaces(strings.Split(text, ",")...)
	case Region:
		err = v.readRegion(text)
	case Step:
		err = v.readStep(text)
	case Target:
		err = v.readTarget()
	case Steps:
		v.Steps, err = ReadSteps(text)
	case Heading:
		v.Steps = make([]grid.Heading, 1)
		v.Steps[0], err = readHeading(text)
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

func readHeading(text string) (h grid.Heading, err error) {
	switch strings.ToLower(text) {
	case "u", "up":
		return grid.Up, nil
	case "d", "down":
		return grid.Down, nil
	}
	err = h.UnmarshalText([]byte(text))
	return h, err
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
		h, unknown := readHeading(name)
		if err != nil || count == 0 || unknown != nil {
			return nil, fmt.Errorf("%q is not a run of steps: write a count and a heading, like 8S,3SE", run)
		}
		if count > mostSteps-len(steps) {
			return nil, fmt.Errorf("the path is over the limit of %d steps", mostSteps)
		}
		for steps = slices.Grow(steps, count); count > 0; count-- {
			steps = append(steps, h)
		}
	}
	return steps, nil
}
