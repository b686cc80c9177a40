//go:build windows || darwin

package device

import (
	"os"

	"github.com/atotto/clipboard"
)

// A Mac's clipboard mangles all but ASCII for a program that has no language, as one from the Finder has not.
func init() {
	if os.Getenv("LANG") == "" {
		_ = os.Setenv("LANG", "en_US.UTF-8") // The name is a good one.
	}
}

func readClipboard() (string, error) { return clipboard.ReadAll() }

func writeClipboard(text string) error { return clipboard.WriteAll(text) }
