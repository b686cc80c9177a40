package uvtt

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"knockback/rules/scenario"
)

const (
	deepest = 64
	// mostValues leaves room for the walls of floors that a cropped picture omits.
	mostValues = 20 * mostSections
	farthest   = 1e9
)

// A file is the part of a Universal VTT file that matters here.
type file struct {
	Resolution *struct {
		Origin        *spot  `json:"map_origin"`
		Size          *spot  `json:"map_size"`
		PixelsPerGrid number `json:"pixels_per_grid"`
	} `json:"resolution"`
	Walls   [][]spot   `json:"line_of_sight"`
	Objects [][]spot   `json:"objects_line_of_sight"`
	Portals []portal   `json:"portals"`
	Lights  []struct{} `json:"lights"`
	Image   string     `json:"image"`
}

type portal struct {
	Bounds []spot `json:"bounds"`
	Closed *bool  `json:"closed"`
}

type spot struct{ X, Y number }

// A number remembers what was wrong with it, to be told once its place is known.
type number struct {
	value        float64
	given, sound bool
}

func (n *number) UnmarshalJSON(text []byte) error {
	value, err := strconv.ParseFloat(strings.Trim(string(text), `" `), 64)
	*n = number{value, string(text) != "null", err == nil && math.Abs(value) <= farthest}
	return nil
}

// point checks a spot. The error reads on from the name of the field.
func (s spot) point() (point, error) {
	for i, n := range [...]number{s.X, s.Y} {
		switch {
		case !n.given:
			return point{}, fmt.Errorf("has no %c", "xy"[i])
		case !n.sound:
			return point{}, fmt.Errorf("needs a number of cells for %c", "xy"[i])
		}
	}
	return point{s.X.value, s.Y.value}, nil
}

func parse(data []byte) (*file, error) {
	if err := checkBulk(data); err != nil {
		return nil, err
	}
	var f file
	err := json.Unmarshal(data, &f)
	lineAt := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return nil, scenario.Problem{Line: lineAt(wrong.Offset), Cause: wrong.Field + " is not laid out as in a Universal VTT map"}
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, scenario.Problem{Line: lineAt(syntax.Offset), Cause: "the map is damaged or cut short here, so it is not valid JSON; export it again"}
	}
	if err != nil {
		return nil, errors.New("it is not a Universal VTT map")
	}
	return &f, nil
}

// checkBulk refuses what would take far more memory to read than it has bytes.
func checkBulk(data []byte) error {
	depth, values, quoted := 0, 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			quoted = !quoted
		case c == '\\':
			i++
		case quoted:
		case c == '[' || c == '{':
			if depth++; depth > deepest {
				return fmt.Errorf("it is nested deeper than the limit of %d levels", deepest)
			}
		case c == ']' || c == '}':
			depth--
		case c == ',':
			if values++; values > mostValues {
				return ErrSections
			}
		}
	}
	return nil
}
