package event

import (
	"fmt"
	"strings"
)

// A Term is one part of a number, with its reason.
type Term struct {
	Label string `json:"label"`
	Value int    `json:"value"`
}

// Terms is a number that carries its reasons: the sum is the value.
type Terms []Term

// Add appends a term.
func (t Terms) Add(value int, label string) Terms { return append(t, Term{label, value}) }

// AddIf appends a term that applies and makes a difference.
func (t Terms) AddIf(applies bool, value int, label string) Terms {
	if !applies || value == 0 {
		return t
	}
	return t.Add(value, label)
}

// Plus appends a term that makes a difference.
func (t Terms) Plus(value int, label string) Terms { return t.AddIf(true, value, label) }

// AtLeast makes up any shortfall, with a term of its own.
func (t Terms) AtLeast(least int, label string) Terms { return t.Plus(max(0, least-t.Total()), label) }

// AtMost takes off any excess, with a term of its own.
func (t Terms) AtMost(most int, label string) Terms { return t.Plus(min(0, most-t.Total()), label) }

// Less appends terms with their signs turned.
func (t Terms) Less(others Terms) Terms {
	for _, term := range others {
		t = t.Add(-term.Value, term.Label)
	}
	return t
}

// Total is the sum.
func (t Terms) Total() int {
	total := 0
	for _, term := range t {
		total += term.Value
	}
	return total
}

// String writes the arithmetic: "11 base + 8 OCV − 5 DCV".
func (t Terms) String() string {
	var text strings.Builder
	for i, term := range t {
		sign := " + "
		switch {
		case i == 0 && term.Value < 0:
			sign = "−"
		case i == 0:
			sign = ""
		case term.Value < 0:
			sign = " − "
		}
		fmt.Fprintf(&text, "%s%d %s", sign, max(term.Value, -term.Value), term.Label)
	}
	return text.String()
}

// A Sum is a piece of arithmetic with a name, such as "Needs" or "STUN taken".
type Sum struct {
	Label string `json:"label"`
	Terms Terms  `json:"terms"`
}

// String writes "Needs: 11 base + 8 OCV − 5 DCV = 14".
func (s Sum) String() string {
	return s.Label + ": " + s.Terms.String() + " = " + strings.Replace(fmt.Sprint(s.Terms.Total()), "-", "−", 1)
}
