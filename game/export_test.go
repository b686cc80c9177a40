package game

import (
	"testing"

	"knockback/game/internal/disk"
	"knockback/game/internal/save"
)

// Contents lets the tests compare all that two games hold.
func (g *Game) Contents() *save.Contents { return g.contents }

// UseDisk keeps every file on another disk until a test is over.
func UseDisk(t testing.TB, d disk.Disk) {
	storage = d
	t.Cleanup(func() { storage = disk.System{} })
}
