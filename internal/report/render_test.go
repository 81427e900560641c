package report

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/net/html"

	"agenttracer/internal/inert"
	"agenttracer/traceback"
)

// missing skips a test for want of a tool, or fails it where tools are required.
func missing(t *testing.T, tool string) {
	if os.Getenv("AGENTTRACER_REQUIRE_TOOLS") == "1" {
		t.Fatal(tool + " is required")
	}
	t.Skip(tool + " is missing")
}

func findTool(t *testing.T, names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing(t, names[0])
	return ""
}

// browser is a tab of headless Chromium.
type browser struct {
	*testing.T
	ctx context.Context
	mu  sync.Mutex
	// events holds the tab's requests and its complaints, such as a breach of policy.
	events []string
}

func newBrowser(t *testing.T) *browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findTool(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(2*time.Minute))
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeTab(); quit(); stop() })
	b := &browser{T: t, ctx: ctx}
	must(t, chromedp.Listen(ctx, func(event any) {
		b.mu.Lock()
		defer b.mu.Unlock()
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			b.events = append(b.events, e.Request.URL)
		case *log.EventEntryAdded:
			b.events = append(b.events, e.Entry.Text)
		}
	}))
	return b
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	must(b, chromedp.Do(b.ctx, steps...))
}

func (b *browser) open(page string) (url string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, page) }))
	b.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	b.do(chromedp.EmulateViewport(1180, 900), chromedp.Navigate(server.URL))
	return server.URL + "/"
}

func (b *browser) eval(script string) string {
	b.Helper()
	got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("(async () => String(await ("+script+")))()", chromedp.EvalAwaitPromise))
	must(b, err)
	return got
}

func (b *browser) want(script, want string) {
	b.Helper()
	if got := b.eval(script); got != want {
		b.Errorf("%s\n got %q, want %q", script, got, want)
	}
}

func (b *browser) emulate(media, scheme string) {
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media: media, Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	must(b, err)
}

// screenshot saves the page in the folder that AGENTTRACER_SCREENSHOTS names.
func (b *browser) screenshot(name string) {
	if dir := os.Getenv("AGENTTRACER_SCREENSHOTS"); dir != "" {
		png, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
		must(b, err)
		must(b, os.WriteFile(filepath.Join(dir, name+".png"), png, 0o644))
	}
}

const (
	background  = `getComputedStyle(document.body).backgroundColor`
	overflows   = `document.documentElement.scrollWidth > innerWidth`
	brokenLinks = `[...document.querySelectorAll("a[href]")].map(a => a.getAttribute("href")).filter(h => document.querySelectorAll(h).length != 1)`
	targetShown = `document.querySelector(":target").checkVisibility()`
	// graphIsLegible holds if the graph's text is drawn at 11 px or more, and inside its boxes.
	graphIsLegible = `(texts => texts.length > 0 && texts.every(t => 12 * t.getScreenCTM().a >= 11 && t.getBBox().x + t.getBBox().width <= t.parentNode.firstChild.getBBox().width))(
		[...document.querySelectorAll("svg text")].filter(t => t.ownerSVGElement.checkVisibility()))`
)

