package main

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// TestCases plays the archives in testdata/cases. For each case they hold its checks as NAME.json, a script as
// NAME.txt if there is one, and a scenario as NAME.toml unless it is the archive's base.toml.
func TestCases(t *testing.T) {
	groups, err := filepath.Glob("testdata/cases/*.txtar")
	if err != nil || len(groups) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, group := range groups {
		archive, err := txtar.ParseFile(group)
		if err != nil {
			t.Fatal(err)
		}
		files := map[string][]byte{}
		for _, file := range archive.Files {
			files[file.Name] = file.Data
		}
		for _, file := range archive.Files {
			if name, isCase := strings.CutSuffix(file.Name, ".json"); isCase {
				t.Run(strings.TrimSuffix(filepath.Base(group), ".txtar")+"/"+name, func(t *testing.T) {
					t.Parallel()
					playCase(t, files, name)
				})
			}
		}
	}
}

func playCase(t *testing.T, files map[string][]byte, name string) {
	var want checks
	decoder := json.NewDecoder(bytes.NewReader(files[name+".json"]))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&want); err != nil {
		t.Fatal(err)
	}
	written, own := files[name+".toml"]
	if !own {
		written = files["base.toml"]
	}
	want.verify(t, written, string(files[name+".txt"]))
}
