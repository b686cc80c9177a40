package render

import "maps"

// values gives what each entry reads, with what is being typed.
func (f *form) values() map[string]string {
	values := map[string]string{}
	for _, group := range f.groups() {
		for _, entry := range group.Entries {
			values[entry.ID] = entry.Value
		}
	}
	if f.field != nil {
		values[f.focus] = f.field.Text()
	}
	return values
}

// show opens the form for the first time.
func (f *form) show() {
	f.opening = f.values()
	f.window.open(f)
}

// cancel closes the form, but asks before it throws any change away.
func (f *form) cancel() {
	w := f.window
	if maps.Equal(f.values(), f.opening) {
		w.close()
		return
	}
	ask := newMessage(w, "Throw your changes away?", "What you have changed in “"+f.title+"” has not been kept yet.")
	ask.choices = []choice{{"Throw them away", w.close}, {label: "Keep editing"}}
	w.open(ask)
}
