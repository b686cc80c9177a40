//go:build !windows && !darwin && !js

package device

import (
	"errors"
	"io"
	"math"
	"sync"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// X has no store for a clipboard: a program owns it, and answers the others. This asks
// and answers by itself, since the libraries need either a C compiler or xclip.
type selection struct {
	server                   *xgb.Conn
	window                   xproto.Window
	clipboard, utf8, targets xproto.Atom
	answers                  chan xproto.SelectionNotifyEvent

	mutex sync.Mutex
	owned string
}

var connect = sync.OnceValues(func() (*selection, error) {
	xgb.Logger.SetOutput(io.Discard)
	server, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	s := &selection{server: server, answers: make(chan xproto.SelectionNotifyEvent, 1)}
	atoms := map[string]*xproto.Atom{"CLIPBOARD": &s.clipboard, "UTF8_STRING": &s.utf8, "TARGETS": &s.targets}
	for name, atom := range atoms {
		reply, err := xproto.InternAtom(server, false, uint16(len(name)), name).Reply()
		if err != nil {
			return nil, err
		}
		*atom = reply.Atom
	}
	s.window, err = xproto.NewWindowId(server)
	if err != nil {
		return nil, err
	}
	root := xproto.Setup(server).DefaultScreen(server).Root
	xproto.CreateWindow(server, 0, s.window, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil)
	go s.serve()
	return s, nil
})

func (s *selection) serve() {
	for {
		event, err := s.server.WaitForEvent()
		switch event := event.(type) {
		case xproto.SelectionRequestEvent:
			s.answer(event)
		case xproto.SelectionNotifyEvent:
			select {
			case s.answers <- event:
			default:
			}
		case nil:
			if err == nil { // The connection has closed.
				return
			}
		}
	}
}

func (s *selection) answer(asked xproto.SelectionRequestEvent) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	put := func(kind xproto.Atom, bits byte, data []byte) {
		count := uint32(len(data) * 8 / int(bits))
		xproto.ChangeProperty(s.server, xproto.PropModeReplace,
			asked.Requestor, asked.Property, kind, bits, count, data)
	}
	switch asked.Target {
	case s.utf8:
		put(s.utf8, 8, []byte(s.owned))
	case s.targets:
		kinds := make([]byte, 4)
		xgb.Put32(kinds, uint32(s.utf8))
		put(xproto.AtomAtom, 32, kinds)
	default:
		asked.Property = xproto.AtomNone
	}
	done := xproto.SelectionNotifyEvent{
		Time: asked.Time, Requestor: asked.Requestor,
		Selection: asked.Selection, Target: asked.Target, Property: asked.Property,
	}
	xproto.SendEvent(s.server, false, asked.Requestor, xproto.EventMaskNoEvent, string(done.Bytes()))
}

func writeClipboard(text string) error {
	s, err := connect()
	if err != nil {
		return err
	}
	s.mutex.Lock()
	s.owned = text
	s.mutex.Unlock()
	return xproto.SetSelectionOwnerChecked(s.server, s.window, s.clipboard, xproto.TimeCurrentTime).Check()
}

var errNoText = errors.New("the clipboard has no text")

func readClipboard() (string, error) {
	s, err := connect()
	if err != nil {
		return "", err
	}
	for len(s.answers) > 0 { // One that came too late for an earlier paste.
		<-s.answers
	}
	xproto.ConvertSelection(s.server, s.window, s.clipboard, s.utf8, s.clipboard, xproto.TimeCurrentTime)
	select {
	case <-s.answers:
	case <-time.After(time.Second):
		return "", errNoText
	}
	reply, err := xproto.GetProperty(s.server, true, s.window, s.clipboard, s.utf8, 0, math.MaxUint16).Reply()
	if err != nil {
		return "", err
	}
	return string(reply.Value), nil
}
