package players

import (
	"bytes"
	"image"
	"testing"
	"time"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/tv/feed"
)

// FuzzPipe holds that whatever comes down the pipe is refused, or can be followed to its end.
func FuzzPipe(f *testing.F) {
	for _, lines := range [][]string{
		{paneltest.Shot},
		{"gm fog on", "gm floor cells=A1:B2 altitude=2", "gm pen points=1/1,2/2", "gm label text=Inn at=A1", "gm knockback Post 3 toward=up"},
	} {
		f.Add(piped(f, paneltest.Alley(f), lines))
	}
	f.Fuzz(func(_ *testing.T, sent []byte) {
		s := newShow(func() {})
		defer func() { s.stage.Close() }()
		s.resize(image.Pt(640, 360))
		from := feed.NewReader(bytes.NewReader(sent))
		for frame, err := from.Read(); err == nil; frame, err = from.Read() {
			s.take(frame)
			for range 5 {
				s.pass(time.Second)
			}
			s.seen()
		}
	})
}

func piped(f *testing.F, s *game.Sitting, lines []string) []byte {
	var sent bytes.Buffer
	to := feed.NewWriter(&sent)
	s.SetWatched(true)
	for _, line := range append([]string{""}, lines...) {
		if line != "" {
			paneltest.Do(f, s, line)
		}
		if err := to.Write(feed.Frame{Scene: 1, Spectacle: s.Spectacle(), Direction: feed.Direction{Animate: true}}); err != nil {
			f.Fatal(err)
		}
	}
	return sent.Bytes()
}
