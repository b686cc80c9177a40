package library

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"knockback/game/internal/disk"
	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules/scenario"
)

func shelfOf(t *testing.T, kind maps.Kind) Shelf {
	return New(disk.System{}, filepath.Join(t.TempDir(), "not there yet"), kind)
}

func someone(name string, str int) maps.Imported {
	sheet := scenario.NewTable().With("name", scenario.NewWord(name)).With("str", scenario.NewNumber(str))
	return maps.Imported{Kind: maps.Character, Rules: "hero5", Node: sheet.With("at", scenario.NewWord("Z99"))}
}

func keep(t *testing.T, s Shelf, thing maps.Imported) (old string) {
	t.Helper()
	old, err := s.Keep(thing)
	testbed.Must(t, err)
	return old
}

func list(t *testing.T, s Shelf) []Entry {
	t.Helper()
	all, err := s.List()
	testbed.Must(t, err)
	return all
}

// strengths gives "Ann 10" for each entry, and "(Ann 10)" for an old copy.
func strengths(t *testing.T, s Shelf) string {
	t.Helper()
	var all []string
	for _, entry := range list(t, s) {
		thing, err := entry.Open()
		testbed.Must(t, err)
		str, _ := thing.Node.Get("str")
		all = append(all, entry.Name+" "+str.Text)
		if entry.Old {
			all[len(all)-1] = "(" + all[len(all)-1] + ")"
		}
	}
	slices.Sort(all)
	return strings.Join(all, ", ")
}

func TestAnyNameIsSafe(t *testing.T) {
	names := []string{
		"Ember", "ember", "EMBER", "../../up", `a\b`, "a/b", "a:b", "CON", "nul.txt", "com1", "LPT¹", ".", "..", "...",
		"Ember (old)", "Ember 2", "Zoë", "ZOË", "Straße", "STRASSE", "炎の戦士", "불꽃", "الشعلة", "ज्वाला", "👩‍🚀",
		"pictures", `"quoted" # = [x]`, "tail.", strings.Repeat("𝒳", 120), strings.Repeat("𝒳", 119) + "y",
	}
	s := shelfOf(t, maps.Character)
	for round := range 2 {
		for _, name := range names {
			if old := keep(t, s, someone(name, 10+round)); (old != "") != (round == 1) {
				t.Errorf("in round %d, %q replaced %q", round, name, old)
			}
		}
	}
	unfit := regexp.MustCompile(`(?i)^(con|nul|com1|lpt¹)(\.|$)|^\.|[\\/:"]|[. ]$`)
	var got, files []string
	for _, entry := range list(t, s) {
		file := filepath.Base(entry.Path)
		if entry.Trouble != nil || filepath.Dir(entry.Path) != s.folder || unfit.MatchString(file) ||
			slices.Contains(files, strings.ToLower(file)) {
			t.Errorf("%q is in %q: %v", entry.Name, entry.Path, entry.Trouble)
		}
		files = append(files, strings.ToLower(file))
		if !entry.Old {
			got = append(got, entry.Name)
		}
	}
	for _, name := range names {
		if !slices.Contains(got, asRead(name)) || len(got) != len(names) {
			t.Errorf("%q is not among the %d that are listed", name, len(got))
		}
	}
}

func TestNothingIsReplacedOrRemovedWithoutACopy(t *testing.T) {
	s := shelfOf(t, maps.Character)
	expect := func(want string) {
		t.Helper()
		if got := strengths(t, s); got != want {
			t.Fatalf("the shelf has %q, not %q", got, want)
		}
	}
	first := func(old bool) Entry {
		all := list(t, s)
		return all[slices.IndexFunc(all, func(e Entry) bool { return e.Old == old })]
	}
	for _, str := range []int{10, 10, 20} {
		keep(t, s, someone("Ann", str))
	}
	expect("(Ann 10), Ann 20")
	testbed.Must(t, s.Restore(first(true)))
	expect("(Ann 20), Ann 10")
	testbed.Must(t, s.Remove(first(false)))
	expect("(Ann 10), (Ann 20)")
	later := someone("Ann", 30)
	keep(t, s, later)
	later.Rules = "hero6"
	keep(t, s, later)
	expect("(Ann 10), (Ann 20), Ann 30, Ann 30")
}

// A fillingDisk has room for so many more files.
type fillingDisk struct {
	disk.System
	room *int
}

func (d fillingDisk) Replace(path string, data []byte) error {
	*d.room--
	if *d.room < 0 {
		return syscall.ENOSPC
	}
	return d.System.Replace(path, data)
}

func TestAFullDiskLeavesTheShelfAsItWas(t *testing.T) {
	for room := range 2 {
		s := shelfOf(t, maps.Character)
		keep(t, s, someone("Ann", 10))
		s.disk = fillingDisk{room: &room}
		if _, err := s.Keep(someone("Ann", 20)); err == nil || strengths(t, s) != "Ann 10" {
			t.Errorf("the shelf has %q: %v", strengths(t, s), err)
		}
	}
}

