//go:build !windows

package picker

func roots() []Entry { return []Entry{{Name: "Computer", Path: "/"}} }

func markedHidden(string) bool { return false }

func forbidden(string) (why string) { return "" }
