package sound

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	// tooLate is when a noise would no longer belong with its picture.
	tooLate = 400 * time.Millisecond
	// restAfter is the quiet after which the device is put to sleep. It outlasts any noise.
	restAfter = 3 * time.Second
)

// A device is a sound card that is ready.
type device interface {
	play(samples []float32)
	// wake and rest start and stop its work, which goes on even in silence.
	wake() error
	rest() error
}

type request struct {
	Noise
	asked time.Time
}

var (
	connected atomic.Bool
	requests  = make(chan request, 8)
)

// Connect lets Play be heard. The sound device is not touched until the first noise.
func Connect() {
	if connected.CompareAndSwap(false, true) {
		go serve(requests, openCard, time.After)
	}
}

// Play begins a noise and returns at once. Before Connect, or with no sound device, it does nothing.
func Play(n Noise) {
	if !connected.Load() {
		return
	}
	select {
	case requests <- request{n, time.Now()}:
	default:
	}
}

// serve plays what is asked for, until the device fails.
func serve(requests <-chan request, open func() (device, error), after func(time.Duration) <-chan time.Time) {
	r := <-requests
	card, err := open()
	for more := true; more && err == nil; {
		if time.Since(r.asked) < tooLate {
			card.play(r.samples())
		}
		select {
		case r, more = <-requests:
		case <-after(restAfter):
			if card.rest() != nil {
				return
			}
			if r, more = <-requests; more {
				err = card.wake()
			}
		}
	}
}

// A card is the system's own device. Ebiten's audio is not used, as it ends the program when there is none.
type card struct {
	context *oto.Context
	// playing keeps its players from being collected.
	playing []*oto.Player
}

func openCard() (device, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: rate, ChannelCount: 1, Format: oto.FormatFloat32LE, ApplicationName: "Knockback",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return &card{context: context}, context.Err()
}

func (c *card) play(samples []float32) {
	var data bytes.Buffer
	_ = binary.Write(&data, binary.LittleEndian, samples) // A buffer takes anything.
	player := c.context.NewPlayer(&data)
	player.Play()
	c.playing = append(slices.DeleteFunc(c.playing, func(p *oto.Player) bool { return !p.IsPlaying() }), player)
}

func (c *card) wake() error { return c.context.Resume() }

func (c *card) rest() error {
	c.playing = nil
	return c.context.Suspend()
}
