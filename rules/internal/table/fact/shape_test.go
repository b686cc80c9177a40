package fact

import (
	"cmp"
	"encoding"
	"encoding/json"
	"maps"
	"reflect"
	"strings"
	"testing"
)

// A shape gives the JSON type of each key. Within "timers", "timers[]" is an item and "timers[].turn" one of its keys.
type shape map[string]string

// add notes a key and all that is nested in it. Around are the structs that it lies within, and their keys.
func (s shape) add(key string, of reflect.Type, around map[reflect.Type]string) {
	for of.Kind() == reflect.Pointer {
		of = of.Elem()
	}
	switch zero := reflect.New(of).Interface(); zero.(type) {
	case json.Marshaler, encoding.TextMarshaler:
		s[key] = typeWritten(zero)
		return
	}
	switch of.Kind() {
	case reflect.Struct:
		if outer, nests := around[of]; nests {
			s[key] = "like " + outer
			return
		}
		within := map[reflect.Type]string{of: key}
		maps.Copy(within, around)
		s[key] = "object"
		s.addFields(key, of, within)
	case reflect.Slice, reflect.Array:
		s[key] = typeWritten(nonNil(of))
		s.add(key+"[]", of.Elem(), around)
	case reflect.Map:
		s[key] = "object"
		s.add(key+".*", of.Elem(), around)
	case reflect.Float32, reflect.Float64:
		s[key] = "number"
	default:
		s[key] = typeWritten(reflect.Zero(of).Interface())
	}
}

func (s shape) addFields(key string, of reflect.Type, around map[reflect.Type]string) {
	for field := range of.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		inner := field.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		embeds := field.Anonymous && inner.Kind() == reflect.Struct
		switch {
		case name == "-":
		case embeds && name == "":
			s.addFields(key, inner, around)
		case embeds || field.IsExported():
			s.add(key+"."+cmp.Or(name, field.Name), field.Type, around)
		}
	}
}

func nonNil(list reflect.Type) any {
	if list.Kind() == reflect.Array {
		return reflect.Zero(list).Interface()
	}
	return reflect.MakeSlice(list, 0, 0).Interface()
}

// typeWritten names the JSON type that a value is written as.
func typeWritten(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		return "unwritable"
	}
	types := map[byte]string{'"': "string", '[': "list", '{': "object", 'f': "boolean", 't': "boolean", 'n': "anything"}
	return cmp.Or(types[text[0]], "integer")
}

func TestAShapeIsWhatJSONWrites(t *testing.T) {
	type inner struct {
		Depth float64 `json:"depth,omitempty"`
	}
	type outer struct {
		inner
		Untagged bool
		Left     int              `json:"-"`
		Kind     reflect.Kind     `json:"kind"`
		Others   []*outer         `json:"others"`
		Named    map[string]inner `json:"named"`
	}
	got := shape{}
	got.add("a", reflect.TypeFor[outer](), nil)
	want := shape{
		"a": "object", "a.depth": "number", "a.Untagged": "boolean", "a.kind": "integer",
		"a.others": "list", "a.others[]": "like a",
		"a.named": "object", "a.named.*": "object", "a.named.*.depth": "number",
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
