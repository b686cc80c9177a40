package paint

import (
	"errors"
	"image"
	"testing"

	"knockback/rules/view"
)

func TestAnAlbumNeverWaitsForAPicture(t *testing.T) {
	release, done := make(chan struct{}), make(chan error)
	album := &Album{
		File: func(name string) []byte { return []byte(name) },
		Decode: func(file []byte) (image.Image, error) {
			if <-release; string(file) == "torn" {
				return nil, errors.New("damaged")
			}
			return image.NewGray(image.Rect(0, 0, 40, 40)), nil
		},
		Done: func(_ string, err error) { done <- err },
	}
	table := &view.Table{Characters: []view.Character{{Name: "Ash", Portrait: "whole", Hidden: true},
		{Name: "Oak", Portrait: "torn"}}}
	if ash := album.Counters(table)["Ash"]; ash.Portrait != nil || !ash.Ghostly || album.Version() != 0 {
		t.Errorf("before decoding, the counter is %+v", ash)
	}
	close(release)
	if first, second := <-done, <-done; (first == nil) == (second == nil) {
		t.Errorf("the errors are %v and %v", first, second)
	}
	counters := album.Counters(table)
	if counters["Ash"].Portrait == nil || counters["Oak"].Portrait != nil || album.Version() != 1 {
		t.Errorf("after decoding, the counters are %+v", counters)
	}
}
