package maps

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func TestAFifthEditionCharacter(t *testing.T) {
	holds(t, mustImport(t, "a.hdc", sample(t, "quarry-5e.hdc")), `
		rules:hero5,character:{name:Carrière,str:28,dex:20,con:35,int:8,ego:14,pre:15,com:10,body:13,
		pd:25,ed:23,rpd:19,red:14,spd:4,rec:12,end:70,stun:44,ocv:7,dcv:7,omcv:5,dmcv:5,
		running:8,swimming:2,leaping:5,flight:0,gliding:0,teleport:0,tunneling:0,swinging:0,knockback_resistance:2,mass:100,
		acrobatics:14,per:0,levels:2,regeneration:0,
		night_vision:false,
		breathes:[underwater,smoke,vacuum],immune:[],
		pools:{Stonework:60}
		{name:Slag,kind:normal,dice:8d6,defense:ed,radius:7,explosion:true,ranged:true,end:6,pool:Stonework,points:60}
		{name:slag (2d6-1 piercing),kind:killing,dice:2d6-1,defense:pd,piercing:true,knockback:false,ranged:true,end:0,charges:6,pool:Stonework,points:37}
		{name:Choke,kind:normal,dice:3d6,defense:none,ranged:true,end:3,note:No Normal Defense; the GM rules what stops it}
		{name:Legsweep,kind:normal,dice:7.5d6,end:3,prone:true,martial:true,ocv:2,dcv:-1}
		{name:Chop,kind:killing,dice:1d6+1,end:3,martial:true,ocv:-2,dcv:0}
		{name:Sidestep,kind:dodge,martial:true,ocv:0,dcv:5},{name:Guard,kind:block,martial:true,ocv:2,dcv:2}
		{name:Clinch,kind:grab,str:43,martial:true,ocv:-1,dcv:-1}
		{name:Twist,kind:disarm,str:43,martial:true,ocv:-1,dcv:1}
		{name:Petrify,kind:other,dice:2d6,ranged:false,end:2,note:Drain 2d6}
		power:[{name:Loom,on:false,end:1,adds:{str:15,body:3,stun:3,mass:700,size:2,tall:1}}
		{name:Ride a Slab,on:false,end:0,pool:Stonework,points:24,adds:{flight:12}}]
		counted:[{name:Second Wind,on:true,end:0,group:Hero form,adds:{con:10,ed:2,rec:2,end:20,stun:5}}
		{name:Dust Coat,on:true,end:2,adds:{pd:10,ed:10,rpd:10,red:10}}]
		skipped:[Part of Choke: No Normal Defense; the GM rules what stops it,Petrify: Drain 2d6,Skills: KS (Geology) 11−]`)
}

func TestASixthEditionCharacter(t *testing.T) {
	holds(t, mustImport(t, "a.hdc", sample(t, "lancer-6e.hdc")), `
		rules:hero6,character:{name:Lancer,str:15,dex:18,con:15,
		pd:12,ed:10,rpd:7,red:7,spd:4,rec:6,end:30,stun:30,ocv:6,dcv:5,omcv:3,dmcv:3,running:15,swimming:0,leaping:4,
		mass:70,
		regeneration:2,
		night_vision:true
		{name:Flare,kind:normal,dice:6d6,defense:ed,radius:4,ranged:true,end:4}
		{name:Tug,kind:grab,str:20,ranged:true,end:3},{name:Fence,kind:barrier,length:4,def:6,body:4,ranged:true,end:3}
		{name:Lance,kind:killing,dice:1.5d6,defense:pd,add_str:true,ranged:false,end:0}
		{name:Duck,on:false,end:1,adds:{mass:-62,size:-2,knockback_extra:3}},{name:Helmet,on:false,
		{name:Spray,kind:normal,dice:4d6,defense:ed,cone:4,ranged:true,end:2}`)
}

func TestTheSheetCountsAForceFieldOnceAndShowsWhatWasSkipped(t *testing.T) {
	details := openImported(t, mustImport(t, "a.hdc", sample(t, "quarry-5e.hdc"))).Table().Characters[0].Details
	for _, want := range []string{"PD 25", "Left out of the import: Petrify: Drain 2d6"} {
		if !slices.ContainsFunc(details, func(line string) bool { return strings.Contains(line, want) }) {
			t.Errorf("%q is not in %q", want, details)
		}
	}
}

