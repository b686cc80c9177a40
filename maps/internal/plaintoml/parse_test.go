package plaintoml

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"knockback/rules/scenario"
)

// outline writes a tree on one line, with each node's line after an @.
func outline(n scenario.Node) string {
	var items []string
	for _, item := range n.Items {
		items = append(items, outline(item))
	}
	text := n.Text
	switch n.Kind {
	case scenario.Table:
		text = "{" + strings.Join(items, " ") + "}"
	case scenario.List:
		text = "[" + strings.Join(items, " ") + "]"
	case scenario.Word:
		text = "<" + text + ">"
	}
	return fmt.Sprintf("%s@%d:%s", n.Key, n.Line, strings.ReplaceAll(text, "\n", "¶"))
}

var layouts = map[string]string{
	"```toml\na = 1\n```":                                          "a@2:1",
	"z = 1\n\n# note\na = 2.5 # more":                              "z@1:1 a@4:2.5",
	"map.rows = 3\nMap.columns = 4":                                "map@1:{rows@1:3 columns@2:4}",
	"a = [\n 'x', # ]\n\n [1,\n  2],\n]":                           "a@1:[@2:<x> @4:[@4:1 @5:2]]",
	"a = [\n {b = 1},\n {b = 2,\n  c.d = 3},\n]":                   "a@1:[@2:{b@2:1} @3:{b@3:2 c@4:{d@4:3}}]",
	"a = []\n[[A]]\nb = {c = 1}\nb.d = 2":                          "a@1:[@2:{b@3:{c@3:1 d@4:2}}]",
	"a = [\n[true]\n]":                                             "a@1:[@2:[@2:true]]",
	"a = \"\"\"\n[b]\nc = 1\"\"\"\nd = 1":                          "a@1:<[b]¶c = 1> d@4:1",
	"[a.b]\n[a]\nc = 1":                                            "a@1:{b@1:{} c@3:1}",
	"[[C]]\n[[c.Attack]]\n[[c]]\n[[C.attack]]\nx=1\n[[ c.ATTACK]]": "C@1:[@1:{Attack@2:[@2:{}]} @3:{attack@4:[@4:{x@5:1} @6:{}]}]",
	"“my key” = 1\nknockback resistance = 2":                       "my key@1:1 knockback resistance@2:2",
}

func TestLinesAndOrder(t *testing.T) {
	for text, want := range layouts {
		tree, err := Parse("f", text)
		if got := outline(tree); err != nil || got != "@1:{"+want+"}" {
			t.Errorf("%q\n got %s (%v)\nwant @1:{%s}", text, got, err, want)
		}
	}
}

var values = map[string]string{
	`True`: "true", `FALSE`: "false", `1_000`: "1000", `08`: "8", `+3`: "3", `−2`: "-2", `2.0`: "2", `1e3`: "1000",
	`nan`: "<nan>", `1981-07-01`: "<1981-07-01>", `""`: "<>",
	`“Ember”`: "<Ember>", `”Ember”`: "<Ember>", `„Ember“`: "<Ember>", `"Ember”`: "<Ember>", `“Ember"`: "<Ember>", `‘Ember’`: "<Ember>",
	`"She said “go”, and went"`:  "<She said “go”, and went>",
	`“She said “go”, and went”`:  "<She said “go”, and went>",
	`‘Ember’s blast’ # it’s hot`: "<Ember’s blast>",
	`“Ember’s #1”`:               "<Ember’s #1>",
	`'6"'`:                       `<6">`, `"6\""`: `<6">`, `"6""`: `<6">`, `“6””`: "<6”>", `“6\””`: `<6">`,
	`"a\tb\u00e9\\"`: "<a\tbé\\>", `'C:\maps'`: `<C:\maps>`,
	`“““two “long” words”””`: "<two “long” words>", `"""say "hi""""`: `<say "hi">`,
	`[“A1”,“B2”, "C3”, "D4"]`: "[@1:<A1> @1:<B2> @1:<C3> @1:<D4>]",
}

func TestValues(t *testing.T) {
	for text, want := range values {
		tree, err := Parse("f", "v = "+text)
		if got := outline(tree); err != nil || got != "@1:{v@1:"+want+"}" {
			t.Errorf("%s: got %s (%v), want %s", text, got, err, want)
		}
	}
}

var faults = map[string][]string{
	"name = Loading dock":                      {`f:1: Loading dock needs quotes around it: "Loading dock"`},
	`flight = 6"`:                              {`f:1: 6" needs single quotes around it: '6"'`},
	`name = Ember"`:                            {`f:1: Ember" lacks its opening quote`},
	"color = #e4572e":                          {`f:1: color has no value after its =; a colour needs quotes: "#e4572e"`},
	"a = \"open\nb 2\nc =\nd = 1, 2\ne = 1":    {"f:1: the text “\"open” has no closing quote", "f:2: “b 2” needs an =", "f:3: c has no value", "f:4: “, 2” is left over"},
	"dex = 1\n\nDEX = 2":                       {"f:3: DEX is given twice, here and on line 1"},
	"a = {colour = 1, color = 2}":              {"f:1: color is given twice"},
	"a = 1\na = 2\nb = [1,,\n2]\nA = 3":        {"f:2: a is given", "f:3: a value", "f:5: A is given"},
	"a = 1 b = 2":                              {"f:1: there is a second ="},
	"a = [1,\n 2\nb = x":                       {"f:1: the list that starts here has no closing ]", "f:3: x needs quotes"},
	"a = [[1, 2],\n\n[[wall]]\nb = 1":          {"f:1: the list that starts here has no closing ]"},
	"a = {b = 1\nc = 2":                        {"f:1: the table that starts here has no closing }"},
	"a = [{b = 1]":                             {"f:1: the table that starts on line 1 must close with }"},
	"a = [\"x\"\n \"y\"]\nb = [“x” “y”]":       {"f:1: a comma is missing before “\"y\"]”", "f:3: a comma is missing"},
	`a = ["x" "y"]`:                            {"f:1: a comma is missing"},
	"a = [1,,2]":                               {"f:1: a value is missing"},
	"[[wall]\na = 1\n[map]]":                   {"f:1: this heading's brackets do not match; write [[wall]]", "f:3: this heading's"},
	"[map]\n[Map]":                             {"f:2: [Map] is given twice, here and on line 1"},
	"[[wall]]\n[wall]":                         {"f:2: write [[wall]] with double brackets, as on line 1"},
	"[wall]\n[[wall]]\n[[wall]]":               {"f:1: write [[wall]] with double brackets, as on line 2"},
	"[[c.attack]]\n[[c]]":                      {"f:1: this belongs under a [[c]], but the first is on line 2"},
	"a = 1\n[a.b]":                             {"f:2: a already has a value on line 1"},
	`image = "C:\maps"`:                        {`f:1: a \ has a special meaning`},
	"// note":                                  {"f:1: expected a key such as name"},
	"a = 99999999999999999999":                 {"f:1: the number 99999999999999999999 is too large"},
	"a = " + strings.Repeat("[", 100_000):      {"f:1: lists and tables are nested deeper than the limit of 16"},
	"a = " + strings.Repeat("{a=", 100_000):    {"f:1: lists and tables are nested deeper"},
	"[" + strings.Repeat("a.", 100_000) + "a]": {"f:1: lists and tables are nested deeper"},
}

func TestProblems(t *testing.T) {
	for text, want := range faults {
		_, err := Parse("f", text)
		got, _ := errors.AsType[scenario.Problems](err)
		if len(got) != len(want) {
			t.Errorf("%.60q: got %v\nwant %q", text, err, want)
			continue
		}
		for i, problem := range got {
			if !strings.HasPrefix(problem.Error(), want[i]) {
				t.Errorf("%.60q: got %q, want %q", text, problem, want[i])
			}
		}
	}
}

func TestProblemsAreCapped(t *testing.T) {
	_, err := Parse("f", strings.Repeat("a =\n", 1000))
	if got, _ := errors.AsType[scenario.Problems](err); len(got) != maxProblems+1 {
		t.Errorf("got %d problems", len(got))
	}
}

func TestOnlyAWholeTreeComesWithProblems(t *testing.T) {
	if tree, _ := Parse("f", "a = x\nb = 1"); outline(tree) != "@1:{a@1:<x> b@2:1}" {
		t.Errorf("after a slip: %s", outline(tree))
	}
	if tree, _ := Parse("f", "a\nb = 1"); tree.Kind != "" {
		t.Errorf("after a skipped line: %s", outline(tree))
	}
}

// FuzzParse holds that any text gets a tree or problems on real lines, and that
// where the library reads it too, the two agree.
func FuzzParse(f *testing.F) {
	for text := range layouts {
		f.Add(text)
	}
	for text := range values {
		f.Add("v = " + text)
	}
	for text := range faults {
		f.Add(text[:min(len(text), 100)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00\ufeff") {
			return // Such text is evened out before it gets here.
		}
		mendsToValid(t, text)
		tree, err := Parse("f", text)
		problems, _ := errors.AsType[scenario.Problems](err)
		for _, problem := range problems {
			if problem.File != "f" || problem.Line < 1 || problem.Line > strings.Count(text, "\n")+1 {
				t.Fatalf("misplaced: %v", problem)
			}
		}
		var strict map[string]any
		if _, strictErr := toml.Decode(text, &strict); err == nil && strictErr == nil && !agrees(tree, strict) {
			t.Fatalf("read %s, but the library read %#v", outline(tree), strict)
		}
	})
}

func agrees(n scenario.Node, strict any) bool {
	switch strict := strict.(type) {
	case string:
		return n.Kind == scenario.Word && n.Text == strict
	case int64:
		return n.Kind == scenario.Number && n.Text == fmt.Sprint(strict)
	case []any:
		for i, item := range strict {
			if len(n.Items) != len(strict) || !agrees(n.Items[i], item) {
				return false
			}
		}
	case map[string]any:
		// Keys that differ only in case are merged, so there may be fewer.
		for _, item := range n.Items {
			if value, ok := strict[item.Key]; len(n.Items) == len(strict) && (!ok || !agrees(item, value)) {
				return false
			}
		}
	}
	return true
}

func BenchmarkParse(b *testing.B) {
	text := "[[wall]]\nbetween = [\n" + strings.Repeat("  [\"AF108\", \"AF109\"],\n", 100_000) + "]\n"
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := Parse("f", text); err != nil {
			b.Fatal(err)
		}
	}
}
