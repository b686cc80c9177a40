package testbed

import (
	"flag"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

// SeedTrials makes the property tests quick and the same each time, with so many trials each. It is for TestMain.
// On the command line, -rapid.checks=1000 makes a longer search.
func SeedTrials(checks int) {
	for name, value := range map[string]string{
		"rapid.seed": "1", "rapid.checks": strconv.Itoa(checks), "rapid.steps": "50",
		"rapid.shrinktime": "10s", "rapid.nofailfile": "true",
	} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

// A Trial has a test's folders, and fails as one of rapid's trials, so that it shrinks.
type Trial struct {
	testing.TB
	Rapid *rapid.T
}

// Fatal ends the trial.
func (t Trial) Fatal(args ...any) { t.Rapid.Fatal(args...) }

// Fatalf ends the trial.
func (t Trial) Fatalf(format string, args ...any) { t.Rapid.Fatalf(format, args...) }

// Log notes something that rapid shows only for the trial that it has shrunk to.
func (t Trial) Log(args ...any) { t.Rapid.Log(args...) }
