// Package form reads typed values out of a scenario's tables, forgivingly, and
// gathers everything that is wrong with them.
package form

import (
	"slices"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Report gathers what is wrong with a whole file.
type Report struct {
	Problems, Warnings scenario.Problems
	// Elsewhere maps the keys of other game systems to the system's name.
	Elsewhere map[string]string
	// Labels are searched in order for a key's label.
	Labels []Labels
	// last is the latest table read at each path.
	last map[string]*Form
	// spare is room for the next table's asked keys.
	spare []string
}

// Err gives the problems in file order, or nil.
func (r *Report) Err() error {
	if len(r.Problems) == 0 {
		return nil
	}
	slices.SortStableFunc(r.Problems, func(a, b scenario.Problem) int { return a.Line - b.Line })
	return r.Problems
}

// A Form is one table being read. A bad value is reported and its default
// returned, so that reading goes on to find the other problems.
type Form struct {
	// What names the table in messages: "character Ember".
	What   string
	Node   scenario.Node
	report *Report
	// keys are those of the Node's items, folded. A long table has an index of them too.
	keys  []string
	index map[string]int
	asked []string
	// passing marks a table of a list that is not its last. Nobody asks for its fields, so it keeps none.
	passing, closed bool
	path            string
	fields          []view.Field
	labels          Labels
	// beside holds the keys that are beside the point in this table.
	beside []string
}

// fewKeys is the most that are searched faster than an index of them is made.
const fewKeys = 32

// Open begins reading a table.
func (r *Report) Open(table scenario.Node, what string) *Form {
	f := &Form{report: r}
	if r.last == nil {
		r.last = map[string]*Form{"": f}
	}
	f.open(table, what)
	return f
}

func (f *Form) open(table scenario.Node, what string) {
	*f = Form{What: what, Node: table, report: f.report, keys: slices.Grow(f.keys[:0], len(table.Items))}
	if len(table.Items) > fewKeys {
		f.index = make(map[string]int, len(table.Items))
	}
	for i, item := range table.Items {
		key := scenario.Fold(item.Key)
		if first, twice := f.lookUp(key); twice {
			f.FaultAt(item, "%s is given twice; it was already %s", item.Key, describe(first))
		}
		f.keys = append(f.keys, key)
		if f.index != nil {
			f.index[key] = i
		}
	}
}

// lookUp finds a folded key. Of one that is given twice, it finds the later.
func (f *Form) lookUp(key string) (scenario.Node, bool) {
	if f.index != nil {
		if i, found := f.index[key]; found {
			return f.Node.Items[i], true
		}
		return scenario.Node{}, false
	}
	for i, given := range slices.Backward(f.keys) {
		if given == key {
			return f.Node.Items[i], true
		}
	}
	return scenario.Node{}, false
}

// value is a key's, or the zero Node.
func (f *Form) value(key string) scenario.Node {
	value, _ := f.lookUp(key)
	return value
}

// Get finds a key, which is then a known one.
func (f *Form) Get(key string) (scenario.Node, bool) {
	if f.asked == nil {
		f.asked, f.report.spare = f.report.spare[:0], nil
	}
	if !slices.Contains(f.asked, key) {
		f.asked = append(f.asked, key)
	}
	return f.lookUp(key)
}

// Has reports whether a key is given.
func (f *Form) Has(key string) bool {
	_, found := f.Get(key)
	return found
}

// Ignore lets a table have keys that make no difference here.
func (f *Form) Ignore(keys ...string) {
	for _, key := range keys {
		f.Get(key)
	}
}

// Close reports the keys that nobody asked for.
func (f *Form) Close() {
	for _, item := range f.Node.Items {
		key := scenario.Fold(item.Key)
		switch system, foreign := f.report.Elsewhere[key]; {
		case slices.Contains(f.asked, key), len(f.report.Problems) >= mostProblems:
		case f.path == "" && item.Kind == scenario.List && (key == "attack" || key == "power"):
			f.FaultAt(item, "write [[character.%s]], under the character whose it is", key)
		case foreign:
			f.FaultAt(item, "the key %q belongs to %s, which this scenario does not play", item.Key, system)
		default:
			f.FaultAt(item, "unknown key %q; the nearest known key is %q", clip(item.Key), Nearest(key, f.asked))
		}
	}
	if f.passing && !f.closed {
		// One list of what was asked serves a hundred thousand walls in turn.
		f.report.spare, f.asked, f.closed = f.asked, f.keys, true
	}
}

// Table opens the table under a key. A missing one is empty.
func (f *Form) Table(key string) *Form {
	f.offer(view.Field{Key: key, Holds: view.OneTable})
	table, found := f.Get(key)
	if table.Kind == scenario.List && len(table.Items) == 1 {
		table = table.Items[0]
	}
	if found && table.Kind != scenario.Table {
		f.Fault(key, "%s must be a table, under a [%s] heading", key, key)
	}
	if table.Kind != scenario.Table {
		table = scenario.Node{Kind: scenario.Table, File: f.Node.File, Line: f.Node.Line}
	}
	return f.child(table, key, key)
}

// Keys lists the keys of a table whose keys are the writer's own, folded.
func (f *Form) Keys() []string {
	var keys []string
	for _, item := range f.Node.Items {
		keys = append(keys, scenario.Fold(item.Key))
	}
	return keys
}

// Again opens a copy of the table. If it is a repeat, its problems have been reported already.
func (f *Form) Again(table scenario.Node, repeat bool) *Form {
	if repeat {
		return new(Report).Open(table, f.What)
	}
	return f.report.Open(table, f.What)
}
