package syntax

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
)

// Placed reports whether the value's i-th cell, or its region, is written with an altitude.
func (v Value) Placed(i int) bool { return v.Altitude(i, form.Bare) != form.Bare }

// Altitude is that of the value's i-th cell or of its region, or the usual one if none is written.
func (v Value) Altitude(i, usual int) int {
	if i < len(v.altitudes) && v.altitudes[i] != form.Bare {
		return v.altitudes[i]
	}
	return usual
}

// Place is the value's first cell, at the usual altitude if none is written.
func (v Value) Place(usual int) board.Place {
	return board.Place{Cell: v.Cells[0], Altitude: v.Altitude(0, usual)}
}

func (v *Value) readPlaces(names ...string) error {
	cells, altitudes := make([]grid.Cell, len(names)), []int(nil)
	for i, name := range names {
		name, altitude, err := form.CutAltitude(name)
		if err == nil {
			cells[i], err = grid.ParseCell(name)
		}
		if err != nil {
			return err
		}
		if altitude != form.Bare {
			altitudes = append(append(altitudes, slices.Repeat([]int{form.Bare}, i-len(altitudes))...), altitude)
		}
	}
	v.Cells, v.altitudes = cells, altitudes
	return nil
}

// cutAltitude reads the one altitude of a step or a region, and gives the rest.
func (v *Value) cutAltitude(text string) (string, error) {
	text, altitude, err := form.CutAltitude(text)
	if altitude != form.Bare {
		v.altitudes = []int{altitude}
	}
	return text, err
}

func (v *Value) readRegion(text string) error {
	text, err := v.cutAltitude(text)
	if err != nil || strings.EqualFold(text, "all") {
		return err
	}
	for part := range strings.SplitSeq(text, ",") {
		var box board.Rectangle
		if err := box.UnmarshalText([]byte(part)); err != nil {
			return err
		}
		v.Region = append(v.Region, box)
	}
	return nil
}

func (v *Value) readStep(text string) error {
	step, err := v.cutAltitude(text)
	if err != nil {
		return err
	}
	from, to, _ := strings.Cut(step, "/")
	v.Cells = make([]grid.Cell, 2)
	if v.Cells[0].UnmarshalText([]byte(from)) != nil || v.Cells[1].UnmarshalText([]byte(to)) != nil {
		return fmt.Errorf("%q is not a step: write two neighbouring cells, like F8/F9", text)
	}
	return nil
}

func (v *Value) readTarget() error {
	kind, rest, marked := strings.Cut(v.Text, ":")
	switch {
	case marked && strings.EqualFold(kind, "wall"):
		v.Wall = true
		return v.readStep(rest)
	case marked && strings.EqualFold(kind, "floor"):
		v.Floor = true
		return v.readPlaces(rest)
	case marked && strings.EqualFold(kind, "cell"):
		v.Text = ""
		return v.readPlaces(rest)
	}
	_ = v.readPlaces(v.Text) // What is no place may be a name.
	return nil
}
