// Release builds Knockback for every system, and for the browser. Run it at the top of the repository.
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"knockback/cmd/internal/version"
)

// A target is a system and a processor, by Go's names for them.
type target struct {
	name, system, processor string
	// wrap gives the files that the program is handed out as.
	wrap func(program []byte) ([]file, error)
}

var targets = []target{
	{"linux-amd64", "linux", "amd64", forLinux},
	{"linux-arm64", "linux", "arm64", forLinux},
	{"windows-amd64", "windows", "amd64", forWindows},
	{"windows-arm64", "windows", "arm64", forWindows},
	{"macos-amd64", "darwin", "amd64", forMac},
	{"macos-arm64", "darwin", "arm64", forMac},
	{"web", "js", "wasm", forBrowser},
}

func main() {
	var call struct {
		Targets []string `arg:"" optional:"" enum:"${targets}" help:"Build only these: ${targets}."`
		Out     string   `default:"dist" help:"The folder to build into."`
	}
	var names []string
	for _, t := range targets {
		names = append(names, t.name)
	}
	parsed := kong.Parse(&call, kong.Name("release"), kong.Vars{"targets": strings.Join(names, ", ")})
	parsed.FatalIfErrorf(release(call.Out, call.Targets))
}

func release(out string, only []string) error {
	if _, err := os.Stat("cmd/knockback"); err != nil {
		return errors.New("run this at the top of the repository, beside go.mod")
	}
	for _, t := range targets {
		if len(only) > 0 && !slices.Contains(only, t.name) {
			continue
		}
		program, err := t.compile()
		if err != nil {
			return err
		}
		if err := t.pack(program, out); err != nil {
			return fmt.Errorf("%s: %w", t.name, err)
		}
		fmt.Println(t.path(out))
	}
	return writeSums(out)
}

func (t target) compile() ([]byte, error) {
	folder, err := os.MkdirTemp("", "knockback")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // The system clears what is left.
	path := filepath.Join(folder, "program")
	build := exec.Command("go", "build", "-o", path, "-trimpath", "-ldflags=-s -w", "./cmd/knockback")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor)
	if said, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s does not build: %w\n%s", t.name, err, said)
	}
	return os.ReadFile(path)
}

const archivePrefix = "knockback-" + version.Number + "-"

// path is that of the target's archive in a folder, or of the web folder.
func (t target) path(out string) string {
	switch t.system {
	case "js":
		return filepath.Join(out, t.name)
	case "linux":
		return filepath.Join(out, archivePrefix+t.name+".tar.gz")
	}
	return filepath.Join(out, archivePrefix+t.name+".zip")
}

// pack writes the program and all that goes with it.
func (t target) pack(program []byte, out string) error {
	files, err := t.wrap(program)
	if err != nil {
		return err
	}
	if t.system == "js" {
		return writeFolder(t.path(out), files)
	}
	pages, err := manual()
	if err != nil {
		return err
	}
	archive := zipped
	if t.system == "linux" {
		archive = tarred
	}
	data, err := archive(archivePrefix+t.name, append(files, pages...))
	if err != nil {
		return err
	}
	return writeFolder(out, []file{{name: filepath.Base(t.path(out)), data: data}})
}

// writeSums lists this version's archives as sha256sum does.
func writeSums(out string) error {
	entries, err := os.ReadDir(out)
	if err != nil {
		return err
	}
	var sums []byte
	for _, entry := range entries {
		if entry.IsDir() || !strings.HasPrefix(entry.Name(), archivePrefix) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(out, entry.Name()))
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), entry.Name())
	}
	if sums == nil {
		return nil
	}
	return writeFolder(out, []file{{name: "SHA256SUMS", data: sums}})
}
