package table

import (
	"encoding/json"
	"errors"
	"iter"
	"reflect"

	"knockback/rules/event"
	"knockback/rules/internal/story"
)

// A Record is a struct of state. Each field with a JSON name is one value that
// a fact can set, so those names are part of the save format. The name is the whole tag, even with an ",omitempty".
type Record struct{ fields reflect.Value }

// RecordOf wraps a struct.
func RecordOf[T any](state *T) Record { return Record{reflect.ValueOf(state).Elem()} }

// Values yields each key of the record, and its field.
func (r Record) Values() iter.Seq2[string, reflect.Value] {
	return func(yield func(string, reflect.Value) bool) {
		for i := range r.fields.NumField() {
			key := r.key(i)
			if key != "" && !yield(key, r.fields.Field(i)) {
				return
			}
		}
	}
}

func (r Record) key(field int) string {
	if key := r.fields.Type().Field(field).Tag.Get("json"); key != "-" {
		return key
	}
	return ""
}

// Changes lists a record's values that differ from an older one's, or all of them.
func (r Record) Changes(facts []event.Fact, of string, index int, old Record) []event.Fact {
	// Most of a crowd is untouched, and comparing a whole record copies nothing.
	if old.fields.IsValid() && reflect.DeepEqual(r.fields.Addr().Interface(), old.fields.Addr().Interface()) {
		return facts
	}
	for i := range r.fields.NumField() {
		key := r.key(i)
		if key == "" {
			continue
		}
		value := r.fields.Field(i).Interface()
		if !old.fields.IsValid() || !reflect.DeepEqual(value, old.fields.Field(i).Interface()) {
			facts = append(facts, event.Fact{Of: of, Index: index, Key: key, Value: story.Fields(value)})
		}
	}
	return facts
}

// Set gives a fact's value to the field that it names.
func (r Record) Set(fact event.Fact) error {
	for key, field := range r.Values() {
		if key == fact.Key {
			// A fresh value, because the old one may be shared.
			value := reflect.New(field.Type())
			err := json.Unmarshal(fact.Value, value.Interface())
			field.Set(value.Elem())
			return err
		}
	}
	return errors.New("there is no such value")
}