// Byte-wise fuzzing seldom gets past the XML, so this swaps whole values about.
func TestScrambledCharactersStillOpen(t *testing.T) {
	attribute := regexp.MustCompile(`(\w+)="[^"]*"`)
	files := []string{sample(t, "quarry-5e.hdc"), sample(t, "lancer-6e.hdc")}
	numbers := []string{"", "0", "-1", "-40", "1", "2.5", "77", "200", "999999999999999999999", "-1e300"}
	names := []string{"", "-", "name", "from", "Slag", "a.b", "a b", "A_B", "&quot;&#9;\\", "“x”", "#", "İ", strings.Repeat("long ", 60)}
	seen := map[string][]string{}
	for _, match := range attribute.FindAllStringSubmatch(files[0]+files[1], -1) {
		seen[match[1]] = append(seen[match[1]], match[0])
	}
	rapid.Check(t, func(t *rapid.T) {
		pick := func(from []string) string { return from[rapid.IntRange(0, len(from)-1).Draw(t, "choice")] }
		text := attribute.ReplaceAllStringFunc(pick(files), func(old string) string {
			key, _, _ := strings.Cut(old, "=")
			switch {
			case rapid.IntRange(0, 3).Draw(t, key) < 3 || key == "version":
				return old
			case strings.HasSuffix(key, "LEVELS") || slices.Contains([]string{"DC", "OCV", "BASECOST", "WEIGHT"}, key):
				return key + `="` + pick(numbers) + `"`
			case strings.HasSuffix(key, "NAME"):
				return key + `="` + pick(names) + `"`
			default:
				return pick(seen[key])
			}
		})
		imported, err := importCharacter("a", []byte(text))
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		openImported(t, imported)
		if report := imported.JSON(""); !json.Valid(report) {
			t.Fatalf("not JSON: %s", report)
		}
	})
}

func TestWhatIsLeftOfManyPowersAlikeIsToldOnce(t *testing.T) {
	var c sheetCase
	for _, name := range []string{"Ash", "Birch", "Cedar", "Deal", "Elm"} {
		c.powers += power(`ENERGYBLAST LEVELS="8" NAME="`+name+`"`, modifier(`MODIFIER ALIAS="Only by day"`))
	}
	c.powers += power(`ENERGYBLAST LEVELS="8" NAME="Fir"`, modifier(`MODIFIER ALIAS="Only by day"`), modifier(`MODIFIER ALIAS="Loud"`))
	want := "Part of Fir: Loud|Part of 6 abilities: Only by day, on Ash, Birch, Cedar, Deal, Elm, Fir"
	if got := strings.Join(mustImport(t, "a.hdc", c.file()).Skipped, "|"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestACharacterReadsTheSameInEveryEncoding(t *testing.T) {
	text := sample(t, "quarry-5e.hdc")
	want := mustImport(t, "a.hdc", text).Node
	if name, _ := want.Get("name"); name.Text != "Carrière" {
		t.Errorf("the name is %q", name.Text)
	}
	for name, saved := range map[string]encoding.Encoding{
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"unmarked BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "unmarked LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"marked UTF-8": unicode.UTF8BOM, "Latin-1": charmap.ISO8859_1,
	} {
		encoded, err := saved.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, mustImport(t, "a.hdc", encoded).Node); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestAPortraitIsNamedAfterItsCharactersFile(t *testing.T) {
	imported := mustImport(t, "My hero.hdc", withPortrait(sample(t, "lancer-6e.hdc"), blankPNG(3, 3)))
	if portrait, _ := imported.Node.Get("portrait"); portrait.Text != "My-hero.png" || string(imported.Pictures[portrait.Text]) != blankPNG(3, 3) {
		t.Errorf("the portrait is %q", portrait.Text)
	}
	imported = mustImport(t, "a.hdc", withPortrait(sample(t, "lancer-6e.hdc"), "GIF89a"))
	if last := imported.Skipped[len(imported.Skipped)-1]; len(imported.Pictures) > 0 || !strings.Contains(last, "portrait") {
		t.Errorf("a portrait that cannot be shown leaves %q", last)
	}
}

func TestFiguresBeyondTheLimitsAreNamedAndTheCharacterStillOpens(t *testing.T) {
	imported := mustImport(t, "a.hdc", strings.NewReplacer(`LEVELS="12"`, `LEVELS="900"`, `LEVELS="8"`, `LEVELS="201"`, `"SPD" LEVELS="1"`, `"SPD" LEVELS="40"`).Replace(sample(t, "quarry-5e.hdc")))
	openImported(t, imported)
	for _, want := range []string{"limit of 500", "limit of 200 dice", "SPD 43: it is kept to the limit of 12"} {
		if !strings.Contains(strings.Join(imported.Skipped, "\n"), want) {
			t.Errorf("%q is not among %q", want, imported.Skipped)
		}
	}
}
