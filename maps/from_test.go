package maps

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"knockback/rules"
	"knockback/rules/scenario"
)

const borrower = "rules = 'hero5'\n[map]\ncolumns = 9\nrows = 9\n[[character]]\nat = 'B2'\n"

func borrowed(t *testing.T, keys string, files ...string) (scenario.Node, map[string][]byte, error) {
	t.Helper()
	path := filepath.Join(folderOf(t, append(files, "fight.toml", borrower+keys)...), "fight.toml")
	s, err := Load(path)
	if err != nil {
		return s, nil, err
	}
	if _, err := rules.Open(s); err != nil {
		return s, nil, err
	}
	pictures, err := Pictures(s, path)
	return charactersOf(s)[0], pictures, err
}

func TestACharacterIsTakenFromAnotherFile(t *testing.T) {
	face := blankPNG(2, 2)
	files := []string{
		"team/ember.toml", "name = 'Ember'\nSTR = 15\ndex = 23\nportrait = 'art/ember.png'", "team/art/ember.png", face,
		"team/older.toml", "from = 'ember.toml'\ndex = 20",
		"team/all.toml", "rules = 'hero6'\n[[character]]\nname = 'Ash'\nrunning = 14\n[[character]]\nname = 'Oak'\nrunning = 10",
		"team/lancer.hdc", withPortrait(sample(t, "lancer-6e.hdc"), face),
	}
	for keys, want := range map[string]map[string]string{
		"from = 'team/ember.toml'\nstr = 40":   {"name": "Ember", "str": "40", "dex": "23", "portrait": "team/art/ember.png"},
		`FROM = 'team\older.toml'`:             {"str": "15", "dex": "20", "portrait": "team/art/ember.png"},
		"from = 'team/all.toml'\nname = 'oak'": {"running": "10m"},
		"from = 'team/lancer.hdc'":             {"name": "Lancer", "running": "15m", "at": "B2", "portrait": "team/lancer.hdc"},
	} {
		character, pictures, err := borrowed(t, keys, files...)
		if err != nil {
			t.Errorf("%s: %v", keys, err)
		}
		for key, text := range want {
			if got, _ := character.Get(key); got.Text != text {
				t.Errorf("%s: %s is %q, want %q", keys, key, got.Text, text)
			}
		}
		if name := want["portrait"]; name != "" && string(pictures[name]) != face {
			t.Errorf("%s: the portrait is not found", keys)
		}
	}
}

func TestAPathIsReadOnlyAsWhatItClaimsToBe(t *testing.T) {
	const secret = "swordfish"
	files := []string{
		"a.toml", "from = 'b.toml'", "b.toml", "from = 'a.toml'", "slip.toml", "name = 'Ash'\nstr = 'high'",
		"notes.txt", secret, "keys.toml", secret + " = '" + secret + "'", "prose.toml", secret + " " + secret,
		"page.hdc", "<" + secret + "/>", "fake.png", secret, "two.toml", "[[character]]\nname = 'Ash'\n[[character]]\nname = 'Oak'", "team.toml/x", "",
	}
	for keys, want := range map[string]string{
		"from = 'a.toml'":                         "a.toml → b.toml → a.toml",
		"from = 'fight.toml'":                     "fight.toml → fight.toml",
		"from = 'slip.toml'":                      "slip.toml:2:",
		"from = 'slap.toml'":                      `fight.toml:7: from "slap.toml": there is no such file; did you mean`,
		"from = 'notes.txt'":                      "only from a .toml or an .hdc",
		"from = 'keys.toml'":                      "holds no character",
		"from = 'prose.toml'":                     "line 1 is not TOML",
		"from = 'page.hdc'":                       "not a Hero Designer character",
		"from = 'two.toml'":                       "name must say which: Ash, Oak",
		"from = 'team.toml'":                      "a folder",
		"from = 3":                                "must name a file",
		"from = '" + os.DevNull + "'":             "from",
		"name = 'A'\nportrait = 'fake.png'":       `fight.toml:8: portrait "fake.png": it is not a PNG`,
		"name = 'A'\nportrait = 'page.hdc'":       "not a Hero Designer character",
		"name = 'A'\nportrait = 'nowhere/my.png'": "no such file",
	} {
		if _, _, err := borrowed(t, keys, files...); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), secret) {
			t.Errorf("%s: got %v, want %q", keys, err, want)
		}
	}
}
