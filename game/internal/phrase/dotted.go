package phrase

import (
	"slices"
	"strings"
)

// Dotted joins the parts that are not empty: "Turn 2 · Segment 5".
func Dotted(parts ...string) string {
	empty := func(part string) bool { return part == "" }
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), empty), " · ")
}
