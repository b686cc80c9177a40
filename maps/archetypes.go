package maps

import (
	"embed"
	"slices"
	"sync"

	"knockback/rules/scenario"
)

//go:embed archetypes/*.toml
var archetypeFiles embed.FS

var archetypes = sync.OnceValue(func() map[string][]scenario.Node {
	byRules := map[string][]scenario.Node{}
	// The tests put every one on a map, so there are no errors to report.
	entries, _ := archetypeFiles.ReadDir("archetypes")
	for _, entry := range entries {
		file, _ := parseEmbedded(archetypeFiles, "archetypes/"+entry.Name(), entry.Name())
		ruleSets, _ := file.Get("rules")
		characters, _ := file.Get("character")
		for _, name := range ruleSets.Items {
			byRules[name.Text] = characters.Items
		}
	}
	return byRules
})

// Archetypes gives ready-made characters for a rule set. They lack only a side and a cell.
func Archetypes(rules string) []scenario.Node {
	return slices.Clone(archetypes()[scenario.Fold(rules)])
}
