package universal

// A Result is what a colour means.
type Result string

// Results are what each colour means on one column.
type Results [4]Result

// The results on the Universal Table.
const (
	None        Result = "none"
	Miss        Result = "miss"
	Hit         Result = "hit"
	Slam        Result = "slam"
	Stun        Result = "stun"
	Kill        Result = "kill"
	Bullseye    Result = "bullseye"
	GrandSlam   Result = "grand slam"
	OneArea     Result = "1 area"
	Stagger     Result = "stagger"
	LongStun    Result = "d10 rounds"
	OneRound    Result = "1 round"
	Dying       Result = "dying"
	PartialHold Result = "partial hold"
	FullHold    Result = "full hold"
	Success     Result = "success"
	Failure     Result = "failure"
	AutoHit     Result = "auto-hit"
)

// Words is a result as the players read it. The result itself is what JSON reports.
func (r Result) Words() string {
	switch r {
	case AutoHit:
		return "foe can't miss"
	case None:
		return "no effect"
	default:
		return string(r)
	}
}

// Hits are all the results of an attack but a miss.
var Hits = []Result{Hit, Slam, Stun, Kill, Bullseye, PartialHold, FullHold}

// PlainResults are those of a FEAT that needs green or better.
var PlainResults = Results{Failure, Success, Success, Success}

// ShiftResults writes each colour's column shift as its result.
func ShiftResults(shifts []int) (words Results) {
	for c, shift := range shifts {
		words[c] = None
		if shift != 0 {
			words[c] = Result(Columns(shift))
		}
	}
	return words
}
