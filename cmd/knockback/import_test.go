package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"knockback/maps"
)

// A record is a JSON object whose shape differs from sample to sample.
type record map[string]any

func (r record) list(key string) (records []record) {
	items, _ := r[key].([]any)
	for _, item := range items {
		records = append(records, item.(map[string]any))
	}
	return records
}

func (r record) number(key string) float64 {
	n, _ := r[key].(float64)
	return n
}

func (r record) has(t *testing.T, key string, want any) {
	t.Helper()
	if fmt.Sprint(r[key]) != fmt.Sprint(want) {
		t.Errorf("%v: %s is %v, want %v", r["name"], key, r[key], want)
	}
}

// TestRealFiles imports files made by other programs. KNOCKBACK_SAMPLES names a
// folder with hdc/, uvtt/ and an expected.json of their values.
func TestRealFiles(t *testing.T) {
	folder := os.Getenv("KNOCKBACK_SAMPLES")
	if folder == "" {
		t.Skip("KNOCKBACK_SAMPLES is not set")
	}
	var expected struct{ HDC, UVTT map[string]record }
	data, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	if err == nil {
		err = json.Unmarshal(data, &expected)
	}
	paths, _ := filepath.Glob(filepath.Join(folder, "*", "*"))
	if err != nil || len(paths) != len(expected.HDC)+len(expected.UVTT) {
		t.Fatalf("expected.json does not describe the %d files: %v", len(paths), err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			out := filepath.Join(t.TempDir(), "out.toml")
			var got record
			if err := json.Unmarshal(succeed(t, "", "import", path, "--json", "-o", out), &got); err != nil {
				t.Fatal(err)
			}
			if verdict := succeed(t, "", "check", out); !bytes.HasSuffix(verdict, []byte("OK\n")) {
				t.Errorf("%s", verdict)
			}
			if want, found := expected.HDC[filepath.Base(path)]; found {
				compareCharacter(t, got, want)
			} else {
				compareMap(t, got, expected.UVTT[filepath.Base(path)], filepath.Dir(out))
			}
		})
	}
}

func compareCharacter(t *testing.T, report, want record) {
	report.has(t, "rules", fmt.Sprint("hero", want["edition"]))
	got := record(report["character"].(map[string]any))
	for _, key := range strings.Fields("name str dex con int ego spd rpd red rec end body stun ocv dcv running swimming leaping flight") {
		if value, stated := want[key]; stated {
			got.has(t, key, value)
		}
	}
	for _, key := range []string{"pd", "ed"} {
		got.has(t, key, want.number(key)+got.number("r"+key))
	}
	named := func(name any) record {
		for _, attack := range got.list("attack") {
			if attack["name"] == name {
				return attack
			}
		}
		return record{"name": name}
	}
	for _, attack := range want.list("attacks") {
		compareAttack(t, named(attack["name"]), attack)
	}
	for _, maneuver := range want.list("maneuvers") {
		attack := named(maneuver["name"])
		attack.has(t, "ocv", maneuver.number("ocv"))
		attack.has(t, "dcv", maneuver.number("dcv"))
		if dice, stated := maneuver["dice"]; stated {
			attack.has(t, "dice", dice)
		}
	}
}

func compareAttack(t *testing.T, got, want record) {
	kinds := map[any]string{"blast": "normal", "hand_attack": "normal", "killing_hth": "killing", "killing_ranged": "killing", "mental": "mental"}
	got.has(t, "kind", kinds[want["kind"]])
	got.has(t, "dice", want["dice"])
	got.has(t, "pool", want["multipower"])
	if against, stated := want["against"].(string); stated {
		got.has(t, "defense", strings.ToLower(against))
	}
	modifiers, _ := want["modifiers"].([]any)
	if slices.Contains(modifiers, "NOKB") {
		got.has(t, "knockback", false)
	}
	if slices.Contains(modifiers, "REDUCEDEND:ZERO") {
		got.has(t, "end", 0)
	}
}

func compareMap(t *testing.T, got, want record, folder string) {
	mat := record(got["map"].(map[string]any))
	mat.has(t, "grid", "inch")
	mat.has(t, "columns", want["columns"])
	mat.has(t, "rows", want["rows"])
	name := fmt.Sprint(mat["image"])
	file, _ := os.ReadFile(filepath.Join(folder, name)) // A missing one does not decode.
	pixels, err := maps.DecodePicture(file)
	if err != nil {
		t.Fatal(err)
	}
	want.has(t, "image_pixels", []int{pixels.Bounds().Dx(), pixels.Bounds().Dy()})
	want.has(t, "image_format", filepath.Ext(name)[1:])

	groups := map[string][]record{}
	for _, wall := range got.list("wall") {
		role := strings.Fields(fmt.Sprint(wall["name"]))[0]
		groups[role] = append(groups[role], wall)
		if wall["kind"] == "door" || wall["kind"] == "window" {
			groups["Portal"] = append(groups["Portal"], wall)
		}
	}
	want.has(t, "portals_inside", len(groups["Portal"]))
	want.has(t, "portals_closed", want.number("portals")-float64(len(groups["Window"])))
	want.has(t, "object_polylines", len(groups["Object"]))
	if want["wall_segments"] == want["wall_segments_inside"] {
		want.has(t, "wall_polylines", len(groups["Wall"]))
	} else if len(groups["Wall"]) == 0 {
		t.Error("there are no walls")
	}
	ends, _ := want["first_portal_inside"].([]any)
	for i := range 2 * len(ends) {
		point := groups["Portal"][0]["points"].([]any)[i/2]
		// A door through a cell's centre is moved by a hair.
		if math.Abs(point.([]any)[i%2].(float64)-ends[i/2].([]any)[i%2].(float64)) > 0.025 {
			t.Errorf("the first door has %v, want %v", point, ends[i/2])
		}
	}
}
