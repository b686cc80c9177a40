package plaintoml

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"knockback/rules/scenario"
)

func (p *parser) value(depth int) (*branch, bool) {
	value := p.newBranch(scenario.Word, p.line)
	var ok bool
	switch {
	case depth > maxDepth:
		p.tooDeep()
	case p.take("["):
		value.Kind = scenario.List
		ok = p.items("list", "]", func() bool {
			item, ok := p.value(depth + 1)
			value.children = append(value.children, item)
			return ok
		})
	case p.take("{"):
		value.Kind = scenario.Table
		ok = p.items("table", "}", func() bool { return p.pair(value, depth) })
	case p.seesQuote():
		value.Text, ok = p.quoted()
	default:
		ok = p.bare(value)
	}
	return value, ok
}

// items reads what stands between two brackets, with its commas.
func (p *parser) items(noun, closing string, item func() bool) bool {
	opened, separated := p.line, true
	p.brackets++
	for {
		ended := p.line
		p.skipBlank()
		// A key may begin a line within a table, but only after a comma.
		strayKey := (closing == "]" || !separated) && p.fresh && keyLine.MatchString(p.rest)
		switch {
		case p.take(closing):
			p.brackets--
			return true
		case p.rest == "" || strayKey || p.seesHeading():
			p.note(opened, "the %s that starts here has no closing %s", noun, closing)
			return false
		case p.sees("]") || p.sees("}"):
			p.note(p.line, "the %s that starts on line %d must close with %s", noun, opened, closing)
			return false
		case !separated && p.take(","):
			separated = true
			continue
		case !separated:
			p.note(ended, "a comma is missing before %s", p.excerpt())
		}
		if p.stopped || !item() {
			return false
		}
		separated = false
	}
}

func (p *parser) seesHeading() bool {
	if !p.fresh || !p.sees("[") {
		return false
	}
	heading := headingLine.FindString(p.rest)
	_, isValue := literal(strings.Trim(heading, "[] \t\n#"))
	return heading != "" && !isValue
}

var numeral = regexp.MustCompile(`^[+-]?[0-9]+$`)

// bare reads a value that has no quotes or brackets.
func (p *parser) bare(value *branch) bool {
	text := strings.TrimSpace(p.takeWhile(func(r rune) bool { return !strings.ContainsRune(",]}#=\n", r) }))
	node, ok := literal(text)
	switch {
	case text == "":
		p.note(p.line, "a value is missing before %s", p.excerpt())
		return false
	case p.sees("="):
		p.note(p.line, "there is a second = after “%s”; each key needs a line of its own, or a comma within { }", shorten(text))
		return false
	case ok:
		value.Kind, value.Text = node.Kind, node.Text
		return true
	case numeral.MatchString(text):
		p.note(p.line, "the number %s is too large", shorten(text))
		return false
	case strings.ContainsAny(text, doubleQuotes):
		if inches := strings.TrimRight(text, doubleQuotes); !numeral.MatchString(inches) {
			p.note(p.line, "%s lacks its opening quote", shorten(text))
			return false
		}
		p.note(p.line, "%s needs single quotes around it: '%[1]s'", shorten(text))
	default:
		p.note(p.line, `%s needs quotes around it: "%[1]s"`, shorten(text))
	}
	value.Text = text
	return true
}

var dashes = strings.NewReplacer("−", "-", "–", "-")

// literal reads a number, a switch or a date.
func literal(text string) (scenario.Node, bool) {
	if text == "" {
		return scenario.Node{}, false
	}
	plain := dashes.Replace(text)
	if whole, err := strconv.ParseInt(plain, 10, 64); err == nil {
		return scenario.NewNumber(whole), true
	}
	if lower := strings.ToLower(text); lower == "true" || lower == "false" {
		return scenario.NewSwitch(lower == "true"), true
	}
	var pair struct{ Value any }
	if _, err := toml.Decode("value = "+plain, &pair); err != nil {
		return scenario.Node{}, false
	}
	switch number := pair.Value.(type) {
	case int64:
		return scenario.NewNumber(number), true
	case float64:
		if !math.IsNaN(number) && !math.IsInf(number, 0) {
			return scenario.NewNumber(number), true
		}
	}
	return scenario.NewWord(text), true
}
