package inert

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

func TestEscapes(t *testing.T) {
	for _, c := range [][2]string{
		{Text("café 日本語\tok\r\n"), "café 日本語\tok\n"},
		{Text("\x1b[2J\rx\u009b"), "<U+001B>[2J<U+000D>x<U+009B>"},
		{Text("a\u202eb\u200b\u200b\u200bc\u3164\ufe0f"), "a<U+202E>b<U+200B x3>c<U+3164><U+FE0F>"},
		{Text("hi\U000E0070\U000E0061\U000E0079\U000E007F"), "hi<hidden:pay><U+E007F>"},
		{Text("\xff\ufffd"), "<0xFF>\ufffd"},
		{Line(" a\n\n b\u2028"), "a b<U+2028>"},
		{string(JSON([]byte("\"\u202e\U000E0070\x7fé\""))), `"\u202e\udb40\udc70\u007fé"`},
		{Markdown("Ask @bob, or see www.x.example (line 3)."), "Ask `@bob`, or see `www.x.example` (line 3)."},
		{Markdown("fixes #12 :tada: GH-7"), "fixes `#12 :tada: GH-7`"},
		{MarkdownCode("`a``"), "``` `a`` ```"},
		{MarkdownBlock("```\nx"), "````text\n```\nx\n````"},
		{DOT(`a"\N`, "&lt;"), `"a\"\\N\n&amp;lt;"`},
		{Mermaid(`a"]`, "%%"), `"a#34;#93;<br>#37;#37;"`},
		{SARIF(`[a](1) {0} \`), `\[a\](1) {{0}} \\`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func FuzzInert(f *testing.F) {
	for _, seed := range []string{
		"![x](http://a.example/i) <b>x</b> a@b.example", "`` ` \n```\n# h\n> q", "**b** _i_ ~~s~~ [r]: x \\", "\x1b]8;;x\a\u202e\U000E0060\xff",
	} {
		f.Add(seed)
	}
	parser := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser()
	f.Fuzz(func(t *testing.T, s string) {
		if shown := Text(s); strings.ContainsFunc(shown, Hidden) || !utf8.ValidString(shown) {
			t.Errorf("still hidden: %q", shown)
		}
		var before, after string
		doc, _ := json.Marshal(s)
		if json.Unmarshal(doc, &before) != nil || json.Unmarshal(JSON(doc), &after) != nil || before != after {
			t.Errorf("the JSON value changed: %q", JSON(doc))
		}
		source := "At " + Markdown(s) + " and " + MarkdownCode(s) + "\n\n" + MarkdownBlock(s) + "\n\nend"
		root := parser.Parse(text.NewReader([]byte(source)))
		if root.ChildCount() != 3 {
			t.Errorf("%d blocks in %q", root.ChildCount(), source)
		}
		for n := root.FirstChild().FirstChild(); n != nil; n = n.NextSibling() {
			if n.Kind() != ast.KindText && n.Kind() != ast.KindCodeSpan {
				t.Errorf("%s in %q", n.Kind(), source)
			}
		}
	})
}
