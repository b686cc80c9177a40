package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	cdpage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A visitor has the browser build open in Chromium.
type visitor struct {
	*testing.T
	tab               context.Context
	origin, downloads string
}

// patience is only ever used up by a failing test.
const patience = time.Minute

func findChromium(t *testing.T) string {
	t.Helper()
	for _, name := range []string{os.Getenv("KNOCKBACK_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	const why = "the browser build is tested in Chromium: put it on the PATH, or name it in KNOCKBACK_CHROMIUM"
	if os.Getenv("CI") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
	return ""
}

func visit(t *testing.T) visitor {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(t)),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-background-networking", true),
	)
	folder := must(web.pack(must(web.compile())(t), t.TempDir()))(t)
	// It is served from a folder, as on most sites.
	server := httptest.NewServer(http.StripPrefix("/games", http.FileServer(http.Dir(folder))))
	t.Cleanup(server.Close)

	v := visitor{T: t, origin: server.URL, downloads: t.TempDir()}
	chromium, quit := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(quit)
	tab, closeTab := chromedp.NewContext(chromium)
	t.Cleanup(closeTab)
	v.tab = tab
	v.do(chromedp.EmulateViewport(1024, 640))
	must(chromedp.CallBrowser(tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: v.downloads}))(t)
	must(chromedp.Call(tab, cdpage.SetInterceptFileChooserDialog, cdpage.SetInterceptFileChooserDialogParams{Enabled: true}))(t)
	v.load()
	return v
}

func (v visitor) do(steps ...chromedp.Action[chromedp.Void]) {
	v.Helper()
	check(v.T, chromedp.Do(v.tab, steps...))
}

// ask gives the value of some JavaScript, or of its promise, as text.
func (v visitor) ask(script string) string {
	v.Helper()
	return must(chromedp.Run(v.tab, chromedp.Evaluate[string]("(async () => String(await ("+script+")))()", chromedp.EvalAwaitPromise)))(v.T)
}

func (v visitor) until(what string, is func() bool) {
	v.Helper()
	for deadline := time.Now().Add(patience); !is(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			v.photograph("failure")
			v.Fatal("gave up waiting until " + what)
		}
	}
}

// photograph leaves a screenshot for go test -artifacts.
func (v visitor) photograph(name string) {
	v.Helper()
	check(v.T, os.WriteFile(filepath.Join(v.ArtifactDir(), name+".png"), must(chromedp.Run(v.tab, chromedp.CaptureScreenshot()))(v.T), 0o600))
}

// settle gives the program time to answer and draw, in frames, so that a slow computer gets longer.
func (v visitor) settle() {
	v.ask(`(async () => { for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame) })()`)
}

func (v visitor) load() {
	v.Helper()
	v.do(chromedp.Navigate(v.origin + "/games/"))
	v.until("the program starts", func() bool { return v.ask(`notice.hidden`) == "true" })
	v.settle()
}

func (v visitor) sees(battle string) {
	v.Helper()
	v.until(battle+" is open", func() bool { return v.ask(`document.title`) == battle+" — Knockback" })
	v.settle()
}

func (v visitor) press(keys ...string) {
	v.Helper()
	for _, key := range keys {
		v.do(chromedp.KeyEvent(key))
		v.settle()
	}
}

func (v visitor) shortcut(letter string) {
	v.Helper()
	send := func(kind input.DispatchKeyEventType, code, key string) {
		must(chromedp.Call(v.tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: key, Modifiers: 2}))(v.T)
	}
	send("keyDown", "ControlLeft", "Control")
	send("keyDown", "Key"+strings.ToUpper(letter), letter)
	v.settle()
	send("keyUp", "Key"+strings.ToUpper(letter), letter)
	must(chromedp.Call(v.tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Code: "ControlLeft", Key: "Control"}))(v.T)
	v.settle()
}

func (v visitor) click(x, y float64) {
	v.Helper()
	v.do(chromedp.MouseEvent("mouseMoved", x, y))
	v.settle()
	v.do(chromedp.MouseClickXY(x, y))
	v.settle()
}

// open answers the browser's own chooser.
func (v visitor) open(paths ...string) {
	v.Helper()
	v.shortcut("o")
	v.until("the chooser is shown", func() bool { return v.ask(`document.getElementById("chooser")?.files.length`) == "0" })
	v.do(chromedp.SetUploadFiles(chromedp.CSS("#chooser"), paths))
}

func (v visitor) drop(paths ...string) {
	v.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		must(chromedp.Call(v.tab, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 500, Y: 300, Data: data}))(v.T)
	}
}

// downloaded waits for a file whose name fits a pattern.
func (v visitor) downloaded(pattern string) (path string) {
	v.Helper()
	v.until(pattern+" is downloaded", func() bool {
		if paths := must(filepath.Glob(filepath.Join(v.downloads, pattern)))(v.T); len(paths) > 0 {
			path = paths[0]
		}
		return path != "" && must(os.Stat(path))(v.T).Size() > 0
	})
	return path
}

// keeps waits until the browser's database holds some text.
func (v visitor) keeps(text string) {
	v.Helper()
	script := fmt.Sprintf(`new Promise((done) => {
		indexedDB.open("knockback").onsuccess = ({target}) => {
			target.result.transaction("files").objectStore("files").getAll().onsuccess = ({target}) =>
				done(target.result.some(({path, data}) => !path.endsWith(".part") && new TextDecoder().decode(data).includes(%q)))
		}
	})`, text)
	v.until("the browser keeps "+text, func() bool { return v.ask(script) == "true" })
}

// commandLine calls the program inside the page, with one file at hand, and gives what it prints.
func (v visitor) commandLine(file file, args ...string) string {
	v.Helper()
	return v.ask(fmt.Sprintf(`(async () => {
		files.bringIn([new File([%q], %q)]);
		const {log, error} = console, said = [];
		console.log = console.error = (text) => said.push(text);
		await run(...%q.split(" "));
		Object.assign(console, {log, error});
		return said.join("");
	})()`, file.data, file.name, strings.Join(args, " ")))
}
