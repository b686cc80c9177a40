package plaintoml

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Word processors turn the first of each of these into the others.
const (
	doubleQuotes  = `"“”„`
	singleQuotes  = `'‘’‚`
	openingQuotes = `“„‘‚`
)

func (c *cursor) seesQuote() bool { return startsWithAny(c.rest, doubleQuotes+singleQuotes) }

func startsWithAny(text, set string) bool {
	first, size := utf8.DecodeRuneInString(text)
	return size > 0 && strings.ContainsRune(set, first)
}

// run measures the quotes at the start of a text, up to a number of them.
func run(text, quotes string, most int) (count, size int) {
	for ; count < most && startsWithAny(text[size:], quotes); count++ {
		_, width := utf8.DecodeRuneInString(text[size:])
		size += width
	}
	return count, size
}

// quoted mends a string of any of TOML's four kinds.
func (m *mender) quoted() (string, bool) {
	line, quotes, read := m.line, singleQuotes, m.shortString
	if startsWithAny(m.rest, doubleQuotes) {
		quotes = doubleQuotes
	}
	count, _ := run(m.rest, quotes, 3)
	if m.sees(strings.Repeat(quotes[:1], 3)) || count == 3 && !m.sees(quotes[:1]) {
		read = m.longString
	}
	text, ok := read(quotes)
	switch {
	case !ok:
		return "", m.fail(line, "the text %s has no closing quote", m.excerpt())
	case quotes == singleQuotes:
		return quote(verbatim.Replace(text)), true
	case strings.Contains(text, `\`) && meaning(`"""`+requote.Replace(text)+`"""`) == nil:
		const cause = `a \ has a special meaning between double quotes; write / or \\ instead, or use single quotes`
		return "", m.fail(line, cause)
	}
	return quote(requote.Replace(text)), true
}

// shortString reads a string that stays on one line. Curly quotes within it are
// kept, unless straight ones alone make no sense of the line.
func (c *cursor) shortString(quotes string) (string, bool) {
	_, opening := run(c.rest, quotes, 1)
	body, end := c.rest[opening:], -1
	if c.sees(quotes[:1]) {
		end = findQuote(body, quotes, "\n", func(at int) bool { return body[at] == quotes[0] })
	}
	if end < 0 || !endsValue(body[end+1:]) {
		curly := curlyEnd(body, quotes)
		if curly >= 0 && (end < 0 || curly <= end+1) {
			end = curly
		}
	}
	if end < 0 {
		return "", false
	}
	_, closing := run(body[end:], quotes, 1)
	c.advance(opening + end + closing)
	return body[:end], true
}

// curlyEnd finds the quote that ends a value, passing over apostrophes, inch
// marks and quotations within it.
func curlyEnd(body, quotes string) int {
	inner := 0
	return findQuote(body, quotes, "\n", func(at int) bool {
		_, size := run(body[at:], quotes, 1)
		after := body[at+size:]
		switch {
		case startsWithAny(body[at:], openingQuotes) && (at == 0 || body[at-1] == ' ') && !endsValue(after):
			inner++
		case inner > 0:
			inner--
		default:
			commaMissing := strings.HasPrefix(after, " ") && startsWithAny(strings.TrimLeft(after, " "), quotes)
			fullStop := strings.HasPrefix(after, ".")
			return commaMissing || endsValue(after) && !fullStop
		}
		return false
	})
}

func endsValue(after string) bool {
	after = strings.TrimLeft(after, " \t")
	return after == "" || startsWithAny(after, ",]}#=.\n")
}

// longString reads a string between triple quotes.
func (c *cursor) longString(quotes string) (string, bool) {
	closers := quotes
	if c.sees(quotes[:1]) {
		closers = quotes[:1]
	}
	_, opening := run(c.rest, quotes, 3)
	body := c.rest[opening:]
	// Of four or five quotes in a row, the last three close the string.
	end := findQuote(body, quotes, "", func(at int) bool {
		count, _ := run(body[at:], closers, 4)
		return count == 3
	})
	if end < 0 {
		return "", false
	}
	_, closing := run(body[end:], closers, 3)
	c.advance(opening + end + closing)
	return body[:end], true
}

// findQuote gives the place of the first unescaped quote that closes, or -1 if
// one of stops comes first.
func findQuote(body, quotes, stops string, closes func(at int) bool) int {
	escaped := false
	for at, r := range body {
		switch {
		case strings.ContainsRune(stops, r):
			return -1
		case !escaped && strings.ContainsRune(quotes, r) && closes(at):
			return at
		}
		escaped = !escaped && r == '\\' && quotes == doubleQuotes
	}
	return -1
}

// These make a string's inside fit to stand between straight quotes: requote keeps its escapes, and verbatim has none.
var (
	requote  = strings.NewReplacer(`\\`, `\u005c`, `\"`, `\"`, `\“`, `\"`, `\”`, `\"`, `"`, `\"`)
	verbatim = strings.NewReplacer(`\`, `\u005c`, `"`, `\"`)
)

func quote(inside string) string {
	return `"""` + escape(inside, func(r rune) bool { return unicode.IsControl(r) && r != '\t' }) + `"""`
}

// escape spells out the letters that are unfit, but never a line end.
func escape(text string, unfit func(rune) bool) string {
	var out []byte
	for _, r := range text {
		switch {
		case r == '\n' || !unfit(r):
			out = utf8.AppendRune(out, r)
		case r > 0xffff:
			out = fmt.Appendf(out, `\U%08X`, r)
		default:
			out = fmt.Appendf(out, `\u%04X`, r)
		}
	}
	return string(out)
}
