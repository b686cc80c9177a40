package form

import (
	"cmp"
	"slices"
	"strings"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

// inWords makes an entry show its values as the game words them, and take them back so.
func inWords(entry Entry, detail view.Detail) Entry {
	if len(detail.Names) == 0 && detail.Suffix == "" {
		return entry
	}
	each := func(text string, change func(string) string) string {
		if entry.Holds != view.List {
			return change(strings.TrimSpace(text))
		}
		parts := commaParts(text)
		for i, part := range parts {
			parts[i] = change(part)
		}
		return strings.Join(parts, ", ")
	}
	worded := func(value string) string { return wordFor(detail, value) }
	entry.Value, entry.Usual = each(entry.Value, worded), each(entry.Usual, worded)
	entry.Choices = slices.Clone(entry.Choices)
	for i, choice := range entry.Choices {
		entry.Choices[i] = worded(choice)
	}
	was, set := entry.Value, entry.Set
	entry.Set = func(typed string) {
		if typed != was {
			set(each(typed, func(word string) string { return valueOf(detail, word) }))
		}
	}
	return entry
}

func wordFor(detail view.Detail, value string) string {
	switch {
	case value == "1":
		return value + strings.TrimSuffix(detail.Suffix, "s")
	case value != "" && value == leadingNumber.FindString(value):
		return value + detail.Suffix
	}
	return cmp.Or(detail.Names[scenario.Fold(value)], value)
}

func valueOf(detail view.Detail, word string) string {
	for value, name := range detail.Names {
		if strings.EqualFold(name, word) {
			return value
		}
	}
	number := leadingNumber.FindString(word)
	after := strings.ReplaceAll(strings.TrimSpace(word[len(number):]), "-", "−")
	if number != "" && strings.HasPrefix(strings.TrimSpace(detail.Suffix), after) {
		return number
	}
	return word
}
