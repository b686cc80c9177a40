package feed

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/rules/event"
)

func TestOnlyThePicturesThatATableNamesAreSentAndOnlyOnce(t *testing.T) {
	r := twin(t, yard, "Ambush", 1, ambush)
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
		r := record(t, paneltest.Sit(t, name))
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
		check()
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
	r := twin(t, yard, "Yard", 1, "")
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
