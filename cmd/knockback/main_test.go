package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"knockback": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			yard, err := os.ReadFile("testdata/yard.toml")
			if err != nil {
				return err
			}
			return os.WriteFile(env.WorkDir+"/yard.toml", yard, 0o600)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits is the script command "exits STATUS ARGUMENT…", which calls knockback.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec("knockback", args[1:]...)
	if exited := (interface{ ExitCode() int })(nil); errors.As(err, &exited) {
		status = exited.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

type faulty struct{}

func (faulty) Read([]byte) (int, error)  { panic("out of cheese") }
func (faulty) Write([]byte) (int, error) { return 0, errors.New("the disk is full") }

func TestAPanicBecomesAMessage(t *testing.T) {
	t.Setenv("KNOCKBACK_DEBUG", "")
	var stdout, stderr bytes.Buffer
	status := execute([]string{"run", "loading-dock", "-"}, faulty{}, &stdout, &stderr)
	if said := stderr.String(); status != badCall || !strings.Contains(said, "out of cheese") || strings.Contains(said, "goroutine") {
		t.Errorf("exit status %d, and said %q", status, said)
	}
}

func TestLostOutputIsAnError(t *testing.T) {
	var stderr bytes.Buffer
	if status := execute([]string{"list"}, nil, faulty{}, &stderr); status != badCall || !strings.Contains(stderr.String(), "the disk is full") {
		t.Errorf("exit status %d, and said %q", status, &stderr)
	}
}

func TestControlCodesDoNotReachTheTerminal(t *testing.T) {
	var out bytes.Buffer
	(&printer{to: &out}).line("%s", "Em\x1b[2Jber 100%")
	if got, want := out.String(), "Em\ufffd[2Jber 100%\n"; got != want {
		t.Errorf("printed %q, want %q", got, want)
	}
}

func TestTheReportedSeedRepeatsABattle(t *testing.T) {
	play := func(flags ...string) []byte {
		var stdout, stderr bytes.Buffer
		script := strings.NewReader("attack Halcyon Ballast with=Sunlance\n")
		if execute(append([]string{"run", "loading-dock", "-", "--json"}, flags...), script, &stdout, &stderr) != done {
			t.Fatal(&stderr)
		}
		return stdout.Bytes()
	}
	first := play()
	var report struct{ Seed json.Number }
	if err := json.Unmarshal(first, &report); err != nil {
		t.Fatal(err)
	}
	if again := play("--seed", report.Seed.String()); !bytes.Equal(first, again) {
		t.Errorf("first:\n%s\nagain:\n%s", first, again)
	}
}

func TestOnlyADesktopsFilesAreLeftToTheWindow(t *testing.T) {
	save, hero := filepath.Join(t.TempDir(), "bad.knockback"), filepath.Join(t.TempDir(), "ember.hdc")
	for _, c := range []struct {
		args             []string
		unheard, dropped bool
		files            []string
	}{
		{[]string{save}, false, false, nil},
		{[]string{save, hero}, true, true, []string{save, hero}},
		{[]string{"check", save}, true, false, nil},
		{[]string{save, "--players"}, true, false, nil},
		{nil, true, false, nil},
		{[]string{"--desktop", "bad.toml"}, false, true, []string{"bad.toml"}},
		{[]string{"--desktop"}, false, true, nil},
	} {
		if files, dropped := droppedFiles(c.args, c.unheard); dropped != c.dropped || dropped && !slices.Equal(files, c.files) {
			t.Errorf("%+v gives %q, %v", c, files, dropped)
		}
	}
}
