package plaintoml

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A cursor is a place in the text.
type cursor struct {
	rest string
	line int
	// fresh says that only spaces come before it on its line.
	fresh bool
}

func (c *cursor) advance(bytes int) string {
	passed := c.rest[:bytes]
	c.rest = c.rest[bytes:]
	for i := range bytes {
		switch passed[i] {
		case '\n':
			c.line, c.fresh = c.line+1, true
		case ' ', '\t':
		default:
			c.fresh = false
		}
	}
	return passed
}

func (c *cursor) sees(text string) bool { return strings.HasPrefix(c.rest, text) }

func (c *cursor) take(text string) bool {
	if !c.sees(text) {
		return false
	}
	c.advance(len(text))
	return true
}

func (c *cursor) takeWhile(belongs func(rune) bool) string {
	return c.advance(len(c.rest) - len(strings.TrimLeftFunc(c.rest, belongs)))
}

func (c *cursor) skipSpaces() {
	if c.rest != "" && c.rest[0] > ' ' && c.rest[0] < utf8.RuneSelf {
		return
	}
	c.takeWhile(func(r rune) bool { return r != '\n' && unicode.IsSpace(r) })
}

func (c *cursor) atLineEnd() bool {
	c.skipSpaces()
	return c.rest == "" || c.sees("\n") || c.sees("#")
}

// excerpt shows what comes next on the line, for a message.
func (c *cursor) excerpt() string {
	line, _, _ := strings.Cut(c.rest[:min(len(c.rest), 4*excerptLength)], "\n")
	if line = strings.TrimSpace(line); line == "" {
		return "the end of the line"
	}
	return "“" + shorten(line) + "”"
}

const excerptLength = 40

func shorten(text string) string {
	if runes := []rune(text); len(runes) > excerptLength {
		return string(runes[:excerptLength]) + "…"
	}
	return text
}

// inBareKey allows spaces, since "knockback resistance" can mean only one thing.
func inBareKey(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '-' || r == ' '
}
