package sound

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestEveryNoiseIsHeardAndGrowsWithItsForce(t *testing.T) {
	for kind := Punch; kind <= Crunch; kind++ {
		soft, hard := Noise{kind, 0}.samples(), Noise{kind, 1}.samples()
		if len(soft) == 0 || len(hard) <= len(soft) || len(hard) >= int(restAfter.Seconds())*rate {
			t.Fatalf("kind %d has %d samples when soft, and %d when hard", kind, len(soft), len(hard))
		}
		if least, most := slices.Max(soft), slices.Max(hard); !(0.05 < least && least < most && most < 1) {
			t.Errorf("kind %d peaks at %v when soft, and %v when hard", kind, least, most)
		}
	}
}

// A tape is a device that notes what is asked of it.
type tape struct{ did []string }

func (t *tape) play([]float32) { t.did = append(t.did, "play") }

func (t *tape) wake() error { t.did = append(t.did, "wake"); return nil }

func (t *tape) rest() error { t.did = append(t.did, "rest"); return nil }

func asked(at ...time.Time) <-chan request {
	queue := make(chan request, len(at))
	for _, when := range at {
		queue <- request{Noise{Kind: Punch}, when}
	}
	close(queue)
	return queue
}

func never(time.Duration) <-chan time.Time { return nil }

func TestALateNoiseIsDropped(t *testing.T) {
	for age, want := range map[time.Duration][]string{0: {"play"}, tooLate: nil} {
		synctest.Test(t, func(t *testing.T) {
			card := &tape{}
			serve(asked(time.Now().Add(-age)), func() (device, error) { return card, nil }, never)
			if !slices.Equal(card.did, want) {
				t.Errorf("for a noise %v old, the device did %q", age, card.did)
			}
		})
	}
}

func TestTheDeviceRestsInAQuietAndWakesForTheNextNoise(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card, queue := &tape{}, make(chan request)
		go func() {
			for _, quiet := range []time.Duration{0, restAfter / 2, 2 * restAfter} {
				time.Sleep(quiet)
				queue <- request{Noise{Kind: Punch}, time.Now()}
			}
			close(queue)
		}()
		serve(queue, func() (device, error) { return card, nil }, time.After)
		if want := []string{"play", "play", "rest", "wake", "play"}; !slices.Equal(card.did, want) {
			t.Errorf("the device did %q", card.did)
		}
	})
}

func TestWithNoDeviceItIsTriedOnce(t *testing.T) {
	card, tries, soon := &tape{}, 0, time.Now().Add(time.Hour)
	serve(asked(soon, soon), func() (device, error) { tries++; return card, errors.New("no card") }, never)
	if tries != 1 || len(card.did) > 0 {
		t.Errorf("after %d tries the device did %q", tries, card.did)
	}
}
