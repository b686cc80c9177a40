package main

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

var (
	code = regexp.MustCompile("(?s)```.*?```|`[^`\n]*`")
	// link matches Markdown's links and pictures, and those in HTML.
	link = regexp.MustCompile(`(?:\]\(|(?:src|href)=")([^)"\s]+)`)
)

func TestEachKindOfArchiveHasTheWholeManual(t *testing.T) {
	pages := append(must(filesUnder(os.DirFS("."), "docs"))(t), must(filesUnder(os.DirFS("."), "README.md"))(t)...)
	for _, name := range []string{"linux-amd64", "macos-arm64"} {
		of, folder := targetNamed(name), t.TempDir()
		check(t, of.pack([]byte("program"), folder))
		unpacked := os.DirFS(unpack(t, of.path(folder), t.TempDir()))
		for _, page := range pages {
			if !bytes.Equal(read(t, unpacked, page.name), page.data) {
				t.Errorf("%s has another %s", name, page.name)
			}
			if path.Ext(page.name) == ".md" {
				followLinks(t, unpacked, page)
			}
		}
	}
}

// followLinks finds those that lead out of the archive, as to the source.
func followLinks(t *testing.T, archive fs.FS, page file) {
	t.Helper()
	for _, found := range link.FindAllSubmatch(code.ReplaceAll(page.data, nil), -1) {
		to, _, _ := strings.Cut(string(found[1]), "#")
		if _, err := fs.Stat(archive, path.Join(path.Dir(page.name), to)); err != nil && !strings.Contains(to, ":") {
			t.Errorf("%s links to %s, which is not in the archive", page.name, to)
		}
	}
}
