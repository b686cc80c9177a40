package main

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	cdpage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

func TestChromium(t *testing.T) {
	program := cmp.Or(os.Getenv("KNOCKBACK_CHROMIUM"), "chromium")
	need(t, program)
	s := newSite(t)
	d := newDesk(t)
	first := startChromium(d, program, s)
	c := chromiumVisitor{visitorAt(visit{first, d, s}), first}
	c.inAnyBrowser()
	d.take(
		step{"files are dragged in, and chosen", c.dragsAndChooses},
		step{"text comes in by every way", c.takesAllText},
		step{"no key comes up under Cmd", c.stopsAfterCmd},
		step{"a drag is let go outside", c.endsADragOutside},
		step{"the wheel turns in pixels and lines", c.turnsByNotches},
		step{"a full store is explained", c.explainsAFullStore},
	)
}

type chromiumTab struct {
	desk    *desk
	context context.Context
}

func startChromium(d *desk, program string, s site) chromiumTab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program),
		chromedp.Flag("headless", false), chromedp.Flag("enable-automation", false),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.WindowSize(deskWidth, deskHeight), chromedp.Flag("window-position", "0,0"), chromedp.Flag("test-type", true),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true), chromedp.ProxyServer(s.URL),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.WSURLReadTimeout(*patience),
	)
	chromium, quit := chromedp.NewExecAllocator(context.WithoutCancel(d.Context()), options...)
	d.Cleanup(quit)
	first, closeTab := chromedp.NewContext(chromium)
	d.Cleanup(closeTab)
	c := chromiumTab{d, first}
	c.do()
	downloads := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: s.downloads}
	must(chromedp.CallBrowser(first, browser.SetDownloadBehavior, downloads))(d.T)
	return c
}

func (c chromiumTab) do(steps ...chromedp.Action[chromedp.Void]) {
	c.desk.Helper()
	check(c.desk.T, chromedp.Do(c.context, steps...))
}

func (c chromiumTab) visit(address string) {
	c.do(chromedp.Navigate(address))
	c.raise() // That takes the keyboard from the address bar.
}

func (c chromiumTab) ask(script string) string {
	c.desk.Helper()
	soon, stop := context.WithTimeout(c.context, *patience)
	defer stop()
	asking := chromedp.Evaluate[string]("(async () => String(await ("+script+")))()", chromedp.EvalAwaitPromise)
	return must(chromedp.Run(soon, asking))(c.desk.T)
}

func (c chromiumTab) raise() {
	must(chromedp.Call(c.context, cdpage.BringToFront, cdp.Empty{}))(c.desk.T)
}

func (c chromiumTab) another() tab {
	second, closeTab := chromedp.NewContext(c.context)
	c.desk.Cleanup(closeTab)
	c.context = second
	c.do()
	return c
}

// A chromiumVisitor can also do what only Chromium's remote control can make happen.
type chromiumVisitor struct {
	visitor
	tab chromiumTab
}

func (c chromiumVisitor) dragsAndChooses() {
	tab, folder := c.tab.context, c.TempDir()
	check(c.T, writeFolder(folder, []file{{name: "lot.toml", data: []byte("name = 'Lot'\nrules = 'hero5'\nmap = {columns = 5, rows = 5}")}}))
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{filepath.Join(folder, "lot.toml")}, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		must(chromedp.Call(tab, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 9, Y: 9, Data: data}))(c.T)
	}
	c.page.sees("Lot")

	intercept := cdpage.SetInterceptFileChooserDialogParams{Enabled: true}
	must(chromedp.Call(tab, cdpage.SetInterceptFileChooserDialog, intercept))(c.T)
	c.press("ctrl+o")
	c.until("the chooser is shown", func() bool { return c.page.ask(`document.getElementById("chooser")?.files.length`) == "0" })
	chosen := []string{folder + "/faces/post.png", folder + "/faces/lurker.png", yardIn(c.T, folder)}
	c.tab.do(chromedp.SetUploadFiles(chromedp.CSS("#chooser"), chosen))
	c.page.sees("Yard")
}

func (c chromiumVisitor) explainsAFullStore() {
	quota := storage.OverrideQuotaForOriginParams{Origin: c.page.site.URL, QuotaSize: new(1.0)}
	must(chromedp.Call(c.tab.context, storage.OverrideQuotaForOrigin, quota))(c.T)
	// The window's words are only pixels, so the same failure is read from the command line.
	c.until("the store is said to be full", func() bool {
		said := c.page.commandLine(file{name: "nothing.txt"}, "run", "loading-dock", "--save=/.kept/full.knockback")
		return strings.Contains(said, "the browser has no more room for this page")
	})
}
