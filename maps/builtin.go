package maps

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"strings"

	"knockback/maps/internal/plaintoml"
	"knockback/rules/scenario"
)

//go:embed *.toml
var builtInFiles embed.FS

// A BuiltIn is a scenario that comes with the program.
type BuiltIn struct {
	// Name is what Load takes: "loading-dock".
	Name string
	// Title is "Loading dock", and Summary says in a line what it offers.
	Title, Summary string
	Difficulty     Difficulty
}

// BuiltIns lists the built-in scenarios, beginning with the one to try first.
func BuiltIns() []BuiltIn {
	var all []BuiltIn
	measured := difficulties()
	for _, name := range builtInNames() {
		written, _ := loadBuiltIn(name) // The tests open every one.
		title, _ := written.Get("name")
		summary, _ := written.Get("summary")
		all = append(all, BuiltIn{Name: name, Title: title.Text, Summary: summary.Text, Difficulty: measured[name]})
	}
	return all
}

func builtInNames() []string {
	names, _ := fs.Glob(builtInFiles, "*"+extension) // Only a malformed pattern fails.
	for i, file := range names {
		names[i] = strings.TrimSuffix(file, extension)
	}
	place := map[string]int{"loading-dock": -3, "street-corner": -2, "high-rise": -1, "loading-dock-inch": 1}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(place[a]-place[b], strings.Compare(a, b)) })
	return names
}

func loadBuiltIn(name string) (scenario.Node, error) {
	data, err := builtInFiles.ReadFile(name + extension)
	if err != nil {
		return scenario.Node{}, err
	}
	return plaintoml.Parse(name, invisibles.Replace(string(data)))
}
