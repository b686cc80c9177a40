package editor

import (
	"testing"

	"knockback/game/internal/testbed"
)

func TestMain(m *testing.M) {
	testbed.SeedTrials(2)
	m.Run()
}
