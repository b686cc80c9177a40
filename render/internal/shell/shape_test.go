package shell

import (
	"image"
	"testing"
)

func TestTheWindowOpensAsItWasLeftIfTheMonitorHasRoom(t *testing.T) {
	laptop, desk := image.Pt(1366, 768), image.Pt(1920, 1080)
	for _, c := range []struct {
		last    shape
		monitor image.Point
		want    shape
	}{
		{shape{}, desk, shape{image.Pt(1440, 810), false}},
		{shape{}, laptop, shape{image.Pt(1280, 768), true}},
		{shape{maximised: true}, desk, shape{image.Pt(1440, 810), true}},
		{shape{size: image.Pt(1100, 680)}, laptop, shape{image.Pt(1100, 680), false}},
		{shape{size: image.Pt(1800, 1000)}, laptop, shape{laptop, true}},
		{shape{size: image.Pt(-5, 1)}, desk, shape{smallest, false}},
	} {
		if got := c.last.on(c.monitor); got != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}
