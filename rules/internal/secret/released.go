package secret

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"knockback/rules/event"
)

// The events in saves of the first release do not say what of them is public, so here,
// and only here, figures are found by the patterns of that release's sentences.
var (
	attackNeeds = regexp.MustCompile(`needs −?-?\d+, | on [\w ]+ is \w+`)
	checkNeeds  = regexp.MustCompile(`needs −?-?\d+ (.*), and rolls (\d+)`)
	checkColumn = regexp.MustCompile(` on [\w ]+? ((?:to|for|against) [^:]*):.*`)
	// figureClause is the end of "is knocked out, at −3 STUN."
	figureClause = regexp.MustCompile(`[:,][^:,]*\d.*$`)
	impactForce  = regexp.MustCompile(`, with force \d+,| for \S+d6`)
)

func (ear Ear) hearReleased(e event.Event) (event.Event, bool) {
	var fields struct{ Target, Source string }
	_ = json.Unmarshal(e.Fields, &fields) // Many events have none.
	if ear.names(e.Text) || e.Type == event.Presence || ear.secret[e.Who] && tellsOfSheet(e, fields.Source) {
		return event.Event{}, false
	}
	heard := event.Event{Type: e.Type, Who: e.Who, Text: e.Text, Minor: e.Minor, Cues: e.Cues}
	switch {
	case !ear.secret[e.Who] && !ear.secret[fields.Target]:
		heard.Rolls = e.Rolls
	case e.Type == event.Attack:
		heard.Text = attackNeeds.ReplaceAllString(e.Text, "")
	case e.Type == event.Damage:
		heard.Text, heard.Cues = e.Who+" is struck.", []event.Cue{{Motion: event.Hurt, Who: e.Who, Label: "Struck"}}
	case e.Type == event.Check:
		heard.Text = checkColumn.ReplaceAllString(checkNeeds.ReplaceAllString(e.Text, "rolls $2 $1"), " $1.")
	case e.Type == event.Impact:
		heard.Text = impactForce.ReplaceAllString(e.Text, "")
	case !slices.Contains([]string{event.Moved, event.Phase, event.Knockback, event.Landed, event.GM}, e.Type):
		if rest, named := strings.CutPrefix(e.Text, e.Who); named {
			heard.Text = e.Who + figureClause.ReplaceAllString(rest, ".")
		}
	}
	return heard, true
}

// tellsOfSheet reports whether an event has nothing left to say without its figures.
func tellsOfSheet(e event.Event, source string) bool {
	if e.Type == event.GM {
		return !strings.Contains(e.Text, " placed at ") &&
			strings.ContainsAny(strings.ReplaceAll(e.Text, e.Who, ""), "0123456789")
	}
	quiet := []string{event.Spent, event.Recovered, event.Healed, event.Bled, event.Breath, event.Escape, event.Assist}
	return slices.Contains(quiet, e.Type) || source == "burn" || source == "breath"
}

// names reports whether a sentence names anyone hidden, as a whole word.
func (ear Ear) names(text string) bool {
	for name, hidden := range ear.hidden {
		if !hidden || !strings.Contains(text, name) {
			continue
		}
		if regexp.MustCompile(`(^|[^\pL\pN])` + regexp.QuoteMeta(name) + `($|[^\pL\pN])`).MatchString(text) {
			return true
		}
	}
	return false
}
