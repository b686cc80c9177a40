package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"
)

// A file is part of a release. Its name has forward slashes.
type file struct {
	name string
	data []byte
	runs bool
}

func (f file) mode() fs.FileMode {
	if f.runs {
		return 0o755
	}
	return 0o644
}

// filesUnder reads a file, or every file in a folder.
func filesUnder(from fs.FS, top string) (files []file, err error) {
	err = fs.WalkDir(from, top, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(from, name)
		files = append(files, file{name: name, data: data})
		return err
	})
	return files, err
}

// manual is the pages, their pictures, and the files that they offer as examples, each where the links expect it.
func manual() (files []file, err error) {
	repository := os.DirFS(".")
	for _, pattern := range []string{
		"README.md", "docs", "maps/*.toml", "assets/lessons/*.toml",
		"rules/internal/hero/edition/editions/common.toml", "rules/internal/faserip/faserip.toml",
	} {
		tops, _ := fs.Glob(repository, pattern) // The patterns are sound.
		for _, top := range tops {
			found, err := filesUnder(repository, top)
			if err != nil {
				return nil, err
			}
			files = append(files, found...)
		}
	}
	return files, nil
}

func writeFolder(folder string, files []file) error {
	for _, f := range files {
		to := filepath.Join(folder, filepath.FromSlash(f.name))
		if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(to, f.data, f.mode()); err != nil {
			return err
		}
	}
	return nil
}

func zipped(folder string, files []file) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(folder, f.name), Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return data.Bytes(), err
}

func tarred(folder string, files []file) ([]byte, error) {
	var data bytes.Buffer
	squeezed := gzip.NewWriter(&data)
	archive := tar.NewWriter(squeezed)
	for _, f := range files {
		err := archive.WriteHeader(&tar.Header{
			Name: path.Join(folder, f.name), Size: int64(len(f.data)), Mode: int64(f.mode()), ModTime: time.Now().Truncate(time.Second),
		})
		if err == nil {
			_, err = archive.Write(f.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), squeezed.Close())
	return data.Bytes(), err
}
