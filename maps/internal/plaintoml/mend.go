package plaintoml

import (
	"regexp"
	"strconv"
	"strings"
)

// mended is valid TOML, with what the library will not keep, in the order of the file.
type mended struct {
	text []byte
	// keys within { } are known in the text by their numbers here. Lines has one for each value and heading.
	keys  []key
	lines []int32
}

// A key is the name of a value or a heading, with the tables that dots put before it.
type key struct {
	path []string
	// brackets is 1 for a [heading] and 2 for a [[heading]]. A faulty heading has no path.
	brackets int
	// end is the line on which its value ends.
	end int
}

// A mender's methods give false when they have noted a fault and lost their place.
type mender struct {
	cursor
	*report
	mended
	// open counts the lists and tables that are open.
	open int
}

var (
	keyLine     = regexp.MustCompile(`^[ \t]*[A-Za-z_][\w. -]*=`)
	headingLine = regexp.MustCompile(`^[ \t]*\[\[?[ \t]*[A-Za-z_][\w. -]*\]\]?[ \t]*(#|\n|$)`)
	colour      = regexp.MustCompile(`^#[0-9A-Fa-f]{6}\b`)
)

// passageKeys is about how many keys the library is given at once. It is slow and greedy with far more.
const passageKeys = 500

// passage mends the next part of the file, and leaves blank the lines that it cannot mend.
func (m *mender) passage() mended {
	m.mended = mended{m.text[:0], m.keys[:0], m.lines[:0]} // The passage before is done with.
	m.write("values=[")
	for m.skipBlank(); m.rest != "" && !m.full() && len(m.keys) < passageKeys; m.skipBlank() {
		if m.statement() {
			continue
		}
		// From within brackets, go on at the next line that is surely a key or a heading.
		if m.open == 0 || !m.fresh {
			m.skipLine()
		}
		for m.open > 0 && m.rest != "" && !keyLine.MatchString(m.rest) && !headingLine.MatchString(m.rest) {
			m.skipLine()
		}
		m.open = 0
	}
	m.write("]")
	return m.mended
}

func (m *mender) write(text string) { m.text = append(m.text, text...) }

// skipBlank passes spaces, line ends and comments.
func (m *mender) skipBlank() {
	for m.atLineEnd() && m.rest != "" {
		m.skipLine()
	}
}

func (m *mender) skipLine() {
	m.takeWhile(func(r rune) bool { return r != '\n' })
	if m.take("\n") {
		m.write("\n")
	}
}

func (m *mender) tooDeep() bool {
	m.rest = ""
	return m.fail(m.line, "lists and tables are nested deeper than the limit of %d", maxDepth)
}

func (m *mender) statement() bool {
	before, line := m.mended, m.line
	switch {
	case m.sees("```"): // A scenario copied from a forum or a chat often brings its code fence along.
		m.skipLine()
		return true
	case m.sees("["):
		if !m.heading() {
			return false
		}
	case !m.pair(0):
		m.mended = before
		m.write(strings.Repeat("\n", m.line-line))
		return false
	default:
		m.write(",")
	}
	return m.atLineEnd() || m.fail(m.line, "%s is left over at the end of the line; "+
		"each key needs a line of its own, a list needs [ ] and a comment starts with #", m.excerpt())
}

func (m *mender) heading() bool {
	number, opening, closing := len(m.keys), "[", "]"
	if m.sees("[[") {
		opening, closing = "[[", "]]"
	}
	m.keys, m.lines = append(m.keys, key{brackets: len(opening), end: m.line}), append(m.lines, int32(m.line))
	m.take(opening)
	path := m.path()
	if path == nil {
		return false
	}
	if !m.take(closing) || m.sees("]") {
		return m.fail(m.line, "this heading's brackets do not match; write %s", opening+strings.Join(path, ".")+closing)
	}
	m.keys[number].path, m.keys[number].end = path, m.line
	return true
}

func (m *mender) pair(depth int) bool {
	number, start := len(m.keys), m.cursor
	path := m.path()
	switch {
	case path == nil:
		return false
	case !m.take("="):
		const format = "%s needs an = between a key and its value, as in dex = 20; a comment starts with #"
		return m.fail(start.line, format, start.excerpt())
	case m.atLineEnd() && colour.MatchString(m.rest):
		const format = "%s has no value after its =; a colour needs quotes: %q"
		return m.fail(start.line, format, path[len(path)-1], colour.FindString(m.rest))
	case m.atLineEnd():
		return m.fail(start.line, "%s has no value after its =", path[len(path)-1])
	}
	if m.open > 0 {
		m.text = append(strconv.AppendInt(m.text, int64(number), 10), '=')
	}
	m.keys = append(m.keys, key{path: path})
	ok := m.value(depth + len(path))
	m.keys[number].end = m.line
	return ok
}

// path gives nil after a fault.
func (m *mender) path() (path []string) {
	for len(path) < maxDepth {
		m.skipSpaces()
		name, ok := m.name()
		if !ok {
			return nil
		}
		path = append(path, name)
		m.skipSpaces()
		if !m.take(".") {
			return path
		}
	}
	m.tooDeep()
	return nil
}

func (m *mender) name() (string, bool) {
	if m.seesQuote() {
		line := m.line
		quoted, ok := m.quoted()
		m.write(strings.Repeat("\n", m.line-line))
		name, _ := meaning(quoted).(string)
		return name, ok
	}
	const format = "expected a key such as name, or a heading such as [map], but found %s"
	name := strings.TrimSpace(m.takeWhile(inBareKey))
	return name, name != "" || m.fail(m.line, format, m.excerpt())
}
