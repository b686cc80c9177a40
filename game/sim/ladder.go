package sim

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A ladder is the values that a figure might have, in order. Its rungs are numbered from low to high.
type ladder struct {
	// start is the rung of the value that the figure has now, or the nearest.
	low, start, high int
	value            func(rung int) string
	rung             func(value string) (int, bool)
}

var (
	wholeNumber = regexp.MustCompile(`^(-?\d{1,6})(\D*)$`)
	someDice    = regexp.MustCompile(`^(\d{0,3})\s*(½|1/2|\.5)?\s*[dD]6`)
)

// ladderFor is false for a key that is no matter of more or less. Written is empty if the sheet leaves it out.
func ladderFor(field view.Field, written string) (ladder, bool) {
	value := cmp.Or(written, field.Usual)
	counted := field.Holds == view.Number || field.Holds == view.Distance
	ranked := field.Figure && field.Holds == view.Text && len(field.Choices) > 0
	switch {
	case field.Key == "dice" || someDice.MatchString(value):
		return diceLadder(value), true
	case counted, ranked && wholeNumber.MatchString(written):
		return numberLadder(value), true
	case ranked:
		return rankLadder(value, field.Choices), true
	}
	return ladder{}, false
}

// numberLadder keeps a unit, such as the m of 12m.
func numberLadder(value string) ladder {
	l, unit := ladder{}, ""
	l.value = func(rung int) string { return strconv.Itoa(rung) + unit }
	l.rung = func(value string) (int, bool) {
		n, err := strconv.Atoi(wholeNumber.ReplaceAllString(value, "$1"))
		return n, err == nil
	}
	if n, is := l.rung(value); is {
		l.start, unit = n, wholeNumber.ReplaceAllString(value, "$2")
	}
	l.low, l.high = min(0, 3*l.start), max(3*l.start, l.start+30)
	return l
}

// diceLadder has a rung for each half die.
func diceLadder(value string) ladder {
	l := ladder{low: 1}
	l.value = func(halves int) string {
		return strings.TrimPrefix(fmt.Sprint(halves/2, strings.Repeat("½", halves%2), "d6"), "0")
	}
	l.rung = func(value string) (int, bool) {
		parts := someDice.FindStringSubmatch(value)
		if parts == nil {
			parts = someDice.FindStringSubmatch(value + "d6")
		}
		if parts == nil {
			return 0, false
		}
		dice, _ := strconv.Atoi(parts[1]) // A lone half has no digits.
		return max(2*dice+min(len(parts[2]), 1), l.low), true
	}
	l.start, _ = l.rung(value)
	l.start = max(l.start, l.low)
	l.high = max(3*l.start, l.start+20)
	return l
}

// rankLadder starts a third of the way up, where most ranks are, if the value is not a rank's plain name.
func rankLadder(value string, ranks []string) ladder {
	l := ladder{start: len(ranks) / 3, high: len(ranks) - 1}
	l.value = func(rung int) string { return ranks[rung] }
	l.rung = func(value string) (int, bool) {
		i := slices.IndexFunc(ranks, func(rank string) bool { return scenario.Fold(rank) == scenario.Fold(value) })
		return i, i >= 0
	}
	if rung, is := l.rung(value); is {
		l.start = rung
	}
	return l
}

// within gives the part of the ladder that is written as "10..40". It may reach beyond the usual ends.
func (l ladder) within(span string) (ladder, error) {
	from, to, _ := strings.Cut(strings.Replace(span, "…", "..", 1), "..")
	low, isLow := l.rung(strings.TrimSpace(from))
	high, isHigh := l.rung(strings.Trim(to, ". "))
	if !isLow || !isHigh || low == high || to == "" {
		return l, fmt.Errorf("“%s” is not a range. Write its two ends, as in %s..%s.", span, l.value(l.low), l.value(l.high))
	}
	l.low, l.high = min(low, high), max(low, high)
	l.start = min(max(l.start, l.low), l.high)
	return l, nil
}

// allowed cuts off each end as far as it must. What the rules allow has no gaps.
func (l ladder) allowed(allows func(rung int) bool) ladder {
	farthest := func(good, end int) int {
		if allows(end) {
			return end
		}
		for bad := end; bad-good > 1 || good-bad > 1; {
			if middle := (good + bad) / 2; allows(middle) {
				good = middle
			} else {
				bad = middle
			}
		}
		return good
	}
	l.low, l.high = farthest(l.start, l.low), farthest(l.start, l.high)
	return l
}
