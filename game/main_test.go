package game_test

import (
	"testing"

	"knockback/game/internal/testbed"
)

func TestMain(m *testing.M) {
	testbed.SeedTrials(12)
	m.Run()
}
