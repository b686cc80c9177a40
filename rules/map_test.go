package rules

import (
	"fmt"
	"strings"
	"testing"
)

func TestAMistypedGridIsOfferedTheShapeThatWasMeant(t *testing.T) {
	for typed, want := range map[string]string{"square.": "square", "sqaures": "square", "inchs": "inch", "hexagon": "hex"} {
		_, err := Open(keys("rules=hero5").With("map", keys("grid=%s columns=9 rows=9", typed)))
		if !strings.Contains(fmt.Sprint(err), "the nearest is "+want) {
			t.Errorf("%s gives %v", typed, err)
		}
	}
}
