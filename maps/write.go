package maps

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"knockback/rules/scenario"
)

// lineWidth is where a long list is broken over several lines.
const lineWidth = 100

// Write gives a scenario as a tidy file that Load reads back the same. Keys
// keep their order, except that plain values come before headings.
func Write(s scenario.Node) []byte {
	var file strings.Builder
	writeTable(&file, s, nil)
	return []byte(strings.TrimLeft(file.String(), "\n"))
}

func writeTable(file *strings.Builder, table scenario.Node, path []string) {
	var headed []scenario.Node
	for _, item := range table.Items {
		if needsHeading(item, path) {
			headed = append(headed, item)
		} else {
			file.WriteString(assignment(item) + "\n")
		}
	}
	for _, item := range headed {
		below := append(slices.Clone(path), tomlKey(item.Key))
		heading, tables := "\n[[%s]]\n", item.Items
		if item.Kind == scenario.Table {
			heading, tables = "\n[%s]\n", []scenario.Node{item}
		}
		for _, table := range tables {
			fmt.Fprintf(file, heading, strings.Join(below, "."))
			writeTable(file, table, below)
		}
	}
}

// needsHeading is true of the top's tables and of lists of tables. Small tables further in stay on one line.
func needsHeading(n scenario.Node, path []string) bool {
	if n.Kind == scenario.List {
		return len(n.Items) > 0 && !slices.ContainsFunc(n.Items, func(item scenario.Node) bool { return item.Kind != scenario.Table })
	}
	return n.Kind == scenario.Table && (len(path) == 0 || len(assignment(n)) > lineWidth)
}

func assignment(n scenario.Node) string {
	line := tomlKey(n.Key) + " = " + tomlValue(n)
	if n.Kind != scenario.List || len(line) <= lineWidth {
		return line
	}
	lines, row := []string{tomlKey(n.Key) + " = ["}, " "
	for _, item := range n.Items {
		value := " " + tomlValue(item) + ","
		if len(row) > 1 && len(row)+len(value) > lineWidth {
			lines, row = append(lines, row), " "
		}
		row += value
	}
	return strings.Join(append(lines, row, "]"), "\n")
}

var (
	bareKey    = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)
	bareNumber = regexp.MustCompile(`^-?(0|[1-9][0-9]{0,18})(\.[0-9]+)?$`)
)

func tomlKey(key string) string {
	if bareKey.MatchString(key) {
		return key
	}
	return tomlText(key)
}

func tomlValue(n scenario.Node) string {
	parts := make([]string, len(n.Items))
	for i, item := range n.Items {
		if parts[i] = tomlValue(item); n.Kind == scenario.Table {
			parts[i] = tomlKey(item.Key) + " = " + parts[i]
		}
	}
	switch {
	case n.Kind == scenario.List:
		return "[" + strings.Join(parts, ", ") + "]"
	case n.Kind == scenario.Table:
		return "{" + strings.Join(parts, ", ") + "}"
	case n.Kind == scenario.Number && bareNumber.MatchString(n.Text), n.Kind == scenario.Switch && (n.Text == "true" || n.Text == "false"):
		return n.Text
	}
	return tomlText(n.Text)
}

// tomlText quotes text. Whatever is invisible is escaped, or reading would tidy it away.
func tomlText(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"', r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case unicode.IsPrint(r):
			out.WriteRune(r)
		case r > 0xffff:
			fmt.Fprintf(&out, `\U%08X`, r)
		default:
			fmt.Fprintf(&out, `\u%04X`, r)
		}
	}
	return `"` + out.String() + `"`
}
