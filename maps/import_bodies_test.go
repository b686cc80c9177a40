package maps

import (
	"fmt"
	"testing"
)

func TestBodiesAndWaysOfClimbing(t *testing.T) {
	checkSheets(t, []sheetCase{
		{name: "growth to 4 m", powers: power(`GROWTH LEVELS="3"`), want: "tall:1}"},
		{name: "growth to 8 m", sixth: true, powers: power(`GROWTH OPTIONID="ENORMOUS"`), want: "span:2,tall:3}"},
		{
			name: "growth beyond the rules", sixth: true, powers: power(`GROWTH OPTIONID="COLOSSAL"`),
			want: "span:6,tall:19}\nskipped:[Part of Growth: it is 64″ tall and 32″ wide",
		},
		{name: "swinging", sixth: true, powers: power(`SWINGING LEVELS="20"`), want: "swinging:20"},
		{name: "clinging", powers: power(`CLINGING`), want: "clinging:true"},
	})
}

func TestAVehicleBecomesOne(t *testing.T) {
	for size, want := range map[int]struct{ cells, seats int }{0: {1, 1}, 3: {2, 4}, 5: {3, 10}, 18: {30, 500}} {
		imported := mustImport(t, "a.hdc", sheetCase{sixth: true, figures: fmt.Sprintf(`<SIZE LEVELS="%d"/>`, size)}.file())
		holds(t, imported, fmt.Sprintf("vehicle:true,length:%d,seats:%d", want.cells, want.seats))
		if van := openImported(t, imported).Table().Characters[0]; !van.Vehicle || max(1, len(van.Cells)) != want.cells {
			t.Errorf("Size %d fills %v", size, van.Cells)
		}
	}
}
