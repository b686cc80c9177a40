// Package disk is the one way by which saves and settings reach storage.
package disk

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/natefinch/atomic"
)

// A Disk keeps files. It is safe for use by several goroutines.
type Disk interface {
	// Read gives a file's first bytes, up to a limit.
	Read(path string, limit int64) ([]byte, error)
	// ReadEnd gives a file's last bytes, up to a limit.
	ReadEnd(path string, limit int64) ([]byte, error)
	// Replace writes a whole file, or leaves the old one as it was.
	Replace(path string, data []byte) error
	// Stream is Replace for a file that is written bit by bit.
	Stream(path string, write func(io.Writer) error) error
	// Begin is Replace for a file of the program's own. It makes the folder, and does not wait for the drive.
	Begin(path string, data []byte) error
	// Append adds to a file that exists. What it has added outlives the process.
	Append(path string, data []byte) error
	// Flush waits until the drive has a file.
	Flush(path string) error
	// CopyMode lets the same people at one file as at another, where the drive keeps such things.
	CopyMode(from, to string)
	Remove(path string) error
	Stat(path string) (Entry, error)
	List(folder string) ([]Entry, error)
}

// An Entry describes a file. Two are equal if it has not changed.
type Entry struct {
	Name    string
	Folder  bool
	Size    int64
	Changed time.Time
}

// System is the computer's own files.
type System struct{}

var errNotFile = errors.New("that is a folder or a device, not a file")

func (System) Read(path string, limit int64) ([]byte, error) {
	return read(path, limit, func(int64) int64 { return 0 })
}

func (System) ReadEnd(path string, limit int64) ([]byte, error) {
	return read(path, limit, func(size int64) int64 { return max(size-limit, 0) })
}

func read(path string, limit int64, start func(size int64) int64) ([]byte, error) {
	// Looking into a pipe would use up what is in it.
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errNotFile
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, min(info.Size(), limit)+bytes.MinRead))
	_, err = data.ReadFrom(io.NewSectionReader(file, start(info.Size()), limit))
	return data.Bytes(), errors.Join(err, file.Close())
}

func (s System) Replace(path string, data []byte) error { return s.Stream(path, whole(data)) }

func (s System) Stream(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return errNotFile
	} else if err == nil && info.Mode().Perm()&0o200 == 0 {
		return fs.ErrPermission
	}
	part, err := s.writePart(path, write)
	if err != nil {
		return err
	}
	return settle(part, path, errors.Join(part.Sync(), part.Close()))
}

func (s System) Begin(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	part, err := s.writePart(path, whole(data))
	if err != nil {
		return err
	}
	return settle(part, path, part.Close())
}

func whole(data []byte) func(io.Writer) error {
	return func(file io.Writer) error {
		_, err := file.Write(data)
		return err
	}
}

// writePart writes beside path, under a name that nothing opens. The mode is
// that of the file which it will replace, or else what the umask allows.
func (s System) writePart(path string, write func(io.Writer) error) (*os.File, error) {
	name := filepath.Join(filepath.Dir(path), ".knockback-"+rand.Text()+".part")
	part, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	s.CopyMode(path, name)
	if err := write(part); err != nil {
		return nil, settle(part, path, errors.Join(err, part.Close()))
	}
	return part, nil
}

func (System) CopyMode(from, to string) {
	if info, err := os.Stat(from); err == nil {
		_ = os.Chmod(to, info.Mode().Perm()) // Some drives have no permissions to keep.
	}
}

// settle puts a part in its place, or after an error clears it away.
func settle(part *os.File, path string, err error) error {
	if err == nil {
		err = atomic.ReplaceFile(part.Name(), path)
	}
	if err != nil {
		_ = os.Remove(part.Name()) // The first error is the one to tell.
	}
	return err
}

func (System) Flush(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// flushing holds a token while a file is being flushed against a power cut.
var flushing = make(chan struct{}, 1)

func (System) Append(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err != nil {
		return errors.Join(err, file.Close())
	}
	select {
	case flushing <- struct{}{}:
		go func() {
			_, _ = file.Sync(), file.Close() // A failing drive also fails the next write.
			<-flushing
		}()
		return nil
	default:
		return file.Close()
	}
}

func (System) Remove(path string) error { return os.Remove(path) }

func (System) Stat(path string) (Entry, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Entry{}, err
	}
	return Entry{Name: info.Name(), Folder: info.IsDir(), Size: info.Size(), Changed: info.ModTime().UTC()}, nil
}

func (s System) List(folder string) ([]Entry, error) {
	names, err := os.ReadDir(folder)
	var entries []Entry
	for _, name := range names {
		if entry, err := s.Stat(filepath.Join(folder, name.Name())); err == nil {
			entries = append(entries, entry)
		}
	}
	return entries, err
}

// Windows has its own numbers for a full disk.
const windowsHandleDiskFull, windowsDiskFull = syscall.Errno(39), syscall.Errno(112)

// Cause says in plain words why storage failed.
func Cause(err error) string {
	full := errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
	if filepath.Separator == '\\' {
		full = errors.Is(err, windowsDiskFull) || errors.Is(err, windowsHandleDiskFull)
	}
	switch {
	case full:
		return isFull
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return isForbidden
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return "there is no such folder"
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	if inner, ok := errors.AsType[*os.LinkError](err); ok {
		err = inner.Err
	}
	return fmt.Sprint(err)
}