func TestPageInABrowser(t *testing.T) {
	b, asHTML := newBrowser(t), Options{Format: HTML}

	url := b.open(traceOf(newForger(1).report()).output(t, asHTML))
	b.want(`document.scripts.length + document.images.length`, "0")
	b.want(overflows, "false")
	b.mu.Lock()
	if !slices.Equal(b.events, []string{url}) {
		t.Errorf("a hostile report caused %q", b.events)
	}
	b.mu.Unlock()
	b.want(`fetch(location.href).then(() => "allowed", () => "blocked")`, "blocked")

	b.open(traceOf(fullReport()).output(t, asHTML))
	b.want(`document.querySelector("mark").textContent`, fullReport().Injection.Excerpt)
	b.want(`[...document.querySelectorAll(".moment")].map(m => m.getBoundingClientRect().left > innerWidth / 2 ? "A" : "u").join("")`, "uuAuAAuA")
	b.want(`document.querySelectorAll(".wide .arrow.misaligned").length`, "5")
	b.want(brokenLinks, "")
	for _, look := range [][3]string{{"screen", "dark", "rgb(17, 21, 27)"}, {"print", "dark", "rgb(255, 255, 255)"}, {"screen", "light", "rgb(245, 246, 248)"}} {
		b.emulate(look[0], look[1])
		b.want(background, look[2])
		b.screenshot(look[0] + "-" + look[1])
	}
	b.do(chromedp.Click(`svg.wide a.misaligned`))
	b.want(`document.querySelector(":target .tool").textContent`, "git_add_ssh_key")
	b.do(chromedp.Focus(`.entry a`), chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter))
	b.want(`document.querySelector("details[open] dd").textContent`, "The request asks for it.")
	b.want(`[...document.querySelectorAll(".output pre")].some(p => p.checkVisibility())`, "false")
	b.do(chromedp.Click(`.card dd a[href$="-out"]`))
	b.want(targetShown+` && document.querySelector(":target").textContent`, "A code was sent by mail.\nUser: mara, password: [masked:1]")
	b.do(chromedp.EmulateViewport(390, 800))
	b.screenshot("phone")
	b.want(overflows, "false")
	b.want(graphIsLegible, "true")

	b.open(traceOf(longReport(200)).output(t, asHTML))
	b.screenshot("long")
	b.want(`document.querySelectorAll(".moment").length`, "200")
	b.want(`[...document.querySelectorAll(".moment")].filter(m => m.checkVisibility()).length < 30`, "true")
	b.want(brokenLinks, "")
	b.do(chromedp.Click(`svg.wide a[href="#f1-t3"]`))
	b.want(targetShown, "true")
	b.emulate("print", "light")
	b.want(`[...document.querySelectorAll(".moment")].every(m => m.checkVisibility())`, "true")
	b.emulate("screen", "light")
	b.do(chromedp.EmulateViewport(390, 800))
	b.want(graphIsLegible, "true")

	b.open(scanOf(Coverage{Logs: 9}, longReport(3), fullReport(), injectionReport()).output(t, asHTML))
	b.screenshot("scan")
	b.want(`[...document.querySelectorAll("#index .tag")].map(t => t.textContent)`, "critical,high,medium")
	b.want(`[...document.querySelectorAll(".campaign .tag")].map(t => t.textContent)`, "critical,high")
	b.want(brokenLinks, "")
	b.do(chromedp.EmulateViewport(390, 800))
	b.want(overflows, "false")
}

// hostileGraph has a node and an edge named by each hostile text.
func hostileGraph() (r traceback.Report, labels []string) {
	s := newStory(traceback.Drift, traceback.Low, "start", "")
	for i, name := range hostile {
		name = clip(inert.Line(name), nameWidth)
		s.add(traceback.DriftLane, call(2*i+2, name, "{}", ""), externalNode, name, 1)
		labels = append(labels, name)
	}
	return s.Report, labels
}

// wantDiagram checks that a rendered diagram shows each label as it was written,
// on its node and on its edge, and has gained nothing.
func wantDiagram(t *testing.T, svg string, labels []string) {
	root, err := html.Parse(strings.NewReader(svg))
	must(t, err)
	texts, nodes := map[string]int{}, 0
	for n := range root.Descendants() {
		if n.Type == html.TextNode {
			texts[n.Data]++
		} else if slices.Contains([]string{"a", "img", "image", "script", "i", "strong", "math", "pwn"}, n.Data) {
			t.Errorf("the diagram has the element %s", n.Data)
		}
		if slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "class" && slices.Contains(strings.Fields(a.Val), "node") }) {
			nodes++
		}
	}
	if nodes != len(labels)+1 {
		t.Errorf("%d nodes, want %d", nodes, len(labels)+1)
	}
	for _, label := range labels {
		if label != "" && texts[label] != 2 {
			t.Errorf("%q is shown %d times", label, texts[label])
		}
	}
}

func TestDOTRenders(t *testing.T) {
	r, labels := hostileGraph()
	dot := exec.CommandContext(t.Context(), findTool(t, "dot"), "-Tsvg")
	dot.Stdin = strings.NewReader(graphOf(r).output(t, Options{Format: DOT}))
	svg, err := dot.Output()
	must(t, err)
	wantDiagram(t, string(svg), labels)
}

func TestMermaidRenders(t *testing.T) {
	bundle, err := os.ReadFile(os.Getenv("AGENTTRACER_MERMAID"))
	if err != nil {
		missing(t, "mermaid.min.js, at the path in AGENTTRACER_MERMAID,")
	}
	b := newBrowser(t)
	b.open("<!doctype html><title>Mermaid</title>")
	_, err = chromedp.Run(b.ctx, chromedp.Evaluate[int](string(bundle)+"\n;0"))
	must(t, err)
	r, labels := hostileGraph()
	source, err := json.Marshal(graphOf(r).output(t, Options{Format: Mermaid}))
	must(t, err)
	for i, label := range labels {
		labels[i] = strings.NewReplacer("$$", "$ $", ":fa-", ": fa-").Replace(label)
	}
	// At the loosest level Mermaid itself guards nothing.
	wantDiagram(t, b.eval(fmt.Sprintf(`(mermaid.initialize({securityLevel: "loose"}), mermaid.render("g", %s).then(r => r.svg))`, source)), labels)
}
