package sim_test

import (
	"strconv"
	"testing"
)

func TestTheSummaryAgreesWithTheRows(t *testing.T) {
	run, rows := play(t, duel(t))
	r := run.Results()[0]
	wins, out, dealt, shorter, longer := 0, 0, 0, 0, 0
	for _, row := range rows[1:] {
		number := func(column int) int { n, _ := strconv.Atoi(row[column]); return n }
		if row[3] == "heroes" {
			wins++
		}
		if number(4) < r.Median {
			shorter++
		} else if number(4) > r.Median {
			longer++
		}
		out, dealt = out+number(6), dealt+number(8)
	}
	ember := r.Characters[0]
	if wins != r.Wins["heroes"] || ember.KnockedOut != r.Share(out) || ember.Dealt != r.Share(dealt) || dealt == 0 ||
		2*max(shorter, longer) > r.Battles {
		t.Errorf("the rows give %d wins, %d knock-outs and %d dealt; the summary is %+v", wins, out, dealt, r)
	}
}

func TestASquadThatGrowsHasColumnsForAll(t *testing.T) {
	plan := duel(t)
	plan.Battles, plan.Vary = 1, "Ember.count=1,2"
	_, rows := play(t, plan)
	if last := len(rows[0]) - 1; rows[0][last] != "Ember 2 taken" || rows[1][last] != "" || rows[2][last] == "" {
		t.Errorf("%q", rows)
	}
}

func TestNamesAreNoFormulas(t *testing.T) {
	_, rows := play(t, planFor(t, "testdata/formulas.toml", 5))
	if rows[0][0] != "\uFEFFbattle" || rows[0][6] != "'=1+1 knocked out" || rows[0][10] != "Zoë;'@A1 knocked out" ||
		rows[1][3] != "'+side" {
		t.Errorf("%q", rows[:2])
	}
}
