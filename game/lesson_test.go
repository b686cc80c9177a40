package game

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"knockback/maps"
	"knockback/rules/grid"
	"knockback/rules/scenario"
)

func takeLesson(t *testing.T, name string) *Lesson {
	t.Helper()
	l, err := OpenLesson(name)
	if err != nil {
		t.Fatal(err)
	}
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
			if n := len(steps.Items); n < 5 || n > 6 || !IsLesson(builtIn.Name) {
				t.Errorf("it has %d steps, or is not taken for a lesson", n)
			}
			for i, step := range steps.Items {
				for _, command := range textsOf(step, "try") {
					if progress := learner.Progress(); progress != Waiting || !learner.Sitting().Do(command) {
						t.Fatalf("step %d, %q: progress %d: %s", i+1, command, progress, learner.Sitting().Notice())
					}
				}
				for _, l := range []*Lesson{learner, watcher} {
					if l == watcher && l.Progress() == Waiting {
						l.Next()
					}
					for l.Progress() == Playing {
						l.Play()
					}
				}
				if a, b := learner.sitting.game.Battle().State(), watcher.sitting.game.Battle().State(); string(a) != string(b) {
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
	if s.Do("move Lapwing D4"); l.Progress() != Strayed {
		t.Fatalf("a wrong move gives progress %d", l.Progress())
	}
	if l.Back(); l.Progress() != Waiting || at() != "D3" {
		t.Fatalf("trying again leaves her at %s", at())
	}
	s.Do("move Lapwing D4")
	l.Next()
	if s.Do("end Lapwing") {
		t.Error("the learner cut into a showing")
	}
	if l.Play(); l.Progress() != Done || at() != "G4" || s.Entries() != 2 {
		t.Fatalf("being shown leaves her at %s, after %d entries", at(), s.Entries())
	}
	s.Do("gm remove Mudlark")
	l.Next()
	if want, _ := grid.ParseCell("K6"); !slices.Equal(l.Cells(), []grid.Cell{want}) {
		t.Errorf("the next step points at %v, not at Mudlark put back", l.Cells())
	}
	s.SetRealDice([]string{"heroes", "villains"})
	if s.Do("attack Lapwing Mudlark with=Gust"); l.Progress() != Done {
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
		path := filepath.Join(t.TempDir(), "lesson.toml")
		if err := os.WriteFile(path, []byte(head+body), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := OpenLesson(path); !IsLesson(path) || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %s", body, err, want)
		}
	}
}

func TestTheManualsLessonOpens(t *testing.T) {
	manual, err := os.ReadFile("../docs/lessons.md")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "lesson.toml")
	if err := os.WriteFile(path, regexp.MustCompile("(?s)```toml\r?\n(.*?)```").FindSubmatch(manual)[1], 0o600); err != nil {
		t.Fatal(err)
	}
	if pages := takeLesson(t, path).Pages(); len(pages) != 2 {
		t.Errorf("it has %d steps", len(pages))
	}
}

func TestAKnockbackIsReplayedOneImpactAtATime(t *testing.T) {
	l := takeLesson(t, "through-the-wall")
	l.Turn(1)
	s := l.Sitting()
	s.Do("attack Klaxon Tinhorn with=Shout")
	var got []string
	for _, beat := range s.Beats(1) {
		who, _ := beat.After.Character("Tinhorn")
		wall := "whole"
		for _, section := range beat.After.Map.Sections {
			if section.Broken {
				wall = "broken"
			}
		}
		got = append(got, beat.Title+" "+who.At.String()+" "+wall)
	}
	want := []string{"The blow G2 whole", "How far? G2 whole", "Impact H2 broken", "Coming to rest L2 broken"}
	if !slices.Equal(got, want) || !s.Entry(1).Hurled || s.Beats(0) != nil {
		t.Errorf("got %q, want %q", got, want)
	}
}
