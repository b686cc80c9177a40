package board

import (
	"cmp"
	"reflect"
	"slices"
)

// A Change is the rectangles that a patch loses and gains.
type Change struct {
	Less Region `json:"less,omitempty"`
	More Region `json:"more,omitempty"`
}

// With gives the patch after a change, with its rectangles in the order of RegionOf.
func (p *Patch) With(change Change) *Patch {
	changed := *p
	changed.Cells = slices.Concat(p.Cells.without(change.Less), change.More)
	slices.SortStableFunc(changed.Cells, func(a, b Rectangle) int {
		return cmp.Or(a.From.Row-b.From.Row, a.From.Column-b.From.Column)
	})
	return &changed
}

// ChangeFrom gives the change that makes this patch of an older one, if one does.
func (p *Patch) ChangeFrom(old *Patch) (Change, bool) {
	change := Change{Less: old.Cells.without(p.Cells), More: p.Cells.without(old.Cells)}
	return change, reflect.DeepEqual(old.With(change), p)
}

func (r Region) without(boxes Region) Region {
	unwanted := make(map[Rectangle]bool, len(boxes))
	for _, box := range boxes {
		unwanted[box] = true
	}
	return slices.DeleteFunc(slices.Clone(r), func(box Rectangle) bool { return unwanted[box] })
}
