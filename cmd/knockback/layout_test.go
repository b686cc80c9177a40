package main

import (
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite testdata/exported.txt")

// layers may import those to their right, never those to their left.
var layers = []string{"cmd", "render", "game", "maps", "rules", "assets"}

// confined names the one folder that may import each library.
var confined = map[string]string{
	"github.com/hajimehoshi/ebiten": "render",
	"github.com/ebitenui/ebitenui":  "render",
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

func TestExportedNames(t *testing.T) {
	var names []string
	eachSource(t, func(name string, file *ast.File) {
		if strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/internal/") || file.Name.Name == "main" {
			return
		}
		for _, declared := range declaredNames(file) {
			if !slices.ContainsFunc(strings.Split(declared, "."), func(part string) bool { return !ast.IsExported(part) }) {
				names = append(names, path.Dir(name)+"."+declared)
			}
		}
	})
	slices.Sort(names)
	names = slices.Compact(names)
	const list = "testdata/exported.txt"
	if *update {
		if err := os.WriteFile(list, []byte(strings.Join(names, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	promised, err := os.ReadFile(list)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Fields(string(promised)), names); diff != "" {
		t.Errorf("The exported names have changed (-listed +found). Each is kept for good; if that is meant, run\n"+
			"go test ./cmd/knockback -run TestExportedNames -update\n%s", diff)
	}
}

// declaredNames gives a file's top-level names, and "Type.Name" for methods and fields.
func declaredNames(file *ast.File) (names []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv != nil {
				names = append(names, typeName(node.Recv.List[0].Type)+"."+node.Name.Name)
			} else {
				names = append(names, node.Name.Name)
			}
		case *ast.ValueSpec:
			for _, name := range node.Names {
				names = append(names, name.Name)
			}
		case *ast.TypeSpec:
			names = append(names, node.Name.Name)
			for _, member := range members(node.Type) {
				names = append(names, node.Name.Name+"."+member)
			}
		default:
			return true
		}
		return false
	})
	return names
}

func members(of ast.Expr) (names []string) {
	var fields []*ast.Field
	switch of := of.(type) {
	case *ast.StructType:
		fields = of.Fields.List
	case *ast.InterfaceType:
		fields = of.Methods.List
	}
	for _, field := range fields {
		if len(field.Names) == 0 {
			names = append(names, typeName(field.Type))
		}
		for _, name := range field.Names {
			names = append(names, name.Name)
		}
	}
	return names
}

func typeName(of ast.Expr) string {
	switch of := of.(type) {
	case *ast.Ident:
		return of.Name
	case *ast.SelectorExpr:
		return of.Sel.Name
	case *ast.StarExpr:
		return typeName(of.X)
	case *ast.IndexExpr:
		return typeName(of.X)
	case *ast.IndexListExpr:
		return typeName(of.X)
	}
	return ""
}
