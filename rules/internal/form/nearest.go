package form

import (
	"strings"

	"github.com/agnivade/levenshtein"

	"knockback/rules/scenario"
)

// clip shortens text that is quoted back to the user.
func clip(text string) string {
	if letters := []rune(text); len(letters) > longestName {
		return string(letters[:longestName]) + "…"
	}
	return text
}

// Match finds a word among choices, however it was spelled.
func Match(word string, choices []string) (string, bool) {
	for _, choice := range choices {
		if choice == word {
			return choice, true
		}
	}
	word = scenario.Fold(word)
	for _, choice := range choices {
		if scenario.Fold(choice) == word {
			return choice, true
		}
	}
	return "", false
}

// Nearest gives the known word that is most like the one typed.
func Nearest(word string, known []string) string {
	word = scenario.Fold(clip(word))
	nearest, least := "", -1
	for _, candidate := range known {
		folded := scenario.Fold(candidate)
		far := 2 * levenshtein.ComputeDistance(word, folded)
		// People write "dexterity" for dex, and "run" for running.
		if len(word) >= 3 && len(folded) >= 3 && word[:3] == folded[:3] {
			far = min(far-1, 4+far/8)
		}
		if len(word) >= 3 && strings.Contains(folded, word) {
			far = min(far, 3)
		}
		if least < 0 || far < least {
			nearest, least = candidate, far
		}
	}
	return nearest
}

// Offer suggests the nearest known word, and lists them all if they are few.
func Offer(word string, known []string) string {
	switch {
	case len(known) == 0:
		return "there are none"
	case len(known) == 1:
		return "there is only " + known[0]
	case len(known) > 12:
		return "the nearest is " + Nearest(word, known)
	}
	return "the nearest is " + Nearest(word, known) + " (the choices are " + Listed(known, "and") + ")"
}

// Listed writes "a, b and c".
func Listed(words []string, and string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + and + " " + words[len(words)-1]
}
