package feed

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/rules/event"
)

// yard has a wall from side to side, with a door in it. Each twin fills in the villain's sheet, and adds its secrets.
const yard = `format = 1
name = %q
rules = "hero5"
seed = %d
fog = true
map = {grid = "inch", columns = 10, rows = 12}

[[wall]]
material = "brick"
between = ["A8/A9", "B8/B9", "C8/C9", "D8/D9", "E8/E9", "F8/F9", "G8/G9", "H8/H9", "I8/I9", "J8/J9"]

[[character]]
name = "Ann"
at = "C2"
dex = 20
spd = 3
attack = [{name = "Bolt", dice = "6d6", ranged = true}]

[[character]]
name = "Bob"
side = "villains"
at = "F5"
dex = 10
spd = 2
%s
`

const ambush = `stun = 90
pd = 7

[[character]]
name = "Lurker"
side = "ninjas"
at = "H2"
hidden = true
dex = 15
spd = 12

[[character]]
name = "Sentry"
side = "villains"
at = "B11"
dex = 25
spd = 6
`

// A recording is a sitting whose every moment goes down a pipe.
type recording struct {
	*game.Sitting
	t    *testing.T
	sent bytes.Buffer
	to   *Writer
	last Frame
}

func record(t *testing.T, g *game.Game) *recording {
	r := &recording{Sitting: game.NewSitting(g), t: t}
	r.to = NewWriter(&r.sent)
	r.SetWatched(true)
	return r
}

func twin(t *testing.T, name string, seed int, secrets string) *recording {
	path := filepath.Join(t.TempDir(), "yard.toml")
	if err := os.WriteFile(path, fmt.Appendf(nil, yard, name, seed, secrets), 0o600); err != nil {
		t.Fatal(err)
	}
	r := record(t, paneltest.Open(t, path))
	r.send()
	return r
}

func (r *recording) send() {
	r.t.Helper()
	shown := r.Spectacle()
	r.last = Frame{Scene: 1, Spectacle: shown, Pictures: PicturesOf(shown.Table, r.Game().Picture)}
	if err := r.to.Write(r.last); err != nil {
		r.t.Fatal(err)
	}
}

func (r *recording) do(lines ...string) {
	r.t.Helper()
	for _, line := range lines {
		paneltest.Do(r.t, r.Sitting, line)
		r.send()
	}
}

func (r *recording) point(cell, who string) {
	r.Point(game.Spot{OnMap: cell != "", Cell: paneltest.Cell(r.t, cmp.Or(cell, "A1")), Who: who})
	r.send()
}

// lurk plays the phases of the unseen, with all the pointing that a GM would do.
func (r *recording) lurk() {
	for spots := map[string][]string{"Lurker": {"H3", "H2"}, "Sentry": {"C11", "B11"}}; spots[r.Actor()] != nil; {
		who, _ := r.Table().Character(r.Actor())
		to := spots[who.Name][0]
		if who.At.String() == to {
			to = spots[who.Name][1]
		}
		r.point(to, "")
		r.point("C2", "Ann")
		r.point("", "")
		r.do("move "+who.Name+" "+to, "end "+who.Name)
	}
}

func sameBytes(t *testing.T, one, other *recording) {
	t.Helper()
	if a, b := one.sent.String(), other.sent.String(); a != b {
		at := 0
		for at < min(len(a), len(b)) && a[at] == b[at] {
			at++
		}
		at = max(at-200, 0)
		t.Fatalf("the twins differ:\n%.500s\n\n%.500s", a[at:], b[at:])
	}
}

func TestTwinsThatDifferOnlyInSecretsSendTheSameBytes(t *testing.T) {
	quiet, trap := twin(t, "A quiet night", 1, "stun = 50\npd = 4"), twin(t, "Ambush", 2, ambush)
	trap.do("gm label text=Trap at=H2 hidden=yes", "gm pen points=6/1,9/1,9/4 hidden=yes", "gm terrain A10:C12 kind=smoke")
	for _, step := range []func(*recording){
		func(r *recording) { r.point("I2", ""); r.point("", "") },
		func(r *recording) { r.point("F5", "Bob"); r.point("", "") },
		func(r *recording) { r.do("move Ann D3") },
		func(r *recording) { r.do("attack Ann Bob with=Bolt hit=18") },
		func(r *recording) { r.do("move Bob F4", "end Bob") },
		func(r *recording) { r.do("attack Ann Bob with=Bolt hit=3 damage=12/4 knockback=12") },
		func(r *recording) { r.do("end Bob") },
		func(r *recording) { r.do("end Ann") },
	} {
		before := quiet.sent.Len()
		trap.lurk()
		step(quiet)
		step(trap)
		if quiet.sent.Len() == before {
			t.Fatal("a step that the players see has sent nothing")
		}
		sameBytes(t, quiet, trap)
	}
	if trap.do("gm reveal Lurker"); !strings.Contains(trap.sent.String(), "Lurker") {
		t.Error("someone revealed has not been sent")
	}
}

