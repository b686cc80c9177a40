package main

import (
	"archive/zip"
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

var dist = flag.String("dist", "", "try the release in this folder, rather than building one")

// workshop holds what is built for the tests, so that each target is built once.
var workshop string

func TestMain(m *testing.M) {
	err := os.Chdir("../..")
	if err == nil {
		workshop, err = os.MkdirTemp("", "knockback")
	}
	if err != nil {
		panic(err)
	}
	m.Run()
	_ = os.RemoveAll(workshop)
}

// must fails a test on an error, and otherwise gives the value: must(os.ReadFile(path))(t).
func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// need skips a test that lacks its tools. Under CI, which installs them, that is a failure.
func need(t *testing.T, tools ...string) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("it runs only on Linux")
	}
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
}

// notInCI skips a test that would make CI too long.
func notInCI(t *testing.T) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Skip("it is too slow for CI")
	}
}

// leaveHome keeps what the test starts away from the user's files, display, sound and desktop. Go loses
// its cache too, so a test builds what it needs first.
func leaveHome(t *testing.T) {
	t.Helper()
	shipped(t, "linux-"+runtime.GOARCH)
	home := t.TempDir()
	for name, value := range map[string]string{
		"HOME": home, "XDG_DATA_HOME": "", "XDG_CONFIG_HOME": "", "XDG_CACHE_HOME": "",
		"DISPLAY": "", "WAYLAND_DISPLAY": "", "PULSE_SERVER": "unix:" + filepath.Join(home, "silence"),
		"DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
	} {
		t.Setenv(name, value)
	}
}

// output runs a program in a folder, and gives what it prints.
func output(t *testing.T, folder, program string, args ...string) string {
	t.Helper()
	call := exec.Command(program, args...)
	call.Dir = folder
	said, err := call.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, said)
	}
	return string(said)
}

func targetNamed(name string) target {
	return targets[slices.IndexFunc(targets, func(t target) bool { return t.name == name })]
}

// shipped gives the path of a target's archive, or of the web folder.
func shipped(t *testing.T, name string) string {
	t.Helper()
	of := targetNamed(name)
	if *dist != "" {
		return must(filepath.Abs(of.path(*dist)))(t)
	}
	if _, err := os.Stat(of.path(workshop)); err == nil {
		return of.path(workshop)
	}
	if of.system != runtime.GOOS || of.processor != runtime.GOARCH {
		check(t, of.pack(must(of.compile())(t), workshop))
		return of.path(workshop)
	}
	// With no flags, Go uses again what it has compiled for the other tests.
	program := filepath.Join(t.TempDir(), "knockback")
	output(t, ".", "go", "build", "-o", program, "./cmd/knockback")
	check(t, of.pack(must(os.ReadFile(program))(t), workshop))
	return of.path(workshop)
}

// unpack opens an archive in a folder, and gives the one folder that was in it.
func unpack(t *testing.T, archive, into string) string {
	t.Helper()
	check(t, os.MkdirAll(into, 0o700))
	if filepath.Ext(archive) == ".zip" {
		files := must(zip.OpenReader(archive))(t)
		check(t, os.CopyFS(into, files))
		check(t, files.Close())
	} else {
		output(t, into, "tar", "xf", archive)
	}
	found := must(filepath.Glob(filepath.Join(into, archivePrefix+"*")))(t)
	if len(found) != 1 {
		t.Fatalf("%s unpacks as %v", archive, found)
	}
	return found[0]
}

// native unpacks the Linux archive for this processor, and gives its folder.
func native(t *testing.T) string {
	t.Helper()
	return unpack(t, shipped(t, "linux-"+runtime.GOARCH), t.TempDir())
}

// read gives one file of an archive or a folder.
func read(t *testing.T, from fs.FS, name string) []byte {
	t.Helper()
	return must(fs.ReadFile(from, name))(t)
}
