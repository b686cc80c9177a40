// Package maps reads scenario files, and holds the built-in scenarios.
package maps

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"knockback/maps/internal/plaintoml"
	"knockback/rules/scenario"
)

const extension = ".toml"

// Load reads a built-in by its name, or a scenario file by its path, with or
// without ".toml". An error is a scenario.Problems. Where it is plain what the
// faulty lines meant, the scenario comes with the error, so that the rest of it
// can be checked in the same go.
func Load(nameOrPath string) (scenario.Node, error) {
	names := builtInNames()
	builtIn := slices.IndexFunc(names, func(name string) bool { return scenario.Fold(name) == scenario.Fold(nameOrPath) })
	switch {
	case slices.Contains(names, nameOrPath):
		return loadBuiltIn(nameOrPath)
	case exists(nameOrPath):
		return loadFile(nameOrPath)
	case exists(nameOrPath + extension):
		return loadFile(nameOrPath + extension)
	case builtIn >= 0:
		return loadBuiltIn(names[builtIn])
	}
	hint := didYouMean(nameOrPath, slices.Concat(neighbours(nameOrPath), names))
	if hint == "" {
		hint = "; the built-ins are " + strings.Join(names, ", ")
	}
	return scenario.Node{}, problem(nameOrPath, "there is no such file or built-in scenario"+hint)
}

func loadFile(path string) (scenario.Node, error) {
	if err := notAScenario(path); err != nil {
		return scenario.Node{}, inFile(path, err)
	}
	text, err := ReadFile(path)
	if err != nil {
		return scenario.Node{}, err
	}
	written, err := plaintoml.Parse(path, text)
	if err == nil && len(written.Items) == 0 {
		return scenario.Node{}, problem(path, "this file is empty; a scenario needs rules, a [map] and a [[character]]")
	}
	written, problems := borrow(written, path)
	if len(problems) > 0 {
		// What the character lacks for want of that file would only be noise.
		return scenario.Node{}, append(problemsOf(err), problems...)
	}
	return written, err
}

// exists is true for a file that cannot be looked at, so that reading it says why.
func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// neighbours lists the files in the folder where path would be.
func neighbours(path string) []string {
	folder, _ := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Dir(path)) // No folder, no suggestions.
	var paths []string
	for _, entry := range entries {
		if !entry.IsDir() {
			paths = append(paths, folder+entry.Name())
		}
	}
	return paths
}

// didYouMean ends a message with the nearest of the known paths, if any is near.
func didYouMean(typed string, known []string) string {
	name := strings.ToLower(filepath.Base(typed))
	nearest, least := "", utf8.RuneCountInString(stem(name))/3+2
	for _, path := range known {
		other := strings.ToLower(filepath.Base(path))
		// Windows hides the ".txt" that Notepad adds to "dock.toml".
		apart := min(
			levenshtein.ComputeDistance(name, other),
			levenshtein.ComputeDistance(name, stem(other)),
			levenshtein.ComputeDistance(stem(name), other),
		)
		if apart < least {
			nearest, least = path, apart
		}
	}
	if nearest == "" {
		return ""
	}
	return "; did you mean " + nearest + "?"
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }
