package plaintoml

import (
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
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

// quoted reads a string of any of TOML's four kinds.
func (p *parser) quoted() (string, bool) {
	line, quotes := p.line, singleQuotes
	if startsWithAny(p.rest, doubleQuotes) {
		quotes = doubleQuotes
	}
	read := p.shortString
	if count, _ := run(p.rest, quotes, 3); p.sees(strings.Repeat(quotes[:1], 3)) || count == 3 && !p.sees(quotes[:1]) {
		read = p.longString
	}
	text, ok := read(quotes)
	if !ok {
		p.note(line, "the text %s has no closing quote", p.excerpt())
		return "", false
	}
	if quotes == doubleQuotes && strings.Contains(text, `\`) {
		if text, ok = unescape(text); !ok {
			p.note(line, `a \ has a special meaning between double quotes; write / or \\ instead, or use single quotes`)
		}
	}
	return text, ok
}

// shortString reads a string that stays on one line. Curly quotes within it are
// kept, unless straight ones alone make no sense of the line.
func (p *parser) shortString(quotes string) (string, bool) {
	_, opening := run(p.rest, quotes, 1)
	body, end := p.rest[opening:], -1
	if p.sees(quotes[:1]) {
		end = findQuote(body, quotes, "\n", func(at int) bool { return body[at] == quotes[0] })
	}
	if end < 0 || !endsValue(body[end+1:]) {
		if curly := curlyEnd(body, quotes); curly >= 0 && (end < 0 || curly <= end+1) {
			end = curly
		}
	}
	if end < 0 {
		return "", false
	}
	_, closing := run(body[end:], quotes, 1)
	p.advance(opening + end + closing)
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
func (p *parser) longString(quotes string) (string, bool) {
	closers := quotes
	if p.sees(quotes[:1]) {
		closers = quotes[:1]
	}
	_, opening := run(p.rest, quotes, 3)
	body := p.rest[opening:]
	// Of four or five quotes in a row, the last three close the string.
	end := findQuote(body, quotes, "", func(at int) bool {
		count, _ := run(body[at:], closers, 4)
		return count == 3
	})
	if end < 0 {
		return "", false
	}
	_, closing := run(body[end:], closers, 3)
	p.advance(opening + end + closing)
	return strings.TrimPrefix(body[:end], "\n"), true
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

// requote makes a string's inside fit to stand between straight quotes.
var requote = strings.NewReplacer(`\\`, `\u005c`, `\"`, `\"`, `\“`, `\"`, `\”`, `\"`, `"`, `\"`)

func unescape(text string) (string, bool) {
	var pair struct{ Value string }
	_, err := toml.Decode("value = \"\"\"\n"+requote.Replace(text)+`"""`, &pair)
	return pair.Value, err == nil
}
