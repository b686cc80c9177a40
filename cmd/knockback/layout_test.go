package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// layers may import those to their right, never those to their left.
var layers = []string{"cmd", "render", "game", "maps", "rules", "assets"}

// confined names the one folder that may import each library.
var confined = map[string]string{
	"github.com/hajimehoshi/ebiten": "render",
	"github.com/solarlune/resolv":   "rules/internal/board",
}

// impure is what the rules must do without: files, the clock and the network.
var impure = []string{"os", "time", "net", "syscall", "crypto/rand"}

func within(name, folder string) bool { return name == folder || strings.HasPrefix(name, folder+"/") }

func layerOf(name string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return within(name, layer) })
}

// eachSource visits the module's Go files, by their paths from its root.
func eachSource(t *testing.T, visit func(name string, file *ast.File)) {
	t.Helper()
	root := os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case path.Ext(name) != ".go":
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("../..", name), nil, parser.SkipObjectResolution)
		if err == nil {
			visit(name, file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestImportsRunOneWay(t *testing.T) {
	eachSource(t, func(name string, file *ast.File) {
		if layerOf(name) < 0 {
			t.Errorf("%s lies outside the folders %v", name, layers)
		}
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			if why := forbids(name, imported); why != "" {
				t.Errorf("%s imports %s: %s", name, imported, why)
			}
		}
	})
}

func forbids(name, imported string) string {
	for library, folder := range confined {
		if within(imported, library) && !within(name, folder) {
			return "only " + folder + " may"
		}
	}
	if strings.HasSuffix(name, "_test.go") {
		return ""
	}
	if ours, ok := strings.CutPrefix(imported, "knockback/"); ok && layerOf(ours) < layerOf(name) {
		return "imports run " + strings.Join(layers, " → ")
	}
	if within(name, "rules") && slices.ContainsFunc(impure, func(pkg string) bool { return within(imported, pkg) }) {
		return "the rules have no files, clock or network"
	}
	return ""
}

func TestTheWindowClipsInOnePlace(t *testing.T) {
	eachSource(t, func(name string, file *ast.File) {
		// The mat is painted without Ebiten.
		if !within(name, "render") || within(name, "render/internal/art/mat") ||
			strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, "paint/clip.go") {
			return
		}
		for node := range ast.Preorder(file) {
			if call, is := node.(*ast.SelectorExpr); is && call.Sel.Name == "SubImage" {
				t.Errorf("%s calls SubImage; use paint.Clip", name)
			}
		}
	})
}
