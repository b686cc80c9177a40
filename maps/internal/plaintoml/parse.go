// Package plaintoml reads TOML as people type it, into nodes that know their
// lines. The TOML library gives no lines for what it accepts and stops at the
// first fault, so the layout of the file (keys, brackets, commas) is followed
// here, and the library says what each number and each escape means.
package plaintoml

import (
	"fmt"
	"regexp"
	"strings"

	"knockback/rules/scenario"
)

const (
	maxDepth    = 16
	maxProblems = 50
)

// Parse reads a file's text, whose lines end in "\n". An error is a
// scenario.Problems; the tree comes with it if no line had to be skipped.
func Parse(file, text string) (scenario.Node, error) {
	p := parser{cursor: cursor{rest: text, line: 1}, file: file}
	p.root = p.newBranch(scenario.Table, 1)
	p.table = p.root
	for p.skipBlank(); p.rest != "" && !p.stopped; p.skipBlank() {
		if !p.statement() {
			p.skipped = true
			p.resume()
		}
	}
	switch {
	case p.skipped || p.stopped:
		return scenario.Node{}, p.problems
	case len(p.problems) > 0:
		return p.root.node(), p.problems
	}
	return p.root.node(), nil
}

// A parser's methods report false when they have noted a problem and lost their place.
type parser struct {
	cursor
	file string
	// table is the one that the latest heading began.
	root, table *branch
	// brackets counts the lists and tables that are open.
	brackets         int
	problems         scenario.Problems
	skipped, stopped bool
}

func (p *parser) note(line int, format string, args ...any) {
	if p.stopped {
		return
	}
	cause := fmt.Sprintf(format, args...)
	if len(p.problems) == maxProblems {
		cause, p.stopped = "there are more problems from here on; mend those above first", true
	}
	p.problems = append(p.problems, scenario.Problem{File: p.file, Line: line, Cause: cause})
}

func (p *parser) tooDeep() {
	p.note(p.line, "lists and tables are nested deeper than the limit of %d", maxDepth)
	p.stopped = true
}

var (
	keyLine     = regexp.MustCompile(`^[ \t]*[A-Za-z_][\w. -]*=`)
	headingLine = regexp.MustCompile(`^[ \t]*\[\[?[ \t]*[A-Za-z_][\w. -]*\]\]?[ \t]*(#|\n|$)`)
)

// resume goes on at the next line, or from within brackets, at the next that is
// surely a key or a heading.
func (p *parser) resume() {
	if p.brackets == 0 || !p.fresh {
		p.skipLine()
	}
	for p.brackets > 0 && p.rest != "" && !keyLine.MatchString(p.rest) && !headingLine.MatchString(p.rest) {
		p.skipLine()
	}
	p.brackets = 0
}

func (p *parser) statement() bool {
	// A scenario copied from a forum or a chat often brings its code fence along.
	if p.sees("```") {
		p.skipLine()
		return true
	}
	read := func() bool { return p.pair(p.table, 0) }
	if p.sees("[") {
		read = p.heading
	}
	if !read() {
		return false
	}
	if !p.atLineEnd() {
		p.note(p.line, "%s is left over at the end of the line; each key needs a line of its own, a list needs [ ] and a comment starts with #", p.excerpt())
		return false
	}
	return true
}

func (p *parser) heading() bool {
	// The keys under a faulty heading are still checked, but belong nowhere.
	p.table = p.newBranch(scenario.Table, p.line)
	opening, closing := "[", "]"
	if p.sees("[[") {
		opening, closing = "[[", "]]"
	}
	p.take(opening)
	path, ok := p.path()
	if !ok {
		return false
	}
	name := strings.Join(path, ".")
	if !p.take(closing) || p.sees("]") {
		p.note(p.line, "this heading's brackets do not match; write %s", opening+name+closing)
		return false
	}
	parent, ok := p.descend(p.root, path[:len(path)-1])
	switch {
	case !ok:
		return false
	case opening == "[[":
		return p.appendTable(parent, path[len(path)-1], name)
	}
	return p.openTable(parent, path[len(path)-1], name)
}

// pair reads key = value into a table.
func (p *parser) pair(table *branch, depth int) bool {
	line, written := p.line, p.excerpt()
	path, ok := p.path()
	if !ok {
		return false
	}
	key := path[len(path)-1]
	if !p.take("=") {
		p.note(line, "%s needs an = between a key and its value, as in dex = 20; a comment starts with #", written)
		return false
	}
	if p.atLineEnd() {
		p.note(line, "%s has no value after its =%s", key, p.colourHint())
		return false
	}
	value, ok := p.value(depth + len(path))
	if !ok {
		return false
	}
	if table, ok = p.descend(table, path[:len(path)-1]); !ok {
		return false
	}
	if earlier := table.find(key); earlier != nil {
		p.note(line, "%s is given twice, here and on line %d; remove one, or add the heading that is missing between them", key, earlier.Line)
		return true
	}
	table.add(key, value)
	return true
}

var colour = regexp.MustCompile(`^#[0-9A-Fa-f]{6}\b`)

func (p *parser) colourHint() string {
	if code := colour.FindString(p.rest); code != "" {
		return fmt.Sprintf("; a colour needs quotes: %q", code)
	}
	return ""
}

// path reads a key, with the tables that dots put before it.
func (p *parser) path() ([]string, bool) {
	var path []string
	for len(path) < maxDepth {
		p.skipSpaces()
		key, ok := p.key()
		if !ok {
			return nil, false
		}
		path = append(path, key)
		if p.skipSpaces(); !p.take(".") {
			return path, true
		}
	}
	p.tooDeep()
	return nil, false
}

func (p *parser) key() (string, bool) {
	if p.seesQuote() {
		return p.quoted()
	}
	key := strings.TrimSpace(p.takeWhile(inBareKey))
	if key == "" {
		p.note(p.line, "expected a key such as name, or a heading such as [map], but found %s", p.excerpt())
	}
	return key, key != ""
}
