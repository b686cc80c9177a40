package notice

import "testing"

func TestARefusalOutlastsItsNoticeAndIsNewWhenTurned(t *testing.T) {
	var b Board
	allowed := false
	b.Refuse(Refused{Message: "Too far."}, func() { allowed = true })
	b.Say("Too far.")
	folded := b.Refused()
	b.Touch()
	b.Turn()
	if b.Text() != "" || folded.Open || !b.Refused().Open || !b.Liftable() {
		t.Fatalf("the notice is %q, and the refusal %+v", b.Text(), b.Refused())
	}
	b.Allow()
	if !allowed || !b.Forget() || b.Forget() {
		t.Error("it was not allowed, or not forgotten just once")
	}
}
