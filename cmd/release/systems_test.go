package main

import (
	"archive/zip"
	"bytes"
	"debug/pe"
	"encoding/binary"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tc-hib/winres"
	winversion "github.com/tc-hib/winres/version"

	"knockback/cmd/internal/version"
)

func unzipped(t *testing.T, name string, program []byte) fs.FS {
	t.Helper()
	of, folder := targetNamed(name), t.TempDir()
	check(t, of.pack(program, folder))
	data := must(os.ReadFile(of.path(folder)))(t)
	archive := must(zip.NewReader(bytes.NewReader(data), int64(len(data))))(t)
	return must(fs.Sub(archive, archivePrefix+of.name))(t)
}

func TestTheWindowsProgramHasItsIconAndVersion(t *testing.T) {
	folder := t.TempDir()
	check(t, writeFolder(folder, []file{{name: "empty.go", data: []byte("package main\nfunc main() {}\n")}}))
	t.Setenv("GOOS", "windows")
	t.Setenv("CGO_ENABLED", "0")
	output(t, folder, "go", "build", "-trimpath", "-o", "empty.exe", "empty.go")
	archive := unzipped(t, "windows-amd64", must(os.ReadFile(filepath.Join(folder, "empty.exe")))(t))
	exe := bytes.NewReader(read(t, archive, "knockback.exe"))

	if header, ok := must(pe.NewFile(exe))(t).OptionalHeader.(*pe.OptionalHeader64); !ok || header.Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_CUI {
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
	app := must(fs.Sub(unzipped(t, "macos-arm64", []byte("program")), "Knockback.app/Contents"))(t)
	if mode := must(fs.Stat(app, "MacOS/knockback"))(t).Mode(); mode != 0o755 {
		t.Errorf("the program's mode is %v", mode)
	}
	if list := string(read(t, app, "Info.plist")); !strings.Contains(list, "<string>"+version.Number+"</string>") {
		t.Errorf("there is no version in\n%s", list)
	}
	icons := read(t, app, "Resources/knockback.icns")
	if string(icons[:4]) != "icns" || int(binary.BigEndian.Uint32(icons[4:])) != len(icons) {
		t.Fatalf("an icon file of %d bytes begins %q", len(icons), icons[:8])
	}
	sides := map[string]int{"ic11": 32, "ic12": 64, "ic07": 128, "ic08": 256, "ic09": 512, "ic10": 1024}
	for rest := icons[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		if got := must(png.DecodeConfig(bytes.NewReader(rest[8:])))(t).Width; got != sides[string(rest[:4])] {
			t.Errorf("%s is %d pixels wide", rest[:4], got)
		}
		delete(sides, string(rest[:4]))
	}
	if len(sides) > 0 {
		t.Errorf("it lacks the icons %v", sides)
	}
}
