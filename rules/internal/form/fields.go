package form

import (
	"slices"
	"strings"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Fields lists the keys that were asked of the last table read at a path, such
// as "character", "attack". An editor's form is thus always the reader's own.
func (r *Report) Fields(path ...string) []view.Field {
	if f := r.last[strings.Join(path, ".")]; f != nil {
		return f.fields
	}
	return nil
}

// offer describes a key as it is read. A later, more exact description replaces an earlier one.
func (f *Form) offer(field view.Field) {
	if i := slices.IndexFunc(f.fields, func(known view.Field) bool { return known.Key == field.Key }); i >= 0 {
		f.fields[i] = field
	} else {
		f.fields = append(f.fields, field)
	}
}

// Suggest offers words that a key usually has, though it may have others.
func (f *Form) Suggest(key, usual string, words []string) {
	f.offer(view.Field{Key: key, Holds: view.Text, Usual: usual, Choices: words})
}

// child opens a table that lies under a key of this one.
func (f *Form) child(table scenario.Node, key, what string) *Form {
	child := f.report.Open(table, f.within(what))
	child.path = strings.TrimPrefix(f.path+"."+key, ".")
	f.report.last[child.path] = child
	return child
}
