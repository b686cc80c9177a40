package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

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
		return succeed(t, "attack Halcyon Ballast with=Sunlance\n", append([]string{"run", "loading-dock", "-", "--json"}, flags...)...)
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

// succeed calls the program with some input, and gives its output.
func succeed(t *testing.T, input string, args ...string) []byte {
	t.Helper()
	var out, messages bytes.Buffer
	if execute(args, strings.NewReader(input), &out, &messages) != done {
		t.Fatal(messages.String())
	}
	return out.Bytes()
}
