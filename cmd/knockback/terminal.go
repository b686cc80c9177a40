package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// A terminal is the program's three standard streams.
type terminal struct {
	in            io.Reader
	out, messages printer
}

// A printer writes lines, and keeps its first error for the end.
type printer struct {
	to  io.Writer
	err error
}

// line prints plain text: a name from a file cannot send the terminal control codes.
func (p *printer) line(format string, args ...any) {
	text := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, fmt.Sprintf(format, args...))
	if p.err == nil {
		_, p.err = io.WriteString(p.to, text+"\n")
	}
}

// columns prints rows with their cells lined up.
func (p *printer) columns(rows [][]string) {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], len([]rune(cell)))
		}
	}
	for _, row := range rows {
		var text strings.Builder
		for i, cell := range row {
			fmt.Fprintf(&text, "%-*s  ", widths[i], cell)
		}
		p.line("%s", strings.TrimRight(text.String(), " "))
	}
}

func (p *printer) json(object any) {
	encoder := json.NewEncoder(p.to)
	encoder.SetEscapeHTML(false)
	if p.err == nil {
		p.err = encoder.Encode(object)
	}
}
