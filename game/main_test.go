package game

import (
	"flag"
	"testing"
)

// TestMain makes the property tests quick and the same each time. -rapid.checks=1000 makes a longer search.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{
		"rapid.seed": "1", "rapid.checks": "12", "rapid.shrinktime": "10s", "rapid.nofailfile": "true",
	} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}
