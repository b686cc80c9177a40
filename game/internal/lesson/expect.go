package lesson

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"knockback/rules"
	"knockback/rules/event"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// figures are the fields of an event, a character, a wall or the clock, as run --json names them.
type figures map[string]json.RawMessage

func (f figures) text(key string) string {
	var word string
	if json.Unmarshal(f[key], &word) == nil {
		return word
	}
	return string(f[key])
}

// An outcome is all that a step may expect something of.
type outcome struct {
	Characters, Walls, Floors map[string]figures
	clock                     figures
	events                    []figures
	// words are those of the log and the preview.
	words []string
}

func observe(given []rules.Step, now *rules.Battle) (o outcome) {
	// The rules wrote all of this JSON themselves.
	state := now.State()
	_, _ = json.Unmarshal(state, &o), json.Unmarshal(state, &o.clock)
	delete(o.clock, "characters")
	delete(o.clock, "walls")
	delete(o.clock, "floors")
	for _, step := range given {
		for _, e := range step.Events {
			fields := figures{}
			_ = json.Unmarshal(e.Fields, &fields)
			fields["event"], _ = json.Marshal(e.Type)
			fields["who"], _ = json.Marshal(e.Who)
			o.events = append(o.events, fields)
			o.addEvent(e)
		}
	}
	return o
}

func (o *outcome) addEvent(e event.Event) {
	o.words = append(o.words, e.Text, e.Rule)
	for _, roll := range e.Rolls {
		o.words = append(o.words, roll.Result)
	}
	for _, sum := range e.Sums {
		o.addTerms(sum.Terms)
	}
}

func (o *outcome) addTerms(terms event.Terms) {
	for _, term := range terms {
		o.words = append(o.words, fmt.Sprint(term.Label, " ", term.Value))
	}
}

func (o *outcome) addPreview(p view.Preview) {
	o.words = append(append(o.words, p.Title, p.Refusal), p.Notes...)
	if f := p.Forecast; f != nil {
		o.words = append(o.words, f.Needs)
		o.addTerms(f.Terms)
		for _, figure := range f.Figures {
			o.words = append(o.words, figure.Label+" "+figure.Value)
		}
	}
}

// compare reports each expectation that is not met. Events are expected in order.
func (r *report) compare(expect []scenario.Node, o outcome) {
	events := o.events
	for _, want := range expect {
		has := func(key string) bool {
			_, found := want.Get(key)
			return found
		}
		switch {
		case has("event"):
			events = r.findEvent(want, events)
		case has("who"):
			r.compareNamed(want, "who", o.Characters)
		case has("wall"):
			r.compareNamed(want, "wall", o.Walls)
		case has("floor"):
			r.compareNamed(want, "floor", o.Floors)
		case has("shows"):
			r.findWords(want, o.words)
		default:
			r.compareFigures(want, o.clock, "event", "who", "wall", "floor", "shows")
		}
	}
}

// findEvent gives the events after the first that matches.
func (r *report) findEvent(want scenario.Node, events []figures) []figures {
	kind, _ := want.Get("event")
	var closest scenario.Problems
	var kinds []string
	for i, e := range events {
		kinds = append(kinds, e.text("event"))
		if plain(kind.Text) != plain(e.text("event")) {
			continue
		}
		trial := report{step: r.step}
		if trial.compareFigures(want, e); len(trial.problems) == 0 {
			return events[i+1:]
		}
		if closest == nil || len(trial.problems) < len(closest) {
			closest = trial.problems
		}
	}
	r.problems = append(r.problems, closest...)
	if closest == nil {
		r.fault(want, "no %q event comes here, only [%s]", kind.Text, strings.Join(kinds, ", "))
	}
	return events
}

func (r *report) compareNamed(want scenario.Node, key string, all map[string]figures) {
	name, _ := want.Get(key)
	for known, got := range all {
		if plain(known) == plain(name.Text) {
			r.compareFigures(want.Without(key), got)
			return
		}
	}
	closest := nearest(name.Text, slices.Sorted(maps.Keys(all)))
	r.fault(want, "nothing here is called %q; the nearest is %q", name.Text, closest)
}

// compareFigures suggests others, too, in place of a key that it does not know.
func (r *report) compareFigures(want scenario.Node, got figures, others ...string) {
	var conditions []string
	if json.Unmarshal(got["conditions"], &conditions) == nil {
		others = []string{"is", "is_not"}
	}
	for _, item := range want.Items {
		key := scenario.Fold(item.Key)
		_, known := got[key]
		switch {
		case (key == "is" || key == "is_not") && slices.Contains(others, key):
			for _, condition := range r.list(item, scenario.Word) {
				if slices.Contains(conditions, strings.ToLower(condition.Text)) != (key == "is") {
					has := strings.Join(conditions, ", ")
					r.fault(item, "expected %s = %q, but the conditions are [%s]", key, condition.Text, has)
				}
			}
		case !known:
			closest := nearest(key, append(slices.Sorted(maps.Keys(got)), others...))
			r.fault(item, "unknown key %q; the nearest known key is %q", item.Key, closest)
		case !same(r.text(item), got.text(key)):
			r.fault(item, "expected %s = %s, but the rules give %s", key, item.Text, got.text(key))
		}
	}
}

func same(want, got string) bool {
	a, errWant := strconv.ParseFloat(want, 64)
	b, errGot := strconv.ParseFloat(got, 64)
	if errWant == nil && errGot == nil {
		return a == b
	}
	return plain(want) == plain(got)
}

var typography = strings.NewReplacer("″", `"`, "−", "-", "’", "'")

func (r *report) findWords(want scenario.Node, words []string) {
	r.knownKeys(want, []string{"shows"})
	phrases, _ := want.Get("shows")
	words = slices.DeleteFunc(slices.Clone(words), func(line string) bool { return line == "" })
	all := strings.Join(words, " | ")
	shown := typography.Replace(strings.ToLower(all))
	for _, phrase := range r.list(phrases, scenario.Word) {
		if !strings.Contains(shown, typography.Replace(strings.ToLower(phrase.Text))) {
			r.fault(phrase, "the words %q are not shown, only: %s", phrase.Text, all)
		}
	}
}
