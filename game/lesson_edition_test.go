package game_test

import (
	"regexp"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules"
)

func TestEveryLessonCanBeTakenInEachEditionOfItsGame(t *testing.T) {
	foreign := map[string]*regexp.Regexp{
		"hero6": regexp.MustCompile(`″|\binch`), "hero5": regexp.MustCompile(`\d m\b|metre`),
	}
	for _, builtIn := range maps.Lessons() {
		for _, edition := range rules.Editions(takeLesson(t, builtIn.Name).Sitting().Game().Battle().RuleSet()) {
			l, err := game.OpenLessonIn(builtIn.Name, edition)
			if err != nil {
				t.Error(err)
				continue
			}
			if got := l.Sitting().Game().Battle().RuleSet(); got != edition {
				t.Errorf("%s is in %s, not %s", builtIn.Name, got, edition)
			}
			for _, page := range l.Pages() {
				words := strings.Join([]string{page.Title, page.Say, page.Hint, page.Then}, " ")
				if unit := foreign[edition]; unit != nil && unit.MatchString(words) {
					t.Errorf("%s in %s says: %s", builtIn.Name, edition, words)
				}
			}
		}
	}
}

func TestAnEditionOfALessonHasItsOwnWordsAndFaults(t *testing.T) {
	open := func(text, edition string) (*game.Lesson, error) {
		path := testbed.File(t, "lesson.toml", "scenario = 'loading-dock'\n"+text)
		return game.OpenLessonIn(path, edition)
	}
	const sound = "edition = {rules = 'hero6'}\n[[step]]\nsay = 'Old.'\nedition = {rules = 'hero6', say = 'Go 4″.'}"
	for edition, want := range map[string]string{"hero6": "Go 8 m.", "hero5": "Old.", "faserip": "Old.", "": "Old."} {
		l, err := open(sound, edition)
		testbed.Must(t, err)
		if got := l.Pages()[0].Say; got != want || strings.Join(l.Editions(), " ") != "champions1 hero6" {
			t.Errorf("in %q it says %q, and has the editions %q", edition, got, l.Editions())
		}
	}
	for text, want := range map[string]string{
		"edition = {rules = 'hero7'}\n[[step]]\nsay = 'x'":                         `:2: there are no rules called "hero7"`,
		"[[step]]\nsay = 'x'\nedition = {say = 'y'}":                               `:4: step 1: an edition needs to say`,
		"edition = {rules = 'hero6'}\n[[step]]\nsay = 'x'\nexpect = {segment = 3}": `:5: in hero6, step 1: expected`,
	} {
		if _, err := open(text, "hero6"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %s", text, err, want)
		}
	}
}
