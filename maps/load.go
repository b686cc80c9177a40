// Package maps reads scenario files, and holds the built-in scenarios.
package maps

import (
	"os"
	"slices"

	"knockback/maps/internal/plaintoml"
	"knockback/rules/scenario"
)

// Load reads a scenario file, or the built-in of that name.
func Load(nameOrPath string) (scenario.Node, error) {
	if slices.Contains(builtInNames(), nameOrPath) {
		return loadBuiltIn(nameOrPath)
	}
	data, err := os.ReadFile(nameOrPath)
	if err != nil {
		return scenario.Node{}, err
	}
	return parse(nameOrPath, data)
}

func parse(file string, data []byte) (scenario.Node, error) {
	return plaintoml.Parse(file, string(data))
}
