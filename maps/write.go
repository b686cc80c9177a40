package maps

import (
	"knockback/maps/internal/plaintoml"
	"knockback/rules/scenario"
)

// Write gives a scenario as a tidy file that Load reads back the same. Keys
// keep their order, except that plain values come before headings.
func Write(s scenario.Node) []byte { return plaintoml.Write(s) }
