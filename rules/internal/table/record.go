package table

import (
	"encoding/json"
	"errors"
	"reflect"

	"knockback/rules/event"
	"knockback/rules/internal/story"
)

// A Record is a struct of state. Each field with a JSON name is one value that
// a fact can set, so those names are part of the save format.
type Record struct{ fields reflect.Value }

// RecordOf wraps a struct.
func RecordOf[T any](state *T) Record { return Record{reflect.ValueOf(state).Elem()} }

func (r Record) key(field int) string {
	if key := r.fields.Type().Field(field).Tag.Get("json"); key != "-" {
		return key
	}
	return ""
}

// Changes lists a record's values that differ from an older one's, or all of them.
func (r Record) Changes(facts []event.Fact, of string, index int, old Record) []event.Fact {
	for i := range r.fields.NumField() {
		key := r.key(i)
		if key == "" {
			continue
		}
		if value := r.fields.Field(i).Interface(); !old.fields.IsValid() || !reflect.DeepEqual(value, old.fields.Field(i).Interface()) {
			facts = append(facts, event.Fact{Of: of, Index: index, Key: key, Value: story.Fields(value)})
		}
	}
	return facts
}

func (r Record) Set(fact event.Fact) error {
	for i := range r.fields.NumField() {
		if fact.Key != "" && r.key(i) == fact.Key {
			// A fresh value, because the old one may be shared.
			value := reflect.New(r.fields.Field(i).Type())
			err := json.Unmarshal(fact.Value, value.Interface())
			r.fields.Field(i).Set(value.Elem())
			return err
		}
	}
	return errors.New("there is no such value")
}
