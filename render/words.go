package render

import (
	"fmt"
	"math"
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

// percent never rounds a doubt to a certainty.
func percent(chance float64) string {
	const noise = 1e-9
	switch {
	case chance > noise && chance < 0.005:
		return "<1%"
	case chance >= 0.995 && chance < 1-noise:
		return "99%"
	}
	return fmt.Sprintf("%.0f%%", math.Round(100*chance))
}
