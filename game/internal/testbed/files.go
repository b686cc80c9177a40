package testbed

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"knockback/maps"
	"knockback/rules/scenario"
)

// Write puts some text in a file.
func Write(t testing.TB, path, text string) {
	t.Helper()
	Must(t, os.WriteFile(path, []byte(text), 0o600))
}

// File is the path of a new file with that name and text, in a folder of its own.
func File(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	Write(t, path, text)
	return path
}

// Read is the text of a file.
func Read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	Must(t, err)
	return string(data)
}

// Load reads a scenario's text, from a file of the test's own.
func Load(t testing.TB, text string) scenario.Node {
	t.Helper()
	written, err := maps.Load(File(t, "scene.toml", text))
	Must(t, err)
	return written
}

// PNG is a black picture. It is not compressed, so a larger one takes longer to write.
func PNG(t testing.TB, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.NoCompression}
	Must(t, encoder.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
	return file.Bytes()
}
