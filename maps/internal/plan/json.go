package plan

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

// A Number remembers what was wrong with it, to be told once its place is known.
type Number struct {
	Value        float64
	Given, Sound bool
}

// UnmarshalJSON takes a number in quotes too.
func (n *Number) UnmarshalJSON(text []byte) error {
	value, err := strconv.ParseFloat(strings.Trim(string(text), `" `), 64)
	*n = Number{value, string(text) != "null", err == nil && math.Abs(value) <= farthest}
	return nil
}

// Or gives the number, or another if the file has none.
func (n Number) Or(usual float64) float64 {
	if n.Sound {
		return n.Value
	}
	return usual
}

// Decode reads the JSON of a kind of file, such as "a Foundry scene". An error that knows its line is a scenario.Problem.
func Decode[File any](data []byte, kind string) (*File, error) {
	if err := checkBulk(data); err != nil {
		return nil, err
	}
	var f File
	err := json.Unmarshal(data, &f)
	lineAt := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return nil, scenario.Problem{Line: lineAt(wrong.Offset), Cause: wrong.Field + " is not laid out as in " + kind}
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		const cause = "the map is damaged or cut short here, so it is not valid JSON; export it again"
		return nil, scenario.Problem{Line: lineAt(syntax.Offset), Cause: cause}
	}
	if err != nil {
		return nil, errors.New("it is not " + kind)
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
