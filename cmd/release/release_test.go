package main

import (
	"archive/zip"
	"bytes"
	"debug/pe"
	"encoding/binary"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/tc-hib/winres"
	winversion "github.com/tc-hib/winres/version"

	"knockback/cmd/internal/version"
)

func TestMain(m *testing.M) {
	if err := os.Chdir("../.."); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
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

// output runs a program in a folder.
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

// installed is the program as go install makes it.
var installed = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "knockback")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	install := exec.Command("go", "install", "./cmd/knockback")
	install.Env, install.Stderr = append(os.Environ(), "GOBIN="+folder), os.Stderr
	if err := install.Run(); err != nil {
		return nil, err
	}
	programs, err := filesUnder(os.DirFS(folder), ".")
	if err != nil {
		return nil, err
	}
	return programs[0].data, nil
})

func TestTheLinuxArchiveRunsFromAnyFolder(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it runs only on Linux")
	}
	archive := must(targets[0].pack(must(installed())(t), t.TempDir()))(t)
	home, elsewhere := filepath.Join(t.TempDir(), "my home"), t.TempDir()
	check(t, os.Mkdir(home, 0o700))
	t.Setenv("HOME", home)
	t.Setenv("XDG_DATA_HOME", "")
	output(t, home, "tar", "xf", archive)
	unpacked := filepath.Join(home, archivePrefix+"linux-amd64")
	must(os.Stat(filepath.Join(unpacked, "docs/playing.md")))(t)
	output(t, elsewhere, filepath.Join(unpacked, "install.sh"))

	program := filepath.Join(home, ".local/bin/knockback")
	entry := must(os.ReadFile(filepath.Join(home, ".local/share/applications/knockback.desktop")))(t)
	if !strings.Contains(string(entry), `Exec="`+program+`" %f`) {
		t.Errorf("the menu's entry does not start %s:\n%s", program, entry)
	}
	for call, want := range map[string]string{
		"--version": "knockback " + version.Number, "list": "sky-race", "run loading-dock": "Halcyon", "check tour": "tour: OK",
	} {
		if got := output(t, elsewhere, program, strings.Fields(call)...); !strings.Contains(got, want) {
			t.Errorf("knockback %s does not say %q:\n%s", call, want, got)
		}
	}
}

func unzipped(t *testing.T, of target, program []byte) fs.FS {
	t.Helper()
	data := must(os.ReadFile(must(of.pack(program, t.TempDir()))(t)))(t)
	archive := must(zip.NewReader(bytes.NewReader(data), int64(len(data))))(t)
	return must(fs.Sub(archive, archivePrefix+of.name))(t)
}

func TestTheWindowsProgramHasItsIconAndVersion(t *testing.T) {
	folder := t.TempDir()
	check(t, writeFolder(folder, []file{{name: "empty.go", data: []byte("package main\nfunc main() {}\n")}}))
	t.Setenv("GOOS", "windows")
	output(t, folder, "go", "build", "-o", "empty.exe", "empty.go")
	archive := unzipped(t, targets[2], must(os.ReadFile(filepath.Join(folder, "empty.exe")))(t))
	exe := bytes.NewReader(must(fs.ReadFile(archive, "knockback.exe"))(t))

	if header, ok := must(pe.NewFile(exe))(t).OptionalHeader.(*pe.OptionalHeader64); ok && header.Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_CUI {
		t.Error("it is not a console program, so its command line would print nothing")
	}
	resources := must(winres.LoadFromEXE(exe))(t)
	must(resources.GetIcon(winres.ID(1)))(t)
	if got := resources.Get(winres.RT_MANIFEST, winres.ID(1), winres.LCIDDefault); !bytes.Contains(got, []byte(">detached<")) {
		t.Errorf("the manifest lets a double-click open a console:\n%s", got)
	}
	about := must(winversion.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), winres.LCIDDefault)))(t)
	if got := (*about.Table()[winres.LCIDDefault])[winversion.ProductVersion]; got != version.Number {
		t.Errorf("the version is %q", got)
	}
}

func TestTheMacAppIsWhole(t *testing.T) {
	app := must(fs.Sub(unzipped(t, targets[5], []byte("program")), "Knockback.app/Contents"))(t)
	if mode := must(fs.Stat(app, "MacOS/knockback"))(t).Mode(); mode != 0o755 {
		t.Errorf("the program's mode is %v", mode)
	}
	if list := string(must(fs.ReadFile(app, "Info.plist"))(t)); !strings.Contains(list, "<string>"+version.Number+"</string>") {
		t.Errorf("there is no version in\n%s", list)
	}
	icons := must(fs.ReadFile(app, "Resources/knockback.icns"))(t)
	if string(icons[:4]) != "icns" || int(binary.BigEndian.Uint32(icons[4:])) != len(icons) {
		t.Fatalf("an icon file of %d bytes begins %q", len(icons), icons[:8])
	}
	sides := map[string]int{"ic11": 32, "ic12": 64, "ic07": 128, "ic08": 256, "ic09": 512, "ic10": 1024}
	for rest := icons[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		if got := must(png.DecodeConfig(bytes.NewReader(rest[8:])))(t).Width; got != sides[string(rest[:4])] {
			t.Errorf("%s is %d pixels wide", rest[:4], got)
		}
	}
}
