package game

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"knockback/rules"
	"knockback/rules/event"
)

// step gives a command as the players may hear of it.
func (v *veil) step(step rules.Step) rules.Step {
	if v == nil {
		return step
	}
	whole := step.Events
	step.Events, step.Command = nil, ""
	if v.hidden[step.Who] {
		step.Who = ""
	}
	for _, e := range whole {
		if e, told := v.event(e); told {
			step.Events = append(step.Events, e)
		}
	}
	if len(step.Events) == 0 && len(whole) > 0 {
		step.Events = []event.Event{{Type: "gm", Text: "The GM makes a note."}}
	}
	return step
}

var (
	attackNeeds = regexp.MustCompile(`needs −?-?\d+, `)
	checkNeeds  = regexp.MustCompile(`needs −?-?\d+ (.*), and rolls (\d+)`)
	// figureClause is the end of "is knocked out, at −3 STUN."
	figureClause = regexp.MustCompile(`[:,][^:,]*\d.*$`)
)

func (v *veil) event(e event.Event) (_ event.Event, told bool) {
	var fields struct{ Target, Source string }
	_ = json.Unmarshal(e.Fields, &fields) // Many events have none.
	e.Fields, e.Cues = nil, slices.DeleteFunc(slices.Clone(e.Cues), func(cue event.Cue) bool { return v.hidden[cue.Who] })
	switch {
	case v.hidden[e.Who] && e.Type != "attack", v.secret[e.Who] && e.Type == "spent":
		return e, false
	case e.Type == "attack" && (v.secret[e.Who] || v.secret[fields.Target]):
		e.Text, e.Sums = attackNeeds.ReplaceAllString(e.Text, ""), nil
	case e.Type == "damage" && v.secret[e.Who]:
		if fields.Source == "burn" || fields.Source == "breath" { // no defence applies, so the dice are the damage
			return e, false
		}
		e.Text, e.Sums, e.Minor = e.Who+" is struck.", nil, fields.Source != "attack"
		e.Cues = []event.Cue{{Motion: event.Hurt, Who: e.Who, Label: "Struck"}}
	case v.secret[e.Who]:
		e = withoutFigures(e)
	case e.Type == "check" || fields.Source == "recoil": // they may be set against a secret OCV or armour
		e.Sums = nil
	}
	e.Text, e.Rule = v.words(e.Text), v.words(e.Rule)
	return e, true
}

// withoutFigures tells what became of someone, and not their numbers.
func withoutFigures(e event.Event) event.Event {
	rest, named := strings.CutPrefix(e.Text, e.Who)
	switch e.Type {
	case "check":
		e.Text, e.Sums = checkNeeds.ReplaceAllString(e.Text, "rolls $2 $1"), nil
	case "recovered", "healed":
		e = event.Event{Type: e.Type, Who: e.Who, Text: e.Who + " recovers.", Minor: true}
	case "gm":
		if !strings.Contains(e.Text, " placed at ") && strings.ContainsAny(strings.ReplaceAll(e.Text, e.Who, ""), "0123456789") {
			e.Text = "GM: something is done to " + e.Who + "."
		}
	case "moved", "phase", "knockback", "impact", "landed", "wall":
	default:
		if e.Sums = nil; named {
			e.Text = e.Who + figureClause.ReplaceAllString(rest, ".")
		}
	}
	return e
}
