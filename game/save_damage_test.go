package game_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"knockback/game"
	"knockback/game/internal/disk"
	"knockback/game/internal/save"
	"knockback/game/internal/testbed"
)

func wantRefused(t *testing.T, content, cause string) {
	t.Helper()
	path := testbed.File(t, "battle"+game.SaveExtension, content)
	if _, err := game.Open(path, nil); err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), cause) {
		t.Fatalf("got %v, want the file's name and %q", err, cause)
	}
	if testbed.Read(t, path) != content {
		t.Fatal("the file was touched")
	}
}

func TestADamagedOrNewerSaveIsRefusedAndLeftAlone(t *testing.T) {
	whole := testbed.Read(t, savedAs(t, inAlley(t, "attack Ram Post")))
	wantRefused(t, strings.Replace(whole, "save 1", "save 2", 1), "newer Knockback")
	wantRefused(t, whole[:strings.LastIndex(whole, "end 0")], "cut short")
	wantRefused(t, whole+"more", "damaged")
	for at := 0; at < len(whole)-len("\n\n"); at += 1 + at/40 {
		wantRefused(t, whole[:at], "save")
		wantRefused(t, whole[:at]+string([]byte{whole[at] ^ 4})+whole[at+1:], "save")
	}
}

func TestASaveThatHasBeenThroughATextEditorOpens(t *testing.T) {
	g := inAlley(t, "attack Ram Post")
	whole := testbed.Read(t, savedAs(t, g))
	windows := strings.NewReplacer("\n", "\r\n").Replace
	asText := strings.ToValidUTF8(whole, "\ufffd")
	wide := []byte("\xff\xfe")
	for _, unit := range utf16.Encode([]rune(windows(asText))) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, content := range map[string]string{
		"Windows' line ends":  windows(whole),
		"old Mac line ends":   strings.ReplaceAll(whole, "\n", "\r"),
		"no last line end":    strings.TrimSpace(whole),
		"a blank line more":   whole + "\n",
		"UTF-8 with its mark": "\ufeff" + asText,
		"UTF-16":              string(wide),
	} {
		read, err := game.Open(testbed.File(t, "battle"+game.SaveExtension, content), nil)
		if err != nil || everything(t, read) != everything(t, g) {
			t.Errorf("with %s it is not the same battle: %v", name, err)
		}
	}
	wantRefused(t, windows(strings.Replace(whole, "save 1", "save 2", 1)), "newer Knockback")
	wantRefused(t, windows(strings.Replace(whole, "Post", "Pest", 1)), "text editor or git")
	g.AddPicture("mat.png", []byte("\x89PNG\r\n\x1a\n"))
	wantRefused(t, windows(testbed.Read(t, savedAs(t, g))), "text editor or git")
}

// A save that has any one number or type wrong, under a right checksum, opens and plays or is refused plainly.
func TestDamageIsToldInPlayersWords(t *testing.T) {
	file, err := save.ReadFile(disk.System{}, savedAs(t, inAlley(t, "attack Ram Post")))
	testbed.Must(t, err)
	plain := regexp.MustCompile(`: this save is damaged(: the battle in it does not fit together|` +
		`, or from a newer Knockback: part \d+ of its \d+ cannot be understood)$`)
	path, refused := testbed.File(t, "battle"+game.SaveExtension, ""), 0
	for i, record := range file.Records {
		for _, at := range regexp.MustCompile(`":-?\d+`).FindAllIndex(record.Data, -1) {
			for _, wrong := range []string{"-7", "99", `"x"`} {
				records := slices.Clone(file.Records)
				records[i].Data = slices.Concat(record.Data[:at[0]+2], []byte(wrong), record.Data[at[1]:])
				testbed.Must(t, os.WriteFile(path, save.Append(save.Begin(save.Save), records...), 0o600))
				g, err := game.Open(path, nil)
				if err == nil {
					g.Log(true)
					g.Battle().State()
					continue
				}
				refused++
				if !plain.MatchString(err.Error()) {
					t.Fatal(err)
				}
			}
		}
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}
