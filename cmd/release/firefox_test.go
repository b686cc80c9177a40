package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestFirefox(t *testing.T) {
	notInCI(t)
	program := cmp.Or(os.Getenv("KNOCKBACK_FIREFOX"), "firefox-esr")
	need(t, program)
	s := newSite(t)
	d := newDesk(t)
	visitorAt(visit{startFirefox(d, program, s), d, s}).inAnyBrowser()
}

// A marionette is the line to Firefox's remote control, on which each message is its length, a colon and JSON.
type marionette struct {
	desk *desk
	line net.Conn
	from *bufio.Reader
}

type firefoxTab struct {
	*marionette
	handle string
}

type object = map[string]any

func startFirefox(d *desk, program string, s site) firefoxTab {
	profile := d.TempDir()
	host, port, _ := net.SplitHostPort(s.Listener.Addr().String())
	settings := strings.NewReplacer("$DOWNLOADS", s.downloads, "$HOST", host, "$PORT", port).
		Replace(string(read(d.T, os.DirFS("cmd/release/testdata"), "firefox.js")))
	check(d.T, writeFolder(profile, []file{{name: "user.js", data: []byte(settings)}}))
	firefox := exec.Command(program, "--marionette", "--no-remote", "--profile", profile,
		"--width", fmt.Sprint(deskWidth), "--height", fmt.Sprint(deskHeight))
	firefox.Env = append(os.Environ(), "MOZ_CRASHREPORTER_DISABLE=1", "MOZ_REMOTE_SETTINGS_DEVTOOLS=1")
	start(d.T, firefox)

	control := must(os.ReadFile(d.appears(filepath.Join(profile, "MarionetteActivePort"))))(d.T)
	line := must(net.Dial("tcp", net.JoinHostPort(host, strings.TrimSpace(string(control)))))(d.T)
	m := &marionette{d, line, bufio.NewReader(line)}
	m.hear() // its greeting
	m.call("WebDriver:NewSession", object{"timeouts": object{"script": patience.Milliseconds()}})
	return firefoxTab{m, m.call("WebDriver:GetWindowHandle", object{}).Value}
}

func (m *marionette) hear() []byte {
	m.desk.Helper()
	check(m.desk.T, m.line.SetDeadline(time.Now().Add(*patience)))
	var length int
	must(fmt.Fscanf(m.from, "%d:", &length))(m.desk.T)
	message := make([]byte, length)
	must(io.ReadFull(m.from, message))(m.desk.T)
	return message
}

func (m *marionette) call(command string, with object) (result struct{ Value, Handle string }) {
	t := m.desk.T
	t.Helper()
	message := must(json.Marshal([]any{0, 1, command, with}))(t)
	must(fmt.Fprintf(m.line, "%d:%s", len(message), message))(t)
	var failure struct{ Error, Message string }
	check(t, json.Unmarshal(m.hear(), &[]any{nil, nil, &failure, &result}))
	if failure.Error != "" {
		t.Fatal(command, failure)
	}
	return result
}

func (f firefoxTab) visit(address string) { f.call("WebDriver:Navigate", object{"url": address}) }

func (f firefoxTab) ask(script string) string {
	const inThePage = `return Promise.resolve(window.eval(arguments[0])).then(String)`
	return f.call("WebDriver:ExecuteScript", object{"script": inThePage, "args": []string{script}}).Value
}

func (f firefoxTab) raise() { f.call("WebDriver:SwitchToWindow", object{"handle": f.handle}) }

func (f firefoxTab) another() tab {
	f.handle = f.call("WebDriver:NewWindow", object{"type": "tab"}).Handle
	f.raise()
	return f
}
