package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A commandLine calls some build of the program with a script at hand, and gives what it prints.
type commandLine func(script file, args ...string) string

// inFolder is the command line of a program that is started with these words.
func inFolder(t *testing.T, program ...string) commandLine {
	folder := t.TempDir()
	return func(script file, args ...string) string {
		t.Helper()
		check(t, writeFolder(folder, []file{script}))
		return output(t, folder, program[0], append(program[1:], args...)...)
	}
}

// logsAlike plays recorded battles in some build and in this computer's own. The bots play too, since
// they weigh their choices in fractions, which another processor may round in another way.
func logsAlike(t *testing.T, other commandLine) {
	t.Helper()
	own := inFolder(t, filepath.Join(native(t), "knockback"))
	for _, call := range []string{
		"run loading-dock script.txt --why", "run sky-race script.txt --why", "run stampede script.txt --why",
		"run high-rise script.txt --why", "sim loading-dock -n 3",
	} {
		args := strings.Fields(call + " --seed=1")
		script := file{name: "script.txt", data: read(t, os.DirFS("game/testdata"), args[1]+".txt")}
		if diff := cmp.Diff(own(script, args...), other(script, args...)); diff != "" {
			t.Errorf("%s differs (-here +there):\n%s", call, diff)
		}
	}
}
