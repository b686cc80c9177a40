// Package seeded runs property tests on fixed seeds, so that they are quick and fail the same way everywhere.
// It is for tests alone.
package seeded

import (
	"flag"
	"math/rand/v2"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

// settings are rapid's flags, unless the command line gives them: -rapid.checks=1000 makes a longer search.
var settings = sync.OnceFunc(func() {
	given := map[string]bool{}
	flag.Visit(func(option *flag.Flag) { given[option.Name] = true })
	for name, value := range map[string]string{
		"rapid.seed": "1", "rapid.checks": "12", "rapid.shrinktime": "5s", "rapid.nofailfile": "true",
	} {
		if !given[name] {
			_ = flag.Set(name, value) // Each is of its flag's own kind.
		}
	}
})

// Check checks a property.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	settings()
	rapid.Check(t, property)
}

// Dice draws a source of even chances. Rapid's own numbers lean toward the small, which would make dull battles.
func Dice(t *rapid.T, label string) *rand.Rand { return From(rapid.Uint64().Draw(t, label)) }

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
