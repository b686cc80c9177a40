package main

import (
	"bytes"
	"embed"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tc-hib/winres"
	winversion "github.com/tc-hib/winres/version"

	"knockback/assets/icon"
	"knockback/cmd/internal/version"
)

var (
	//go:embed desktop/knockback.desktop
	desktopEntry []byte
	//go:embed desktop/install.sh
	installScript []byte
	//go:embed desktop/Info.plist
	propertyList string
	//go:embed desktop/windows.manifest
	manifest []byte
	//go:embed web
	page embed.FS
)

func iconPNG(side int) []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, icon.Draw(side)) // Memory takes any picture.
	return data.Bytes()
}

func forLinux(program []byte) ([]file, error) {
	return []file{
		{name: "knockback", data: program, runs: true},
		{name: "install.sh", data: installScript, runs: true},
		{name: "knockback.desktop", data: desktopEntry},
		{name: "knockback.png", data: iconPNG(256)},
	}, nil
}

// forWindows leaves it a console program, since a shell neither waits for nor shows
// any other kind. The manifest asks for no console on a double-click, and where
// Windows is too old to heed that, Ebiten closes the console as the program starts.
func forWindows(program []byte) ([]file, error) {
	var pictures []image.Image
	for _, side := range []int{16, 24, 32, 48, 64, 256} {
		pictures = append(pictures, icon.Draw(side))
	}
	drawn, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}
	var about winversion.Info
	var resources winres.ResourceSet
	err = errors.Join(
		about.Set(winversion.LangDefault, winversion.ProductName, "Knockback"),
		about.Set(winversion.LangDefault, winversion.FileDescription, "Knockback"),
		resources.SetIcon(winres.ID(1), drawn),
		resources.Set(winres.RT_MANIFEST, winres.ID(1), winres.LCIDDefault, manifest),
	)
	about.SetFileVersion(version.Number)
	about.SetProductVersion(version.Number)
	resources.SetVersionInfo(about)
	var exe bytes.Buffer
	err = errors.Join(err, resources.WriteToEXE(&exe, bytes.NewReader(program)))
	return []file{{name: "knockback.exe", data: exe.Bytes(), runs: true}}, err
}

func forMac(program []byte) ([]file, error) {
	const contents = "Knockback.app/Contents/"
	return []file{
		{name: contents + "MacOS/knockback", data: program, runs: true},
		{name: contents + "Info.plist", data: []byte(strings.ReplaceAll(propertyList, "$VERSION", version.Number))},
		{name: contents + "Resources/knockback.icns", data: icns()},
	}, nil
}

// icns is Apple's icon file: a chunk that holds a chunk for each size of PNG.
func icns() []byte {
	chunk := func(kind string, data []byte) []byte {
		return slices.Concat(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data)
	}
	return chunk("icns", slices.Concat(
		chunk("ic11", iconPNG(32)), chunk("ic12", iconPNG(64)), chunk("ic07", iconPNG(128)),
		chunk("ic08", iconPNG(256)), chunk("ic09", iconPNG(512)), chunk("ic10", iconPNG(1024)),
	))
}

func forBrowser(program []byte) ([]file, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("go env GOROOT: %w", err)
	}
	// It must come from the same Go as the program.
	loader, err := filesUnder(os.DirFS(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm")), "wasm_exec.js")
	if err != nil {
		return nil, err
	}
	licences, err := os.ReadFile("docs/licences.txt")
	if err != nil {
		return nil, err
	}
	folder, _ := fs.Sub(page, "web") // It is embedded.
	files, err := filesUnder(folder, ".")
	return slices.Concat(files, loader, []file{
		{name: "knockback.wasm", data: program}, {name: "icon.png", data: iconPNG(192)}, {name: "licences.txt", data: licences},
	}), err
}
