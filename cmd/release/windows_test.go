package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const mingw = "x86_64-w64-mingw32-gcc"

// A bottle is a Windows of the test's own, under Wine. These are the folders that stand for its drives.
type bottle struct{ c, d string }

func newBottle(t *testing.T) bottle {
	t.Helper()
	prefix := t.TempDir()
	t.Setenv("WINEPREFIX", prefix)
	t.Setenv("WINEDEBUG", "-all")
	t.Setenv("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=") // No downloads, and nothing in the menus.
	t.Setenv("LC_ALL", "C.UTF-8")
	b := bottle{filepath.Join(prefix, "drive_c"), t.TempDir()}
	t.Cleanup(func() {
		_ = exec.Command("wineserver", "--kill").Run() // It ends the programs of this prefix alone.
		_ = exec.Command("wineserver", "--wait").Run()
	})
	// Wine's own programs are started now, and stay. A call that started them would have its output held open.
	check(t, exec.Command("wineserver", "--persistent=600").Run())
	check(t, exec.Command("wine", "wineboot", "--init").Run())
	check(t, os.Symlink(b.d, filepath.Join(prefix, "dosdevices/d:")))
	standIn := filepath.Join(b.c, "windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(standIn); err != nil {
		output(t, ".", mingw, "-shared", "-o", standIn, "cmd/release/testdata/prng.c", "-ladvapi32")
	}
	return b
}

// install unpacks the archive on the first drive, and gives the program's path.
func (b bottle) install(t *testing.T, archive string) string {
	t.Helper()
	return filepath.Join(unpack(t, archive, filepath.Join(b.c, "My games")), "knockback.exe")
}

func TestWindowsCommandLine(t *testing.T) {
	need(t, "wine", "wineserver", mingw)
	archive, pickerTests := shipped(t, "windows-amd64"), filepath.Join(t.TempDir(), "picker.exe")
	output(t, ".", "env", "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0",
		"go", "test", "-c", "-trimpath", "-vet=off", "-o", pickerTests, "./game/internal/picker")
	leaveHome(t)
	b := newBottle(t)
	logsAlike(t, inFolder(t, "wine", b.install(t, archive)))
	if said := output(t, b.c, "wine", pickerTests, "-test.v"); !strings.Contains(said, "PASS: TestDrives") {
		t.Error("the picker's tests of drives were not run:\n", said)
	}
}

func TestWindowsWindow(t *testing.T) {
	notInCI(t)
	need(t, "wine", "wineserver", mingw)
	archive := shipped(t, "windows-amd64")
	d := newDesk(t)
	output(t, "", "setxkbmap", "fr") // Wine does not tell a running program of a new layout, as Windows does.
	b := newBottle(t)
	// There is no window manager to offer a window the keyboard.
	output(t, "", "wine", "reg", "add", `HKCU\Software\Wine\X11 Driver`, "/v", "UseTakeFocus", "/d", "N")
	home := filepath.Dir(must(filepath.Glob(filepath.Join(b.c, "users/*/AppData")))(t)[0])
	p := player{d, installed{d, filepath.Join(home, "AppData/Local/knockback"), filepath.Join(home, "Pictures")}}

	yardIn(t, filepath.Join(b.d, "Scènes"))
	start(t, exec.Command("wine", b.install(t, archive)))
	d.take(step{"the picker opens a scene on another drive", func() {
		d.face("^Knockback$")
		p.press("ctrl+o")
		p.enter("d:")
		p.press("Down", "Return") // The one folder there
		p.enter("YARD")
	}})
	d.take(p.everywhere()...)
	d.take(step{"it saves on the first drive, and over its own save", func() {
		p.press("ctrl+s")
		p.enter("C:/My games/Friday night")
		path := d.appears(filepath.Join(b.c, "My games/Friday night.knockback"))
		p.hasTheAttack(path)
		p.command("gm place Post F5")
		p.press("ctrl+s")
		d.until("the save has the command", func() bool {
			saved, _ := os.ReadFile(path) // It may be on its way.
			return strings.Contains(string(saved), "gm place Post F5")
		})
	}})
}
