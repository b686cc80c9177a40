package uitest

import (
	"fmt"
	"image"

	"knockback/render/internal/ui"
)

// Layouts are the sizes, in logical units, that a screen must suit. Whatever the window from 1024 × 640 to 4K, and
// whatever its scale from 75% to 200%, it is laid out at one of these or between them.
var Layouts = []image.Point{{1024, 640}, {1280, 800}, {1536, 864}, {2048, 1152}}

// Illegible says which lines of a frame are cut off, or run into another.
func Illegible(marks ui.Record) (faults []string) {
	for i, mark := range marks {
		if mark.Under {
			continue
		}
		if mark.Cut {
			faults = append(faults, fmt.Sprintf("%q is cut off", mark.Text))
		}
		for _, other := range marks[:i] {
			if !other.Under && mark.Ink.Meets(other.Ink) {
				faults = append(faults, fmt.Sprintf("%q runs into %q", mark.Text, other.Text))
			}
		}
	}
	return faults
}

// WantLegible fails the test for each line of a new frame that is Illegible.
func (u *User) WantLegible(when string) {
	u.t.Helper()
	if u.Look(); len(u.record) == 0 {
		u.t.Fatalf("%s, the screen is blank", when)
	}
	for _, fault := range Illegible(u.record) {
		u.t.Errorf("%s, %s", when, fault)
	}
}
