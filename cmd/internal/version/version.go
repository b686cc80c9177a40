// Package version says which Knockback this is.
package version

import "runtime/debug"

// Number is raised for each release. Windows and macOS need three plain numbers.
const Number = "0.1.0"

// String is the number, with the commit that the program was built from if Go has recorded it.
func String() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return Number
	}
	return describe(info.Settings)
}

func describe(settings []debug.BuildSetting) string {
	built := map[string]string{}
	for _, setting := range settings {
		built[setting.Key] = setting.Value
	}
	commit := built["vcs.revision"]
	if commit == "" {
		return Number
	}
	commit = commit[:min(len(commit), 7)]
	if built["vcs.modified"] == "true" {
		commit += ", with changes"
	}
	return Number + " (commit " + commit + ")"
}
