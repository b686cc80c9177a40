package form

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/scenario"
)

// Override sets the fields of a rule set's struct from the keys that a form
// has, by their toml tags, and closes the form. A tag limit:"1,12" bounds a
// number, and one of:"a,b" lists a text's choices.
func Override[T any](f *Form, rules *T) {
	faultHeadless(f, reflect.TypeFor[T]())
	override(f, reflect.ValueOf(rules).Elem())
}

// faultHeadless tells where a key belongs that is known only under a heading.
func faultHeadless(f *Form, rules reflect.Type) {
	for _, item := range f.Node.Items {
		key := scenario.Fold(item.Key)
		var homes []string
		for heading := range rules.Fields() {
			if hasKey(heading.Type, key) {
				homes = append(homes, heading.Tag.Get("toml")+"."+key)
			}
		}
		if slices.Sort(homes); len(homes) > 0 && !hasKey(rules, key) {
			f.Ignore(key)
			f.FaultAt(item, "%q needs its heading: write %s", item.Key, Listed(homes, "or"))
		}
	}
}

func hasKey(rules reflect.Type, key string) bool {
	has := func(field reflect.StructField) bool { return key != "" && field.Tag.Get("toml") == key }
	return rules.Kind() == reflect.Struct && slices.ContainsFunc(reflect.VisibleFields(rules), has)
}

func override(f *Form, rules reflect.Value) {
	for i := range rules.NumField() {
		tag := rules.Type().Field(i).Tag
		if key := tag.Get("toml"); key != "" && f.Has(key) {
			set(f, key, tag, rules.Field(i))
		}
	}
	f.Close()
}

func set(f *Form, key string, tag reflect.StructTag, value reflect.Value) {
	switch value.Kind() {
	case reflect.Bool:
		value.SetBool(f.Bool(key, value.Bool()))
	case reflect.Int:
		least, most := limits(tag)
		value.SetInt(int64(f.Int(key, int(value.Int()), least, most)))
	case reflect.String:
		if choices := tag.Get("of"); choices != "" {
			value.SetString(f.Choice(key, value.String(), strings.Split(choices, ",")...))
		} else {
			value.SetString(f.Text(key, value.String()))
		}
	case reflect.Struct:
		override(f.Table(key), value)
	case reflect.Map:
		setRows(f.Table(key), tag, value)
	case reflect.Slice:
		setNumbers(f, key, tag, value)
	default:
		f.Fault(key, "%s cannot be changed", key)
	}
}

// setRows changes the named rows of a map, such as one material.
func setRows(f *Form, tag reflect.StructTag, rows reflect.Value) {
	for _, name := range sortedKeys(rows) {
		if key := scenario.Fold(name.String()); f.Has(key) {
			row := reflect.New(rows.Type().Elem()).Elem()
			row.Set(rows.MapIndex(name))
			set(f, key, tag, row)
			rows.SetMapIndex(name, row)
		}
	}
	f.Close()
}

func setNumbers(f *Form, key string, tag reflect.StructTag, list reflect.Value) {
	least, most := limits(tag)
	var numbers []int
	for _, text := range f.Texts(key) {
		if n, err := strconv.Atoi(text); err == nil && n >= least && n <= most {
			numbers = append(numbers, n)
		}
	}
	if len(numbers) != list.Len() || len(numbers) != len(f.List(key)) {
		f.Wrong(key, "%d whole numbers from %d to %d", list.Len(), least, most)
		return
	}
	list.Set(reflect.ValueOf(numbers))
}

func limits(tag reflect.StructTag) (least, most int) {
	low, high, _ := strings.Cut(tag.Get("limit"), ",")
	least, err := strconv.Atoi(low)
	if err != nil {
		least = -100
	}
	most, err = strconv.Atoi(high)
	if err != nil {
		most = 100
	}
	return least, most
}

func sortedKeys(rows reflect.Value) []reflect.Value {
	keys := rows.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
	return keys
}
