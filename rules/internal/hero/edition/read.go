package edition

import (
	"embed"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/BurntSushi/toml"

	"knockback/rules/internal/form"
)

//go:embed editions/*.toml
var files embed.FS

// Names are those of the editions, the oldest first.
var Names = []string{"champions1", "hero5", "hero6"}

// printed gives each edition before house rules, and parses it when it is first asked for.
var printed = map[string]func() Edition{}

func init() {
	for _, name := range Names {
		printed[name] = sync.OnceValue(func() Edition { return parse(name) })
	}
}

func parse(name string) (e Edition) {
	for _, file := range []string{"common", name} {
		read, err := toml.DecodeFS(files, "editions/"+file+".toml", &e)
		if err != nil || len(read.Undecoded()) > 0 {
			panic(fmt.Sprint("the built-in rules are faulty: ", file, err, read.Undecoded()))
		}
	}
	e.materialNames = slices.Sorted(maps.Keys(e.Materials))
	return e
}

// Read gives an edition's values as a table plays them.
func Read(name string, houseRules *form.Form) *Edition {
	e := printed[name]()
	// A house rule replaces a list, but writes into a map.
	e.Materials, e.Adjustments.TenUnits = maps.Clone(e.Materials), maps.Clone(e.Adjustments.TenUnits)
	form.Override(houseRules, &e)
	return &e
}
