package maps

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const (
	importMegabytes = 256
	headSize        = 4096
)

var errTooLarge = fmt.Errorf("it is larger than the limit of %d MB", importMegabytes)

// beside finds a path that was written inside a file, with either kind of slash.
func beside(file, written string) string {
	written = filepath.FromSlash(strings.ReplaceAll(strings.TrimSpace(written), `\`, "/"))
	if filepath.IsAbs(written) {
		return written
	}
	return filepath.Join(filepath.Dir(file), written)
}

// regular looks before anything is opened, because opening a pipe may never return.
func regular(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("there is no such file" + didYouMean(path, neighbours(path)))
	case err != nil:
		return nil, cannotRead(err)
	case info.IsDir():
		return nil, errors.New("it is a folder, not a file")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	}
	return info, nil
}

// readWhole reads an ordinary file, if accept likes the look of its beginning.
func readWhole(path string, accept func(head []byte) error) ([]byte, error) {
	info, err := regular(path)
	switch {
	case err != nil:
		return nil, err
	case info.Size() == 0:
		return nil, errors.New("it is empty")
	case info.Size() > importMegabytes<<20:
		return nil, errTooLarge
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotRead(err)
	}
	defer func() { _ = file.Close() }() // Nothing was written.
	reader := bufio.NewReaderSize(io.LimitReader(file, info.Size()), headSize)
	head, _ := reader.Peek(headSize) // A short file has a short head.
	if err := accept(head); err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(reader); err != nil {
		return nil, cannotRead(err)
	}
	return data.Bytes(), nil
}

func isHeroDesigner(path string) bool { return strings.EqualFold(filepath.Ext(path), ".hdc") }
