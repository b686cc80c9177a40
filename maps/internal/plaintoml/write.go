package plaintoml

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/unicode/norm"

	"knockback/rules/scenario"
)

// lineWidth is where a long list is broken over several lines.
const lineWidth = 100

// Write has the library write a table. Keys keep their order, except that plain values come before headings.
func Write(table scenario.Node) []byte {
	var file []byte
	for line := range strings.Lines(marshal(record(table, func(n scenario.Node) any { return laidOut(n, true) }))) {
		// Reading would tidy away what is invisible, and join an accent to the letter before it.
		joins := !norm.NFC.IsNormalString(line)
		line = escape(line, func(r rune) bool { return !unicode.IsPrint(r) || joins && r > unicode.MaxASCII })
		if line[0] == '[' && file != nil {
			file = append(file, '\n')
		}
		if line != "\n" {
			file = append(file, line...)
		}
	}
	return file
}

// laidOut gives headings to the top's tables and to lists of tables. Small tables further in stay on one line.
func laidOut(n scenario.Node, top bool) any {
	headed := func(table scenario.Node) any {
		return record(table, func(item scenario.Node) any { return laidOut(item, false) })
	}
	notTable := func(item scenario.Node) bool { return item.Kind != scenario.Table }
	switch {
	case len(n.Items) == 0 && notTable(n):
		return plain(n)
	case n.Kind == scenario.List && !slices.ContainsFunc(n.Items, notTable):
		return each(n, headed)
	}
	line := oneLine(n)
	fits := len(n.Key+" = "+line) <= lineWidth
	switch {
	case n.Kind == scenario.Table && (top || !fits):
		return headed(n)
	case fits:
		return written(line)
	}
	text, row := []byte("["), lineWidth
	for _, item := range n.Items {
		value := " " + oneLine(item) + ","
		if row+len(value) > lineWidth {
			text, row = append(text, "\n "...), 1
		}
		text, row = append(text, value...), row+len(value)
	}
	return written(append(text, "\n]"...))
}

// written is a value that the library has already spelled.
type written string

func (w written) MarshalTOML() ([]byte, error) { return []byte(w), nil }

// oneLine asks for a list within a list, where the library writes no headings.
func oneLine(n scenario.Node) string {
	text := marshal([][]any{{plain(n)}})
	return text[len("[[") : len(text)-len("]]")]
}

func plain(n scenario.Node) any {
	whole, notWhole := strconv.ParseInt(n.Text, 10, 64)
	number, notNumber := strconv.ParseFloat(n.Text, 64)
	switch {
	case n.Kind == scenario.Table:
		// Left to itself, the library puts inner tables last, and loses a comma in doing so.
		return record(n, func(item scenario.Node) any { return written(oneLine(item)) })
	case n.Kind == scenario.List:
		return each(n, plain)
	case n.Kind == scenario.Number && notWhole == nil:
		return whole
	case n.Kind == scenario.Number && notNumber == nil && !math.IsNaN(number) && !math.IsInf(number, 0):
		return number
	case n.Kind == scenario.Switch && (n.Text == "true" || n.Text == "false"):
		return n.Text == "true"
	}
	return strings.ToValidUTF8(n.Text, "\ufffd")
}

func each(list scenario.Node, value func(scenario.Node) any) []any {
	values := make([]any, len(list.Items))
	for i, item := range list.Items {
		values[i] = value(item)
	}
	return values
}

// A field's tag cannot hold a comma or an empty name, so bytes that no text has stand in for them.
const comma, noName = "\xff", "\xfe"

var standIns = strings.NewReplacer(comma, ",", noName, "")

// record makes a struct of a table, because the library sorts the keys of a map.
func record(table scenario.Node, value func(scenario.Node) any) any {
	fields := make([]reflect.StructField, len(table.Items))
	for i, item := range table.Items {
		name := cmp.Or(strings.ReplaceAll(strings.ToValidUTF8(item.Key, "\ufffd"), ",", comma), noName)
		tag := reflect.StructTag(fmt.Sprintf("toml:%q", name+","))
		fields[i] = reflect.StructField{Name: fmt.Sprint("F", i), Type: reflect.TypeFor[any](), Tag: tag}
	}
	made := reflect.New(reflect.StructOf(fields)).Elem()
	for i, item := range table.Items {
		made.Field(i).Set(reflect.ValueOf(value(item)))
	}
	return made.Interface()
}

func marshal(value any) string {
	var text strings.Builder
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	_ = encoder.Encode(value) // It is given only the kinds that it can write.
	return standIns.Replace(text.String())
}
