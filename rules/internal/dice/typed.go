package dice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/command"
)

// Auto is the typed value that leaves a roll to the program.
const Auto = command.Auto

// A Typed is a real roll, as it was typed.
type Typed = command.Roll

// Has reports whether a roll of that name was typed, and is still unused.
func (r *Roller) Has(name string) bool {
	return slices.ContainsFunc(r.Typed, func(t Typed) bool { return t.Name == name })
}

// Either gives the name for a roll that goes by two: the usual one, unless only the other was typed.
func (r *Roller) Either(usual, other string) string {
	if r.Has(other) && !r.Has(usual) {
		return other
	}
	return usual
}

// WithRolls does something that was ordered earlier, with the rolls typed
// then coming before any typed now. Those that it leaves unused are dropped.
func (r *Roller) WithRolls(earlier []Typed, do func()) {
	now := r.Typed
	r.Typed = slices.Concat(earlier, now)
	do()
	left := r.Typed
	r.Typed = nil
	// Rolls are used from the front, so of each name the last ones are left.
	for _, roll := range slices.Backward(now) {
		if i := slices.IndexFunc(left, func(other Typed) bool { return other.Name == roll.Name }); i >= 0 {
			left = slices.Delete(slices.Clone(left), i, i+1)
			r.Typed = slices.Insert(r.Typed, 0, roll)
		}
	}
}

func (r *Roller) refuse(ask Ask, typed, format string, args ...any) {
	if r.Err == nil {
		r.Err = BadRoll(fmt.Sprintf("%s=%s cannot be rolled: %s.", ask.Name, typed, fmt.Sprintf(format, args...)))
	}
}

func (d Dice) hasFaces(faces []int) bool {
	return len(faces) == (d.Halves+1)/2 && slices.Min(faces) >= 1 && slices.Max(faces) <= 6
}

func (d Dice) typed(faces []int) Roll {
	roll := d.read(faces)
	roll.Typed = true
	return roll
}

// split reads numbers with a separator between them, or gives nil.
func split(typed, separator string) []int {
	if typed == "" {
		return nil
	}
	var numbers []int
	for part := range strings.SplitSeq(typed, separator) {
		n, err := strconv.Atoi(part)
		if err != nil {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}
