package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"knockback/cmd/internal/version"
)

func TestLinuxInstallsAndRunsFromAnyFolder(t *testing.T) {
	need(t)
	unpacked, home, elsewhere := native(t), filepath.Join(t.TempDir(), "my home"), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_DATA_HOME", "")
	output(t, elsewhere, filepath.Join(unpacked, "install.sh"))

	program := filepath.Join(home, ".local/bin/knockback")
	entry := read(t, os.DirFS(home), ".local/share/applications/knockback.desktop")
	if !strings.Contains(string(entry), `Exec="`+program+`" --desktop %F`) {
		t.Errorf("the menu's entry does not start %s:\n%s", program, entry)
	}
	output(t, unpacked, program, append([]string{"check"}, must(fs.Glob(os.DirFS(unpacked), "maps/*.toml"))(t)...)...)
	for call, want := range map[string]string{
		"--version": "knockback " + version.Number, "list": "sky-race",
		"run loading-dock": "Halcyon", "check tour": "tour: OK",
	} {
		if got := output(t, elsewhere, program, strings.Fields(call)...); !strings.Contains(got, want) {
			t.Errorf("knockback %s does not say %q:\n%s", call, want, got)
		}
	}
}

func TestLinuxWindow(t *testing.T) {
	need(t)
	program, folder := filepath.Join(native(t), "knockback"), t.TempDir()
	d, home := newDesk(t), os.Getenv("HOME")
	start(t, exec.Command(program, yardIn(t, folder)))
	p := player{d, installed{d, home, home}}
	d.take(p.everywhere()...)
	d.take(step{"it saves", func() {
		path := filepath.Join(folder, "Friday night.knockback")
		p.press("ctrl+s")
		p.enter(path)
		p.hasTheAttack(d.appears(path))
	}})
}

func TestLinuxOnARM(t *testing.T) {
	// The program needs the C library, and this is where Debian keeps ARM's on another processor.
	const libraries = "/usr/aarch64-linux-gnu"
	notInCI(t)
	need(t, "qemu-aarch64", libraries+"/lib/ld-linux-aarch64.so.1")
	program := filepath.Join(unpack(t, shipped(t, "linux-arm64"), t.TempDir()), "knockback")
	logsAlike(t, inFolder(t, "qemu-aarch64", "-L", libraries, program))
}
