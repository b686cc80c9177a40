package setup

import (
	"math"
	"slices"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

// The limits of the pen and of labels. MostMarks is for each of the two.
const (
	MostMarks     = 500
	mostPenPoints = 200
	longestLabel  = 60
)

// UsualMarkSize is that of a line or a label which states none.
const UsualMarkSize = "medium"

func readMarks(t *table.Table, file *form.Form) {
	t.Scene.Source = t.Scene.Source.Without("pen").Without("label")
	for _, keys := range file.Tables("pen", MostMarks) {
		t.Marks = append(t.Marks, ReadPen(keys))
	}
	for _, keys := range file.Tables("label", MostMarks) {
		t.Marks = append(t.Marks, ReadLabel(t, keys))
	}
}

func readInk(keys *form.Form) *table.Mark {
	return &table.Mark{
		Color:    keys.Color("color"),
		Size:     keys.Choice("size", UsualMarkSize, "small", UsualMarkSize, "large"),
		Hidden:   keys.Bool("hidden", false),
		Altitude: keys.Cells("altitude", 0),
	}
}

// ReadPen reads one line of the marker pen.
func ReadPen(keys *form.Form) *table.Mark {
	defer keys.Close()
	mark := readInk(keys)
	if !keys.Need("points", "[[2, 3], [8, 3]]") {
		return mark
	}
	mark.Points = ReadSpots(keys, "points")
	if len(keys.List("points")) == 0 || len(mark.Points) > mostPenPoints {
		keys.Fault("points", "it has %d points; a line may have from 1 to %d", len(mark.Points), mostPenPoints)
	}
	return mark
}

// ReadLabel reads a label, which stands at a place or at a spot.
func ReadLabel(t *table.Table, keys *form.Form) *table.Mark {
	defer keys.Close()
	mark := readInk(keys)
	mark.Sign = keys.Bool("sign", false)
	given := keys.Need("text", `"Vault"`)
	mark.Text = strings.Join(strings.Fields(keys.Text("text", "")), " ")
	if given && (mark.Text == "" || len([]rune(mark.Text)) > longestLabel) {
		keys.Wrong("text", "from 1 to %d letters", longestLabel)
	}
	if !keys.Need("at", `"F5"`) {
		return mark
	}
	at, _ := keys.Get("at")
	if at.Kind != scenario.List && !strings.Contains(at.Text, "/") {
		place, _ := readAt(t, keys)
		mark.Points, mark.Altitude = []grid.Inches{t.Board.Grid.Centre(place.Cell)}, place.Altitude
		return mark
	}
	mark.Points = ReadSpots(keys, "at")
	if len(mark.Points) != 1 {
		keys.Wrong("at", `a cell such as "F5", or one spot such as [2.5, 3]`)
	}
	return mark
}

// ReadSpots reads a list of spots on the mat. If one is wrong, it gives none.
func ReadSpots(keys *form.Form, key string) (spots []grid.Inches) {
	written := pairs(keys, key, "[[2, 3], [8, 3]]")
	spots = slices.Grow(spots, len(written))
	for _, pair := range written {
		x, okX := form.Number(pair[0].Text)
		y, okY := form.Number(pair[1].Text)
		if !okX || !okY || max(math.Abs(x), math.Abs(y)) > farthestPoint {
			keys.FaultAt(pair[0], "[%s, %s] is not a point: give two numbers of inches, up to %d",
				pair[0].Text, pair[1].Text, farthestPoint)
			return nil
		}
		spots = append(spots, grid.Inches{X: x, Y: y})
	}
	return spots
}
