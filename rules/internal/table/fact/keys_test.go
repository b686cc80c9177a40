package fact

import (
	"flag"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/faserip"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero"
	"knockback/rules/internal/table"
	"knockback/rules/scenario"
)

var update = flag.Bool("update", false, "add new keys to the lists in testdata")

// TestSavedKeys holds that every key which a save may have is still read, and as the same type.
func TestSavedKeys(t *testing.T) {
	shared := shape{}
	for of, whole := range map[string]reflect.Type{
		ofScene:   reflect.TypeFor[table.Scene](),
		ofStory:   reflect.TypeFor[table.Scene](),
		ofWall:    reflect.TypeFor[board.Wall](),
		ofSection: reflect.TypeFor[board.State](),
		ofTerrain: reflect.TypeFor[board.Patch](),
		ofMark:    reflect.TypeFor[table.Mark](),
		ofCells:   reflect.TypeFor[board.Change](),
	} {
		shared.add(of, whole, nil)
	}
	shared.addRecord(ofProgress, table.RecordOf(&table.Progress{}))
	shared.addRecord(ofCounter, table.RecordOf(&table.Counter{}))
	t.Run("table", func(t *testing.T) { compareKeys(t, "testdata/table.keys", shared) })

	for _, rules := range append(hero.RuleSets(), faserip.RuleSet()) {
		scene := &table.Scene{Rules: rules.Name, Grid: grid.Grid{Columns: 1, Rows: 1}}
		empty := table.New(scene, rules, new(form.Report).Open(scenario.NewTable(), ""))
		own := shape{}
		own.addRecord(ofSystem, empty.System.Record())
		own.addRecord(ofCharacter, empty.System.CharacterRecord(empty.Seat()))
		t.Run(rules.Name, func(t *testing.T) { compareKeys(t, "testdata/"+strings.ToLower(rules.Family)+".keys", own) })
	}
}

func (s shape) addRecord(of string, record table.Record) {
	for key, field := range record.Values() {
		s.add(of+"."+key, field.Type(), nil)
	}
}

func compareKeys(t *testing.T, file string, found shape) {
	t.Helper()
	const remedy = "Saves hold it, so keep its JSON name and type. If it must change, have Apply turn the old fact " +
		"into the new one, test that on an old save, and only then change its line in "
	listed := readKeys(t, file)
	for _, key := range slices.Sorted(maps.Keys(listed)) {
		switch now := found[key]; now {
		case listed[key]:
		case "":
			t.Errorf("%s has vanished. %s%s.", key, remedy, file)
		default:
			t.Errorf("%s was %s, and is now %s. %s%s.", key, listed[key], now, remedy, file)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(found)) {
		if listed[key] != "" {
			continue
		}
		listed[key] = found[key]
		if !*update {
			t.Errorf("%s is new, so older saves leave it at zero. If that suits them, run\n"+
				"go test ./rules/internal/table/fact -run TestSavedKeys -update", key)
		}
	}
	if *update {
		writeKeys(t, file, listed)
	}
}

func readKeys(t *testing.T, file string) shape {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	listed := shape{}
	for line := range strings.Lines(string(text)) {
		key, kind, _ := strings.Cut(strings.TrimSpace(line), " ")
		listed[key] = kind
	}
	return listed
}

func writeKeys(t *testing.T, file string, keys shape) {
	t.Helper()
	var text strings.Builder
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		text.WriteString(key + " " + keys[key] + "\n")
	}
	if err := os.WriteFile(file, []byte(text.String()), 0o600); err != nil {
		t.Fatal(err)
	}
}