// A crampedDisk cannot begin a new file.
type crampedDisk struct{ disk.System }

func (crampedDisk) Begin(string, []byte) error { return syscall.ENOSPC }

func TestRestoringNeverLeavesNeitherOnTheShelf(t *testing.T) {
	s := shelfOf(t, maps.Character)
	keep(t, s, someone("Ann", 10))
	keep(t, s, someone("Ann", 20))
	s.disk = crampedDisk{}
	all := list(t, s)
	_ = s.Restore(all[slices.IndexFunc(all, func(e Entry) bool { return e.Old })]) // It may fail, if it leaves things as they were.
	if got := strengths(t, s); got != "(Ann 20), Ann 10" && got != "(Ann 10), Ann 20" {
		t.Errorf("the shelf has %s", got)
	}
}

func TestFilesCarryTheirFormatAndTheirPictures(t *testing.T) {
	picture := testbed.PNG(t, 2, 2)
	ann := someone("Ann", 10)
	ann.Node = ann.Node.With("portrait", scenario.NewWord("../face.png"))
	yard := testbed.Scenario(t)
	mat, _ := yard.Get("map")
	yard = yard.With("map", mat.With("image", scenario.NewWord("../face.png")))
	for _, thing := range []maps.Imported{ann, {Kind: maps.Map, Rules: "champions1", Node: yard}} {
		s := shelfOf(t, thing.Kind)
		thing.Pictures = map[string][]byte{"../face.png": picture}
		keep(t, s, thing)
		entry := list(t, s)[0]
		back, err := entry.Open()
		testbed.Must(t, err)
		file, _ := os.ReadFile(entry.Path)
		if !bytes.HasPrefix(file, []byte("format = 1\n")) || len(back.Pictures) != 1 || entry.Table == nil {
			t.Errorf("%d pictures came back with\n%s", len(back.Pictures), file)
		}
		for name, data := range back.Pictures {
			if !filepath.IsLocal(name) || !bytes.Equal(data, picture) {
				t.Errorf("the picture is %q, of %d bytes", name, len(data))
			}
		}
	}
}

func TestADamagedFileIsListedWithItsLineAndLeftAlone(t *testing.T) {
	const head = "format = 1\nrules = \"hero5\"\n[[character]]\nname = \"Ann\"\n"
	for text, want := range map[string]string{
		head + "str = strong":                  `Ann.toml:5: `,
		head + "stn = 30":                      `Ann.toml:5: `,
		head + "[[attack]]\nname = 'Ray'":      `Ann.toml:5: `,
		head + "portrait = 'gone.png'":         `Ann.toml:5: portrait "gone.png": there is no such file`,
		head + "notes = [\"cut":                `Ann.toml:5: `,
		strings.Replace(head, "1", "2", 1):     `Ann.toml:1: this is format 2, from a newer Knockback`,
		"[[character]]\nname = 'Ann'":          `rules`,
		"":                                     `Ann.toml: this file is empty`,
		"\x00\x01\x02\xff\x00\x00\x00\x07\x00": `Ann.toml`,
	} {
		s := shelfOf(t, maps.Character)
		path := filepath.Join(s.folder, "Ann.toml")
		testbed.Must(t, s.create(path, []byte(text)))
		if trouble := list(t, s)[0].Trouble; trouble == nil || !strings.Contains(trouble.Error(), want) ||
			!strings.HasPrefix(trouble.Error(), path) {
			t.Errorf("%q gives %v; want %s", text, trouble, want)
		}
		keep(t, s, someone("Ann", 10))
		if all := list(t, s); len(all) != 2 || !disk.Holds(s.disk, all[0].Path, []byte(text)) && !disk.Holds(s.disk, all[1].Path, []byte(text)) {
			t.Errorf("%q is lost", text)
		}
	}
}

func TestFilesTypedByHandAreRead(t *testing.T) {
	s := shelfOf(t, maps.Character)
	const team = "rules = 'hero5'\ncharacter = [{name = 'Ann', str = 15}, {name = 'Bob', str = 16}]"
	for file, text := range map[string]string{
		"team.toml": team, "Cy.TOML.txt": "\ufeffRules = “Hero6”\r\nName = “Cy”\r\nSTR = 17\r\n", "notes.txt": "x",
	} {
		testbed.Must(t, s.create(filepath.Join(s.folder, file), []byte(text)))
	}
	if err := s.Remove(list(t, s)[0]); err == nil {
		t.Error("Bob was removed with Ann")
	}
	keep(t, s, someone("Ann", 20))
	if got := strengths(t, s); got != "Ann 15, Ann 20, Bob 16, Cy 17" {
		t.Errorf("the shelf has %q", got)
	}
}
