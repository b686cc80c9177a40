package tv

import (
	"errors"
	"io"
	"os"
	"syscall/js"
)

// In a browser the pipe is a channel between two windows of the page: see cmd/release/web/players.js.
var page = js.Global().Get("playersScreen")

var errBlocked = errors.New("The browser did not open the players’ screen. Allow pop-ups for this page, and try again.")

// A channel is one end of the pipe.
type channel struct {
	end js.Value
	// stirred is told when there may be more to take.
	stirred chan struct{}
	unread  []byte
}

func connect(how string) *channel {
	c := &channel{stirred: make(chan struct{}, 1)}
	c.end = page.Call(how, js.FuncOf(func(js.Value, []js.Value) any {
		select {
		case c.stirred <- struct{}{}:
		default:
		}
		return nil
	}))
	return c
}

func dial(string) (io.ReadWriteCloser, error) { return connect("open"), nil }

func (c *channel) Read(into []byte) (int, error) {
	for len(c.unread) == 0 {
		data := c.end.Get("inbox").Call("shift")
		switch state := c.end.Get("state").String(); {
		case data.Truthy():
			c.unread = make([]byte, data.Length())
			js.CopyBytesToGo(c.unread, data)
		case state == "blocked":
			return 0, errBlocked
		case state == "closed":
			return 0, io.EOF
		default:
			<-c.stirred
		}
	}
	n := copy(into, c.unread)
	c.unread = c.unread[n:]
	return n, nil
}

func (c *channel) Write(data []byte) (int, error) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	c.end.Call("send", bytes)
	return len(data), nil
}

func (c *channel) Close() error {
	c.end.Call("close")
	return nil
}

func whyGone(why error) string {
	if errors.Is(why, errBlocked) {
		return why.Error()
	}
	return gone
}

// Answer gives the pipe from the GM, in a window that is to be the players' screen. In any other it is nil.
func Answer() (line io.ReadWriter, monitor string) {
	if os.Getenv(variable) == "" {
		return nil, ""
	}
	return connect("answer"), Windowed
}
