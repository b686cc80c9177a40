package universal

// Results are what each colour means on one column.
type Results [4]string

// The results on the Universal Table.
const (
	None        = "none"
	Miss        = "miss"
	Hit         = "hit"
	Slam        = "slam"
	Stun        = "stun"
	Kill        = "kill"
	Bullseye    = "bullseye"
	GrandSlam   = "grand slam"
	OneArea     = "1 area"
	Stagger     = "stagger"
	LongStun    = "d10 rounds"
	OneRound    = "1 round"
	Dying       = "dying"
	PartialHold = "partial hold"
	FullHold    = "full hold"
	Success     = "success"
	Failure     = "failure"
)

// Hits are all the results of an attack but a miss.
var Hits = []string{Hit, Slam, Stun, Kill, Bullseye, PartialHold, FullHold}

// PlainResults are those of a FEAT that needs green or better.
var PlainResults = Results{Failure, Success, Success, Success}

// ShiftResults writes each colour's column shift as its result.
func ShiftResults(shifts []int) (words Results) {
	for c, shift := range shifts {
		words[c] = None
		if shift != 0 {
			words[c] = Columns(shift)
		}
	}
	return words
}
