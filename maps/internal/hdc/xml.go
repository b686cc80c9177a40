package hdc

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/scenario"
)

const (
	deepest = 64
	// mostMarks bounds the elements and attributes. A long character has 10,000.
	mostMarks = 500_000
	// hugest keeps sums far from overflowing, and beyond every limit of the rules.
	hugest = 1e6
)

const damaged = "the character is damaged or cut short here, so it is not valid XML; save it again from Hero Designer"

// ErrNotCharacter says nothing of what the file does hold, which may be private.
var ErrNotCharacter = errors.New("it is not a Hero Designer character")

// An element is a piece of XML. A nil one has no attributes and no children.
type element struct {
	tag        string
	attributes []xml.Attr
	children   []*element
	text       []byte
}

func parse(text string) (*element, error) {
	// Base64 ends in at most two of these signs, so a portrait hardly counts.
	if strings.Count(text, "<")+strings.Count(text, "=") > mostMarks {
		return nil, errors.New("it is over the limit of 500,000 elements and attributes")
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Entity = xml.HTMLEntity
	// The text is UTF-8 by now, whatever it says of itself.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	var open []*element
	for {
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		switch token := token.(type) {
		case xml.StartElement:
			e := &element{tag: strings.ToUpper(token.Name.Local), attributes: token.Attr}
			if err := e.check(len(open), line); err != nil {
				return nil, err
			}
			if len(open) > 0 {
				parent := open[len(open)-1]
				parent.children = append(parent.children, e)
			}
			open = append(open, e)
		case xml.EndElement:
			if len(open) == 1 {
				return open[0], nil
			}
			open = open[:len(open)-1]
		case xml.CharData:
			if last := len(open) - 1; last > 0 && (open[last].tag == "IMAGE" || open[last].tag == "NOTES") {
				open[last].text = append(open[last].text, token...)
			}
		}
		if err != nil && len(open) == 0 {
			return nil, ErrNotCharacter
		} else if err != nil {
			return nil, scenario.Problem{Line: line, Cause: damaged}
		}
	}
}

// counts are the attributes that would be misread as 0 if they held anything but a number.
var counts = strings.Fields("LEVELS PDLEVELS EDLEVELS MDLEVELS POWDLEVELS BODYLEVELS LENGTHLEVELS BASECOST DC")

func (e *element) check(depth, line int) error {
	switch {
	case depth == 0 && e.tag != "CHARACTER":
		return ErrNotCharacter
	case depth >= deepest:
		cause := fmt.Sprintf("it is nested deeper than the limit of %d levels", deepest)
		return scenario.Problem{Line: line, Cause: cause}
	}
	for _, name := range counts {
		if _, ok := decimal(e.get(name)); !ok && e.get(name) != "" {
			return scenario.Problem{Line: line, Cause: fmt.Sprintf("%s of %s is not a number", name, e.title())}
		}
	}
	return nil
}

func (e *element) get(name string) string {
	if e != nil {
		for _, a := range e.attributes {
			if strings.EqualFold(a.Name.Local, name) {
				return strings.TrimSpace(a.Value)
			}
		}
	}
	return ""
}

func (e *element) says(name, word string) bool { return strings.EqualFold(e.get(name), word) }

func decimal(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.NewReplacer(",", ".", "−", "-").Replace(text), 64)
	if err != nil || math.IsNaN(n) {
		return 0, false
	}
	return min(max(n, -hugest), hugest), true
}

func (e *element) decimal(name string) float64 {
	n, _ := decimal(e.get(name)) // What is missing, or written "--", is 0.
	return n
}

func (e *element) number(name string) int { return int(e.decimal(name)) }

func (e *element) levels() int { return e.number("LEVELS") }

// id says what sort of thing this is. The oldest files have only tags.
func (e *element) id() string {
	if e == nil {
		return ""
	}
	if id := strings.ToUpper(e.get("XMLID")); id != "" && id != "GENERIC_OBJECT" {
		return id
	}
	return e.tag
}

func (e *element) is(ids ...string) bool { return slices.Contains(ids, e.id()) }

func (e *element) option() string {
	return strings.ToUpper(cmp.Or(e.get("OPTIONID"), e.get("OPTION")))
}

// all lists the children that have one of the tags, or with no tags all but notes.
func (e *element) all(tags ...string) (found []*element) {
	if e == nil {
		return nil
	}
	for _, child := range e.children {
		if slices.Contains(tags, child.tag) || len(tags) == 0 && child.tag != "NOTES" {
			found = append(found, child)
		}
	}
	return found
}

func (e *element) child(tag string) *element {
	if found := e.all(tag); len(found) > 0 {
		return found[0]
	}
	return nil
}

// refinements are an element's own adders and modifiers, with one more than the most if there are too many.
func (e *element) refinements() []*element {
	all := e.all("ADDER", "MODIFIER")
	return all[:min(len(all), mostDetails+1)]
}

// first gives the first element of those sorts, or nil.
func first(among []*element, ids ...string) *element {
	for _, e := range among {
		if e.is(ids...) {
			return e
		}
	}
	return nil
}
