package main

import (
	"flag"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/exp/apidiff"
)

const (
	releasedFile = "testdata/api/released.txt"
	addedFile    = "testdata/api/added.txt"
)

var (
	update  = flag.Bool("update", false, "rewrite "+addedFile)
	release = flag.Bool("release", false, "take this tree as the release: rewrite "+releasedFile+" and "+addedFile)
)

// TestExportedNames holds that code written for the release still compiles, and that nothing is exported by
// accident. Run it with -update after exporting a name on purpose, and with -release on the commit of a release.
func TestExportedNames(t *testing.T) {
	compiled, public := compile(t)
	source := declare(public)
	if *release {
		rewrite(t, releasedFile, source)
	}
	released, now := typeCheck(t, contents(t, releasedFile), compiled), typeCheck(t, source, compiled)
	for _, broken := range breaks(released, now) {
		t.Errorf("This breaks code written for the release: %s", broken)
	}

	old := exportedNames(released)
	var added strings.Builder
	for _, name := range exportedNames(now) {
		if !slices.Contains(old, name) {
			added.WriteString(name + "\n")
		}
	}
	if *update || *release {
		rewrite(t, addedFile, added.String())
	}
	if diff := cmp.Diff(strings.Fields(contents(t, addedFile)), strings.Fields(added.String())); diff != "" {
		t.Errorf("The names exported since the release have changed (-listed +found). If that is meant, run\n"+
			"go test ./cmd/knockback -run TestExportedNames -update\n%s", diff)
	}
}

func TestWhatBreaksTheRelease(t *testing.T) {
	const (
		cell     = "type Cell struct{ X int; note string }; "
		method   = "func (Cell) Far(to Cell) int; "
		function = "func Near(Cell) bool; "
		internal = "package inner; type Spot struct{ X int }; func (Spot) Far(Spot) int; type Bare struct{ X int }"
	)
	inner := typeCheck(t, internal, nil)
	api := func(text string) *types.Package {
		written := typeCheck(t, `package game; import "knockback/internal/inner"; var _ inner.Spot; `+text, only{inner})
		return typeCheck(t, declare([]*types.Package{written}), nil)
	}
	for text, want := range map[string]string{
		cell + method + function + "func More()":                             "",
		"type Cell = inner.Spot; " + function:                                "",
		"type Cell = Place; type Place struct{ X int };" + method + function: "",
		"type Cell = inner.Bare; " + function:                                "Far: removed",
		cell + method:                                                        "Game_Near: removed",
		cell + method + "func Near(*Cell) bool":                              "Game_Near: changed",
		cell + "func (Cell) Far(Cell) int64; " + function:                    "Far: changed",
		"type Cell struct{ X int; notes []string }; " + method + function:    "old is comparable, new is not",
	} {
		got := strings.Join(breaks(api(cell+method+function), api(text)), "\n")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

// only imports one package.
type only struct{ pkg *types.Package }

func (o only) Import(string) (*types.Package, error) { return o.pkg, nil }

func breaks(released, now *types.Package) (messages []string) {
	for _, change := range apidiff.Changes(released, now).Changes {
		if !change.Compatible {
			messages = append(messages, change.Message)
		}
	}
	return messages
}

// compile gives the packages that other modules can import, and the importer that read them.
func compile(t *testing.T) (types.Importer, []*types.Package) {
	t.Helper()
	var paths []string
	eachSource(t, func(name string, file *ast.File) {
		if !strings.HasSuffix(name, "_test.go") && !isInternal(name) && file.Name.Name != "main" {
			paths = append(paths, module+path.Dir(name))
		}
	})
	slices.Sort(paths)
	paths = slices.Compact(paths)

	list := exec.CommandContext(t.Context(), "go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}")
	list.Args = append(list.Args, paths...)
	list.Stderr = t.Output()
	listed, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for line := range strings.Lines(string(listed)) {
		name, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		files[name] = file
	}
	open := func(name string) (io.ReadCloser, error) { return os.Open(files[name]) }
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", open)

	var public []*types.Package
	for _, name := range paths {
		pkg, err := compiled.Import(name)
		if err != nil {
			t.Fatal(err)
		}
		public = append(public, pkg)
	}
	return compiled, public
}

func typeCheck(t *testing.T, source string, imports types.Importer) *types.Package {
	t.Helper()
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "declarations", source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	name := module + strings.Replace(file.Name.Name, "inner", "internal/inner", 1)
	config := types.Config{Importer: imports, IgnoreFuncBodies: true}
	pkg, err := config.Check(name, positions, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}

// exportedNames lists, in order, the names of what declare wrote, with their fields and methods.
func exportedNames(api *types.Package) (names []string) {
	for _, name := range api.Scope().Names() {
		if !ast.IsExported(name) {
			continue
		}
		names = append(names, qualified(name))
		declared, isType := api.Scope().Lookup(name).(*types.TypeName)
		if !isType {
			continue
		}
		for _, member := range members(declared.Type(), map[types.Type]bool{}) {
			if ast.IsExported(member) {
				names = append(names, qualified(name)+"."+member)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// members includes those that come with an embedded type.
func members(of types.Type, seen map[types.Type]bool) (names []string) {
	if seen[of] {
		return nil
	}
	seen[of] = true
	for _, receiver := range []types.Type{of, types.NewPointer(of)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			names = append(names, method.Obj().Name())
		}
	}
	switch under := of.Underlying().(type) {
	case *types.Pointer:
		return append(names, members(under.Elem(), seen)...)
	case *types.Struct:
		for field := range under.Fields() {
			names = append(names, field.Name()[strings.LastIndex(field.Name(), "_")+1:])
			if field.Embedded() {
				names = append(names, members(field.Type(), seen)...)
			}
		}
	}
	return names
}

func contents(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func rewrite(t *testing.T, file, text string) {
	t.Helper()
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
