package shell

import (
	"testing"
)

func TestTheScaleFollowsItsSettingAsFarAsThePanelsFit(t *testing.T) {
	for _, c := range []struct {
		width, height, percent int
		want                   float64
	}{
		{768, 480, 100, 0.75}, {1024, 640, 100, 1}, {1280, 800, 100, 1},
		{1920, 1080, 100, 1.25}, {3840, 2160, 100, 2.5}, {3840, 640, 100, 1},
		{1280, 800, 75, 0.75}, {1280, 800, 200, 1.25}, {1024, 640, 200, 1}, {1536, 864, 125, 1.25},
	} {
		if got := scaleFor(c.width, c.height, c.percent); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
