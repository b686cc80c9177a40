package version

import (
	"runtime/debug"
	"testing"
)

func TestABuildNamesItsCommit(t *testing.T) {
	commit := debug.BuildSetting{Key: "vcs.revision", Value: "0123456789abcdef"}
	for want, settings := range map[string][]debug.BuildSetting{
		"":                                nil,
		" (commit 0123456)":               {commit, {Key: "vcs.modified", Value: "false"}},
		" (commit 0123456, with changes)": {commit, {Key: "vcs.modified", Value: "true"}},
	} {
		if got := describe(settings); got != Number+want {
			t.Errorf("got %q, want %q", got, Number+want)
		}
	}
}
