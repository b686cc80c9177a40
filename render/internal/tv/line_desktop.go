//go:build !js

package tv

import (
	"errors"
	"io"
	"os"
	"os/exec"
)

// A process is this program again, as the players' screen.
type process struct {
	io.Reader
	io.Writer
	command *exec.Cmd
}

func dial(monitor string) (io.ReadWriteCloser, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	command := exec.Command(program)
	command.Env, command.Stderr = append(os.Environ(), variable+"="+monitor), os.Stderr
	to, errIn := command.StdinPipe()
	from, errOut := command.StdoutPipe()
	if err := errors.Join(errIn, errOut); err != nil {
		return nil, err
	}
	return &process{from, to, command}, command.Start()
}

// Close does not ask, as the process has nothing to keep and may have stalled.
func (p *process) Close() error {
	err := p.command.Process.Kill()
	go p.command.Wait() //nolint:errcheck // It was killed.
	return err
}

func whyGone(error) string { return gone }

// Answer gives the pipe from the GM and a monitor's label, in a process that is to be the players' screen.
// In any other the pipe is nil.
func Answer() (line io.ReadWriter, monitor string) {
	if monitor = os.Getenv(variable); monitor == "" {
		return nil, ""
	}
	return struct {
		io.Reader
		io.Writer
	}{os.Stdin, os.Stdout}, monitor
}
