package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"
)

const module = "knockback/"

func isInternal(name string) bool { return strings.Contains("/"+name+"/", "/internal/") }

// declare writes what packages export as the Go source of one package, in which rules/grid.Cell is Rules_grid_Cell.
// Source outlasts the compiler's export data, which changes with Go; and apidiff follows an alias only within a
// package, whereas ours may lead to another.
func declare(public []*types.Package) string {
	d := declarer{packages: map[string]*types.Package{}, imports: map[string]bool{}, written: map[string]string{}}
	for _, pkg := range public {
		for _, name := range pkg.Scope().Names() {
			if ast.IsExported(name) {
				d.add(pkg.Scope().Lookup(name))
			}
		}
	}
	lines := []string{
		"// What the release exports. On the commit of a later release, make this again with",
		"// go test ./cmd/knockback -run TestExportedNames -release",
		"package api",
	}
	lines = append(lines, slices.Sorted(maps.Keys(d.imports))...)
	for _, name := range slices.Sorted(maps.Keys(d.written)) {
		lines = append(lines, "", d.written[name])
	}
	return strings.Join(lines, "\n") + "\n"
}

// flattened is an object's name in the one package. It is exported if other modules can name the object.
func flattened(object types.Object) string {
	folder := strings.TrimPrefix(object.Pkg().Path(), module)
	if object.Exported() && !isInternal(folder) {
		folder = strings.ToUpper(folder[:1]) + folder[1:]
	}
	return strings.ReplaceAll(folder, "/", "_") + "_" + object.Name()
}

// qualified undoes flattened.
func qualified(name string) string {
	last := strings.LastIndex(name, "_")
	return strings.ToLower(strings.ReplaceAll(name[:last], "_", "/")) + "." + name[last+1:]
}

type declarer struct {
	// packages are ours, by their paths; imports are the lines that bring in the others.
	packages map[string]*types.Package
	imports  map[string]bool
	written  map[string]string
}

// add declares an object, and all that its declaration names.
func (d declarer) add(object types.Object) (name string) {
	name = flattened(object)
	if _, begun := d.written[name]; begun {
		return name
	}
	d.written[name] = ""
	switch object := object.(type) {
	case *types.Const:
		d.written[name] = d.constant(name, object)
	case *types.Var:
		d.written[name] = "var " + name + " " + d.spell(object.Type())
	case *types.Func:
		d.written[name] = "func " + name + d.signature(object) + " {}" // A generic function must have a body.
	case *types.TypeName:
		d.written[name] = d.definition(object.Type())
	}
	return name
}

func (d declarer) constant(name string, object *types.Const) string {
	value := object.Val().ExactString()
	if object.Val().Kind() == constant.Float {
		value = "1.0 * " + value // It is written as a fraction.
	}
	if kind := d.spell(object.Type()); !strings.HasPrefix(kind, "untyped ") {
		name += " " + kind
	}
	return "const " + name + " = " + value
}

func (d declarer) signature(function *types.Func) string {
	return strings.TrimPrefix(d.spell(function.Type()), "func")
}

func (d declarer) definition(of types.Type) string {
	named, isNamed := of.(*types.Named)
	if !isNamed {
		return "type " + d.spell(of) + " = " + d.spell(types.Unalias(of))
	}
	lines := []string{"type " + d.spell(named) + " " + d.underlying(named)}
	for method := range named.Methods() {
		if method.Exported() {
			receiver := d.spell(method.Signature().Recv().Type())
			lines = append(lines, "func ("+receiver+") "+method.Name()+d.signature(method))
		}
	}
	return strings.Join(lines, "\n")
}

// underlying leaves out a struct's unexported fields, but not what they do to ==.
func (d declarer) underlying(named *types.Named) string {
	record, isStruct := named.Underlying().(*types.Struct)
	if !isStruct {
		return d.spell(named.Underlying())
	}
	lines := []string{"struct {"}
	for field := range record.Fields() {
		switch {
		case field.Embedded():
			lines = append(lines, d.spell(field.Type()))
		case field.Exported():
			lines = append(lines, field.Name()+" "+d.spell(field.Type()))
		}
	}
	if !types.Comparable(record) {
		lines = append(lines, "_ func() // Not comparable.")
	}
	return strings.Join(lines, "\n\t") + "\n}"
}

var (
	ourName = regexp.MustCompile(module + `[\w/]+\.\w+`)
	// The compiler names the results of a function that ranges over another.
	madeUpName = regexp.MustCompile(`#rv\d+ `)
)

func (d declarer) spell(of types.Type) string {
	text := types.TypeString(of, func(pkg *types.Package) string {
		if strings.HasPrefix(pkg.Path(), module) {
			d.packages[pkg.Path()] = pkg
			return pkg.Path()
		}
		d.imports[fmt.Sprintf("import %q", pkg.Path())] = true
		return pkg.Name()
	})
	text = madeUpName.ReplaceAllString(text, "")
	return ourName.ReplaceAllStringFunc(text, func(found string) string {
		folder, name, _ := strings.Cut(found, ".")
		return d.add(d.packages[folder].Scope().Lookup(name))
	})
}
