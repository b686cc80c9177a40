package render

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// signed writes a number with a true minus sign.
func signed(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }
