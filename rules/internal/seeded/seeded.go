// Package seeded runs property tests on fixed seeds, so that they are quick and fail the same way everywhere.
// It is for tests alone.
package seeded

import (
	"flag"
	"math/bits"
	"math/rand/v2"
	"strconv"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

const checks, usualChecks = "rapid.checks", 12

// settings sets rapid's flags, but for those that the command line gives, which it lists:
// -rapid.checks=1000 makes a longer search.
var settings = sync.OnceValue(func() map[string]bool {
	given := map[string]bool{}
	flag.Visit(func(option *flag.Flag) { given[option.Name] = true })
	for name, value := range map[string]string{
		"rapid.seed": "1", checks: strconv.Itoa(usualChecks), "rapid.shrinktime": "5s", "rapid.nofailfile": "true",
	} {
		if !given[name] {
			_ = flag.Set(name, value) // Each is of its flag's own kind.
		}
	}
	return given
})

// counting guards the number of checks, which rapid keeps for all tests together.
var counting sync.RWMutex

// Check checks a property a dozen times, which suits one that plays a battle.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	settings()
	counting.RLock()
	defer counting.RUnlock()
	rapid.Check(t, property)
}

// CheckTimes checks a property that many times. No other property is checked meanwhile.
func CheckTimes(t *testing.T, times int, property func(*rapid.T)) {
	t.Helper()
	counting.Lock()
	defer counting.Unlock()
	if !settings()[checks] {
		_ = flag.Set(checks, strconv.Itoa(times))
		defer func() { _ = flag.Set(checks, strconv.Itoa(usualChecks)) }()
	}
	rapid.Check(t, property)
}

// Dice draws a source of even chances. Rapid's own numbers lean toward the small, which would make dull battles.
func Dice(t *rapid.T, label string) *rand.Rand {
	t.Helper()
	return From(rapid.Uint64().Draw(t, label))
}

// Below draws a number from 0 to n − 1, with nearly even chances, that shrinks toward 0.
func Below(t *rapid.T, label string, n int) int {
	t.Helper()
	width := bits.Len(uint(n)) + 3
	return rapid.Map(rapid.SliceOfN(rapid.Bool(), width, width), func(digits []bool) int {
		fraction := 0
		for _, set := range digits {
			fraction *= 2
			if set {
				fraction++
			}
		}
		return fraction * n >> width
	}).Draw(t, label)
}

// Some draws nearly all of some items, so that a failure shrinks to those that matter.
func Some[T any](t *rapid.T, label string, items []T) []T {
	t.Helper()
	return rapid.Map(rapid.SliceOfN(rapid.Uint64(), len(items), len(items)), func(marks []uint64) (kept []T) {
		for i, mark := range marks {
			if mark != 0 {
				kept = append(kept, items[i])
			}
		}
		return kept
	}).Draw(t, label)
}

// Each draws a list of seeds, one for each step of a trial, so that a failure shrinks to the steps that matter.
func Each(t *rapid.T, label string, most int) []uint64 {
	seeds := make([]uint64, 0, most)
	for i := range most {
		// A step whose seed has shrunk to 0 is left out.
		if seed := rapid.Uint64().Draw(t, label); seed != 0 {
			seeds = append(seeds, seed+uint64(i)<<48)
		}
	}
	return seeds
}

// From makes the source for a seed.
func From(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }
