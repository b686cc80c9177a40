// Package emblem guesses the sign for the counter of a character who names none.
package emblem

import (
	"hash/fnv"
	"strconv"
	"strings"
	"unicode"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

// Guess goes by the name, then by the sheet as it was written, which may be nil. A stand-in's sheet is
// blank, so theirs rests on the name alone. Numbered copies all get the same.
func Guess(name string, bystander bool, sheet *scenario.Node) view.Emblem {
	if found := suggestedBy(name); found != "" {
		return found
	}
	if bystander {
		return "person"
	}
	if sheet != nil {
		if found := ofSheet(sheet); found != "" {
			return found
		}
	}
	plain := []view.Emblem{"star", "mask", "gem", "crown", "moon", "atom", "sun", "shield"}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(strings.Join(wordsOf(name), " "))) // A hash takes anything.
	return plain[hash.Sum32()>>8%uint32(len(plain))]
}

func ofSheet(sheet *scenario.Node) view.Emblem {
	attacks, _ := sheet.Get("attack")
	for _, attack := range attacks.Items {
		for _, key := range []string{"effect", "name", "kind"} {
			value, _ := attack.Get(key)
			if found := suggestedBy(value.Text); found != "" {
				return found
			}
		}
	}
	const mighty = 35
	strength, _ := sheet.Get("str")
	if figure, _ := strconv.Atoi(strength.Text); figure >= mighty {
		return "fist"
	}
	strength, _ = sheet.Get("strength")
	switch strings.ToLower(strength.Text) {
	case "incredible", "amazing", "monstrous", "unearthly":
		return "fist"
	}
	if _, flies := sheet.Get("flight"); flies {
		return "wing"
	}
	return ""
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// suggestedBy looks for a hint as a whole word, and then at the start or the end of one: Firebrand, Hoarfrost.
func suggestedBy(text string) view.Emblem {
	const shortest = 4 // Or Police would be ice.
	words := wordsOf(text)
	for _, word := range words {
		if found := hints[word]; found != "" {
			return found
		}
	}
	for _, word := range words {
		for n := len(word) - 1; n >= shortest; n-- {
			for _, part := range []string{word[:n], word[len(word)-n:]} {
				if found := hints[part]; found != "" {
					return found
				}
			}
		}
	}
	return ""
}