func TestOnlyThePicturesOfTheSeenAreSentAndOnlyOnce(t *testing.T) {
	r := twin(t, "Ambush", 1, ambush)
	table := *r.last.Table
	table.Characters = append(table.Characters[:0:0], table.Characters...)
	table.Characters[0].Portrait = "ann.png"
	files := map[string][]byte{"ann.png": []byte("Ann"), "lurker.png": []byte("Lurker")}
	r.last.Table, r.last.Pictures = &table, PicturesOf(&table, func(name string) []byte { return files[name] })
	for _, stay := range []bool{true, false} {
		r.last.Direction.Stay = stay
		if err := r.to.Write(r.last); err != nil {
			t.Fatal(err)
		}
	}
	if sent := strings.Count(r.sent.String(), `"Pictures"`); sent != 1 {
		t.Errorf("pictures were sent %d times", sent)
	}
	if frames, _ := readAll(r.sent.Bytes()); !reflect.DeepEqual(frames[2].Pictures, map[string][]byte{"ann.png": files["ann.png"]}) {
		t.Errorf("the screen has %q", frames[2].Pictures)
	}
}

func readAll(stream []byte) (frames []Frame, err error) {
	for from := NewReader(bytes.NewReader(stream)); ; {
		frame, err := from.Read()
		if err != nil {
			return frames, err
		}
		frames = append(frames, frame)
	}
}

func TestWhatIsReadIsWhatWasShown(t *testing.T) {
	for _, name := range []string{"loading-dock", "bank-job", "stampede", "sunken-city"} {
		r := record(t, paneltest.Open(t, name))
		from, got := NewReader(&r.sent), Frame{}
		check := func() {
			if r.sent.Len() > 0 {
				var err error
				if got, err = from.Read(); err != nil {
					t.Fatal(name, err)
				}
			}
			want := shown(r.last.Table)
			want.Map = r.last.Table.Map
			if !reflect.DeepEqual(got.Table, want) || !reflect.DeepEqual(got.Preview, r.last.Preview) ||
				!reflect.DeepEqual(got.Reach, r.last.Reach) || got.Caption.String() != r.last.Caption.String() {
				t.Fatalf("%s: the screen has another moment after %d commands", name, r.Game().Position())
			}
		}
		r.do("gm fog on")
		check()
		for range 3 {
			for _, who := range r.Table().Characters {
				r.point(who.At.String(), who.Name)
				check()
			}
			r.point("A1", "")
			check()
			if r.Actor() == "" {
				r.do("initiative")
			} else {
				r.do(`end "` + r.Actor() + `"`)
			}
			check()
		}
	}
}

func TestAStreamThatIsCutOffGivesOnlyItsWholeFrames(t *testing.T) {
	r := twin(t, "Yard", 1, "")
	r.do("move Ann D3", "end Ann")
	stream := r.sent.Bytes()
	for end := 0; end < len(stream)-1; end += 97 {
		frames, err := readAll(stream[:end])
		whole := bytes.Count(stream[:end+1], []byte("\n"))
		if len(frames) != whole || !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Fatalf("cut at %d: %d frames of %d, and %v", end, len(frames), whole, err)
		}
	}
}

func TestABadStreamIsRefused(t *testing.T) {
	const table, small = `"Scene":1,"Table":{}`, `"Grid":{"columns":2,"rows":2}`
	for stream, want := range map[string]string{
		"move Ann D3\n":            "invalid character",
		`{"Scene":"one"}`:          "cannot unmarshal",
		`{` + table + `}`:          "no map",
		`{` + table + `,"Map":{}}`: "impossible size",
		`{` + table + `,"Map":{` + small + `},"Fog":{"Fog":{}}}`: "does not fit",
		`{` + table + `,"Map":{` + small + `,"Marks":[{}]}}`:     "nowhere",
	} {
		if frames, err := readAll([]byte(stream)); len(frames) > 0 || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %d frames, and %v", stream, len(frames), err)
		}
	}
}

func TestASlowScreenGetsTheLatestFrameWithTheCuesThatItMissed(t *testing.T) {
	box := NewMailbox()
	put := func(scene int, label string) {
		box.Put(Frame{Scene: scene, Spectacle: game.Spectacle{Target: label, Cues: []event.Cue{{Label: label}}}})
	}
	put(1, "old")
	put(2, "a")
	put(2, "b")
	if got := <-box; got.Target != "b" || !reflect.DeepEqual(got.Cues, []event.Cue{{Label: "a"}, {Label: "b"}}) {
		t.Errorf("got %+v", got)
	}
	for range 5 * mostCues {
		put(2, "c")
	}
	if kept := len((<-box).Cues); kept > mostCues+1 {
		t.Errorf("%d cues were kept", kept)
	}
}
