package game_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

func takeLesson(t *testing.T, name string) *game.Lesson {
	t.Helper()
	l, err := game.OpenLesson(name)
	testbed.Must(t, err)
	return l
}

func textsOf(table scenario.Node, keys ...string) (texts []string) {
	var gather func(scenario.Node)
	gather = func(n scenario.Node) {
		if n.Text != "" {
			texts = append(texts, n.Text)
		}
		for _, item := range n.Items {
			gather(item)
		}
	}
	for _, key := range keys {
		value, _ := table.Get(key)
		gather(value)
	}
	return texts
}

// Opening a lesson checks its expectations; this does each task as a learner would, with no rolls typed.
func TestEveryLessonCanBeDoneAndCanBeShown(t *testing.T) {
	for _, builtIn := range maps.Lessons() {
		t.Run(builtIn.Name, func(t *testing.T) {
			written, _ := maps.LoadLesson(builtIn.Name)
			steps, _ := written.Get("step")
			learner, watcher := takeLesson(t, builtIn.Name), takeLesson(t, builtIn.Name)
			if n := len(steps.Items); n < 5 || n > 6 || !game.IsLesson(builtIn.Name) {
				t.Errorf("it has %d steps, or is not taken for a lesson", n)
			}
			for i, step := range steps.Items {
				for _, command := range textsOf(step, "try") {
					if progress := learner.Progress(); progress != game.Waiting || !learner.Sitting().Do(command) {
						t.Fatalf("step %d, %q: progress %d: %s", i+1, command, progress, learner.Sitting().Notice())
					}
				}
				for _, l := range []*game.Lesson{learner, watcher} {
					if l == watcher && l.Progress() == game.Waiting {
						l.Next()
					}
					for l.Progress() == game.Playing {
						l.Play()
					}
				}
				if a, b := learner.Sitting().Game().Battle().State(), watcher.Sitting().Game().Battle().State(); string(a) != string(b) {
					t.Errorf("step %d: done, it gives\n%s\nand shown\n%s", i+1, a, b)
				}
				more := i < len(steps.Items)-1
				if learner.At() != i || learner.Next() != more || watcher.Next() != more {
					t.Fatalf("step %d does not lead on", i+1)
				}
			}
		})
	}
}

// Each number in a step's words must be one that the step plays or expects, or that is on a sheet.
func TestLessonsStateNoUncheckedNumber(t *testing.T) {
	number := regexp.MustCompile(`\d+`)
	// These are the rules' own constants, which the expected figures follow from.
	constants := map[string][]string{
		"moving": {"1", "2", "5"}, "move-through": {"3", "5", "6"}, "knockback": {"1", "2"},
		"through-the-wall": {"1", "100"}, "recovery": {"12"},
	}
	for _, builtIn := range maps.Lessons() {
		written, _ := maps.LoadLesson(builtIn.Name)
		steps, _ := written.Get("step")
		for i, step := range steps.Items {
			backing := slices.Concat(textsOf(written, "character", "wall"), constants[builtIn.Name],
				textsOf(step, "setup", "play", "try", "preview", "dice", "expect", "point"))
			known := number.FindAllString(strings.Join(backing, " "), -1)
			for _, said := range number.FindAllString(strings.Join(textsOf(step, "title", "say", "hint", "then"), " "), -1) {
				if !slices.Contains(known, said) {
					t.Errorf("%s, step %d: nothing checks the number %s", builtIn.Name, i+1, said)
				}
			}
		}
	}
}

func TestALearnerWhoStraysCanTryAgainOrBeShown(t *testing.T) {
	l := takeLesson(t, "tour")
	s := l.Sitting()
	at := func() string { who, _ := s.Table().Character("Lapwing"); return who.At.String() }
	if s.Do("move Lapwing D4"); l.Progress() != game.Strayed {
		t.Fatalf("a wrong move gives progress %d", l.Progress())
	}
	if l.Back(); l.Progress() != game.Waiting || at() != "D3" {
		t.Fatalf("trying again leaves her at %s", at())
	}
	s.Do("move Lapwing D4")
	l.Next()
	if s.Do("end Lapwing") {
		t.Error("the learner cut into a showing")
	}
	if l.Play(); l.Progress() != game.Done || at() != "G4" || s.Entries() != 2 {
		t.Fatalf("being shown leaves her at %s, after %d entries", at(), s.Entries())
	}
	seat{s, t}.give("gm remove Mudlark")
	l.Next()
	if want, _ := grid.ParseCell("K6"); !slices.Equal(l.Cells(), []grid.Cell{want}) {
		t.Errorf("the next step points at %v, not at Mudlark put back", l.Cells())
	}
	s.SetRealDice([]string{"heroes", "villains"})
	if s.Do("attack Lapwing Mudlark with=Gust"); l.Progress() != game.Done {
		t.Error("a lesson asked for real dice")
	}
}

func TestALessonsFaultsHaveTheirLines(t *testing.T) {
	const head = "Scenario = “loading-dock”\n[[Step]]\n"
	for body, want := range map[string]string{
		"sya = 'x'":                                               `:3: step 1: unknown key "sya"; the nearest known key is "say"`,
		"say = 'x'\npoint = 'ZZ99'":                               `:4: step 1: there is no character or cell "ZZ99"`,
		"say = 'x'\nplay = 'end Ballast'":                         `:4: step 1: "end Ballast" is refused`,
		"say = 'x'\npreview = 'end Ballast'":                      `write refused = "not-your-phase"`,
		"say = 'x'\ntry = 'end Halcyon'":                          `:4: step 1: try needs to know when`,
		"say = 'x'\nexpect = {segment = 3}":                       `:4: step 1: expected segment = 3, but the rules give 12`,
		"say = 'x'\nexpect = {who = 'Balast'}":                    `the nearest is "Ballast"`,
		"say = 'x'\nexpect = {event = 'moved'}":                   `no "moved" event`,
		"say = 'x'\nexpect = {who = 'Ballast', is = 'prone'}":     `expected is = "prone"`,
		"say = 'x'\ntry = 'end Halcyon'\nexpect = {segment = 12}": `true before the learner has done anything`,
		"say = 'x'\n[[stpe]]\n[[step]]":                           `step 2: say is missing`,
	} {
		path := testbed.File(t, "lesson.toml", head+body)
		if _, err := game.OpenLesson(path); !game.IsLesson(path) || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %s", body, err, want)
		}
	}
}

func TestTheManualsLessonOpens(t *testing.T) {
	manual := testbed.Read(t, "../docs/lessons.md")
	path := testbed.File(t, "lesson.toml", regexp.MustCompile("(?s)```toml\r?\n(.*?)```").FindStringSubmatch(manual)[1])
	if pages := takeLesson(t, path).Pages(); len(pages) != 2 {
		t.Errorf("it has %d steps", len(pages))
	}
}
