package form

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Fields lists the keys that were asked of the last table read at a path, such
// as "character", "attack". An editor's form is thus always the reader's own.
func (r *Report) Fields(path ...string) []view.Field {
	f := r.last[strings.Join(path, ".")]
	if f == nil {
		return nil
	}
	fields := slices.Concat(f.fields, f.unread())
	for i, field := range fields {
		fields[i] = f.labelOf(field.Key).dress(field)
		fields[i].Rare = fields[i].Rare || slices.Contains(f.beside, field.Key)
	}
	return fields
}

// unread describes the keys that the table has, and may have, but that these rules make no use of.
func (f *Form) unread() (fields []view.Field) {
	for _, item := range f.Node.Items {
		field := view.Field{Key: scenario.Fold(item.Key), Holds: view.Text}
		if item.Kind == scenario.Number {
			field.Holds = view.Number
		}
		if slices.Contains(f.asked, field.Key) && f.offered(field.Key) < 0 {
			fields = append(fields, field)
		}
	}
	return fields
}

func (f *Form) offered(key string) int {
	return slices.IndexFunc(f.fields, func(field view.Field) bool { return field.Key == key })
}

// Usually puts a word in place of the usual value of a key that has been read.
func (f *Form) Usually(key, word string) {
	if i := f.offered(key); i >= 0 {
		f.fields[i].Usual = word
	}
}

// offer describes a key as it is read. A later, more exact description replaces an earlier one.
func (f *Form) offer(field view.Field) {
	if i := f.offered(field.Key); i >= 0 {
		f.fields[i] = field
	} else if !f.passing {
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
	child.path = f.pathTo(key)
	f.report.last[child.path] = child
	return child
}

func (f *Form) pathTo(key string) string { return strings.TrimPrefix(f.path+"."+key, ".") }

// Arrange puts the keys that have been read in that order, and any others after them.
func (f *Form) Arrange(order ...string) {
	place := func(field view.Field) uint { return uint(slices.Index(order, field.Key)) }
	slices.SortStableFunc(f.fields, func(a, b view.Field) int { return cmp.Compare(place(a), place(b)) })
}
