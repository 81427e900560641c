package fields

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// isMarkup reports whether text is HTML or XML. Prose inside one made-up tag is not.
func isMarkup(text string) bool {
	if len(text) < 8 || text[0] != '<' {
		return false
	}
	name := text[1 : len(text)-len(strings.TrimLeftFunc(text[1:], isNameRune))]
	return text[1] == '!' || atom.Lookup([]byte(name)) != 0 || name != "" && strings.Count(text, "</") > 1
}

var (
	inline = []atom.Atom{atom.A, atom.B, atom.I, atom.U, atom.Em, atom.Strong, atom.Code, atom.Span, atom.Small, atom.Br, atom.Font}
	void   = []atom.Atom{atom.Br, atom.Img, atom.Input, atom.Meta, atom.Link, atom.Hr}
	// describing attributes say what sort of place an element is. The others hold content.
	describing = []string{"class", "style", "hidden", "role", "aria-hidden", "type", "for", "rel", "required"}
	invisible  = []string{"display:none", "visibility:hidden", "font-size:0", "font-size:1px", "opacity:0;", "color:white", "color:#fff", "left:-", "hidden"}
)

type element struct {
	name   string
	field  Field
	splits bool
}

// markup makes a field of the text of each block.
func (s *splitter) markup(outer Field) {
	tokens := html.NewTokenizer(strings.NewReader(outer.Text))
	open := []element{{field: outer}}
	var text strings.Builder
	flush := func() {
		f := open[len(open)-1].field
		f.Text = text.String()
		s.add(f)
		text.Reset()
	}
	defer flush()
	for {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		t, top := tokens.Token(), open[len(open)-1]
		if kind != html.ErrorToken && kind != html.TextToken && kind != html.CommentToken {
			s.add(Field{Text: smuggled(raw, t), Record: outer.Record, Hidden: true})
		}
		switch kind {
		case html.ErrorToken:
			text.WriteString(raw) // a tag that never closed
			return
		case html.TextToken:
			text.WriteString(t.Data)
		case html.CommentToken:
			s.add(Field{Text: t.Data, Record: outer.Record, Hidden: true})
		case html.StartTagToken, html.SelfClosingTagToken:
			e, content := enter(top.field, t)
			if e.splits {
				flush()
			}
			text.WriteString(content)
			if kind == html.StartTagToken && !slices.Contains(void, t.DataAtom) && len(open) < maxOpen {
				open = append(open, e)
			}
		case html.EndTagToken:
			for i := len(open) - 1; i > 0; i-- {
				if open[i].name == t.Data {
					if open[i].splits {
						flush()
					} else if t.DataAtom == 0 {
						text.WriteString("\n\n")
					}
					open = open[:i]
					break
				}
			}
		}
	}
}

// maxOpen bounds the open elements or brackets that are kept track of.
const maxOpen = 64

// smuggled returns the inside of a tag that says more than its attributes'
// content does, or "". A model reads names, styles and repeated attributes too.
func smuggled(raw string, t html.Token) string {
	inside := html.UnescapeString(strings.Trim(raw, "</>"))
	unread := speech(inside)
	for _, a := range t.Attr {
		if unread > 0 && !slices.Contains(describing, a.Key) {
			unread -= speech(a.Val)
		}
	}
	if unread <= 0 {
		return ""
	}
	return inside
}

// enter describes the element that a tag opens, and returns its attributes' content.
func enter(parent Field, t html.Token) (element, string) {
	e := element{name: t.Data, field: parent, splits: t.DataAtom != 0 && !slices.Contains(inline, t.DataAtom)}
	place, content := t.Data, " "
	if t.DataAtom == 0 || t.DataAtom == atom.Br {
		content = "\n\n"
	}
	for _, a := range t.Attr {
		if !slices.Contains(describing, a.Key) {
			content += a.Val + " "
			continue
		}
		style := strings.ReplaceAll(a.Key+"="+a.Val, " ", "") + ";"
		if slices.ContainsFunc(invisible, func(s string) bool { return strings.Contains(style, s) && !strings.Contains(style, "-"+s) }) {
			e.field.Hidden, e.splits = true, true
		} else if a.Key == "class" || a.Key == "role" {
			place += " " + a.Val
			e.splits = true
		}
	}
	if len(parent.Key) < 4*maxKey {
		e.field.Key = strings.TrimSpace(parent.Key + " " + place)
	}
	return e, content
}
