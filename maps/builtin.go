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
		all = append(all, described(name, written, measured[name]))
	}
	return all
}

func described(name string, written scenario.Node, difficulty Difficulty) BuiltIn {
	title, _ := written.Get("name")
	summary, _ := written.Get("summary")
	return BuiltIn{Name: name, Title: title.Text, Summary: summary.Text, Difficulty: difficulty}
}

// parseEmbedded reads a file that is part of the program. A checkout may have given it Windows' line ends.
func parseEmbedded(files fs.ReadFileFS, file, name string) (scenario.Node, error) {
	data, err := files.ReadFile(file)
	if err != nil {
		return scenario.Node{}, err
	}
	return plaintoml.Parse(name, invisibles.Replace(string(data)))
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
	return parseEmbedded(builtInFiles, name+extension, name)
}
