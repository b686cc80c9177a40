package mat

import (
	"flag"
	"testing"
)

// TestMain fixes the seed of the property tests, so that they fail the same way everywhere.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{
		"rapid.seed": "1", "rapid.checks": "40", "rapid.nofailfile": "true",
	} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}
