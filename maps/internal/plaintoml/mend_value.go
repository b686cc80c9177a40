package plaintoml

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

func (m *mender) value(depth int) bool {
	m.lines = append(m.lines, int32(m.line))
	switch {
	case depth > maxDepth:
		return m.tooDeep()
	case m.sees("["):
		return m.items("list", "]", func() bool { return m.value(depth + 1) })
	case m.sees("{"):
		return m.items("table", "}", func() bool { return m.pair(depth) })
	case m.seesDigit():
	case m.seesQuote():
		text, ok := m.quoted()
		m.write(text)
		return ok
	}
	return m.bare()
}

// items mends what stands between two brackets, with its commas.
func (m *mender) items(noun, closing string, item func() bool) bool {
	opened, separated := m.line, true
	m.write(m.advance(1))
	m.open++
	for !m.full() {
		ended := m.line
		m.skipBlank()
		// A key may begin a line within a table, but only after a comma.
		strayKey := (closing == "]" || !separated) && m.fresh && keyLine.MatchString(m.rest)
		switch {
		case m.take(closing):
			m.write(closing)
			m.open--
			return true
		case m.rest == "" || strayKey || m.seesHeading():
			return m.fail(opened, "the %s that starts here has no closing %s", noun, closing)
		case m.sees("]") || m.sees("}"):
			return m.fail(m.line, "the %s that starts on line %d must close with %s", noun, opened, closing)
		case !separated && m.take(","):
			separated = true
			continue
		case !separated:
			m.note(ended, "a comma is missing before %s", m.excerpt())
		}
		if !item() {
			return false
		}
		if !m.sees(closing) {
			m.write(",")
		}
		separated = false
	}
	return false
}

func (m *mender) seesHeading() bool {
	if !m.fresh || !m.sees("[") {
		return false
	}
	heading := headingLine.FindString(m.rest)
	return heading != "" && literal(strings.Trim(heading, "[] \t\n#")) == ""
}

var numeral = regexp.MustCompile(`^[+-]?[0-9]+$`)

// bare mends a value that has no quotes or brackets.
func (m *mender) bare() bool {
	text := strings.TrimSpace(m.takeWhile(inBareValue))
	valid := literal(text)
	switch {
	case text == "":
		return m.fail(m.line, "a value is missing before %s", m.excerpt())
	case m.sees("="):
		const format = "there is a second = after “%s”; each key needs a line of its own, or a comma within { }"
		return m.fail(m.line, format, shorten(text))
	case valid != "":
		m.write(valid)
		return true
	case numeral.MatchString(text):
		return m.fail(m.line, "the number %s is too large", shorten(text))
	case !strings.ContainsAny(text, doubleQuotes):
		m.note(m.line, `%s needs quotes around it: "%[1]s"`, shorten(text))
	case numeral.MatchString(strings.TrimRight(text, doubleQuotes)):
		m.note(m.line, "%s needs single quotes around it: '%[1]s'", shorten(text))
	default:
		return m.fail(m.line, "%s lacks its opening quote", shorten(text))
	}
	m.write(quote(verbatim.Replace(text)))
	return true
}

func inBareValue(r rune) bool {
	return r != ',' && r != ']' && r != '}' && r != '#' && r != '=' && r != '\n'
}

func (c *cursor) seesDigit() bool { return c.rest != "" && !notDigit(rune(c.rest[0])) }

func notDigit(r rune) bool { return r < '0' || r > '9' }

var dashes = strings.NewReplacer("−", "-", "–", "-")

// literal mends a number or a switch. Dates, nan and inf become words, and anything else gives "".
func literal(text string) string {
	if text != "" && len(text) < 10 && (text[0] != '0' || text == "0") && !strings.ContainsFunc(text, notDigit) {
		return text // Most values of a large file are such numbers.
	}
	plain, lower := dashes.Replace(text), strings.ToLower(text)
	whole, err := strconv.ParseInt(plain, 10, 64)
	switch {
	case err == nil:
		return strconv.FormatInt(whole, 10)
	case lower == "true", lower == "false":
		return lower
	}
	switch value := meaning(plain).(type) {
	case nil:
		return ""
	case int64:
		return plain
	case float64:
		if !math.IsNaN(value) && !math.IsInf(value, 0) {
			return plain
		}
	}
	return quote(text)
}
