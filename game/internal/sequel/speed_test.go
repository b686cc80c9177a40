package sequel

import (
	"testing"

	"knockback/game/internal/node"
	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules"
)

func BenchmarkACrowdGoesOn(b *testing.B) {
	empty := node.TableOf("rules", "hero5").With("map", node.TableOf("columns", "24", "rows", "18"))
	opening, err := rules.Open(empty.With("character", node.TableOf("name", "Agent", "at", "F6", "count", "250")))
	testbed.Must(b, err)
	for b.Loop() {
		_, err := Make(opening.Battle, nil, maps.Imported{Node: empty}, Plan{Side: "heroes", Rest: Healed, Rules: "hero5"})
		testbed.Must(b, err)
	}
}
