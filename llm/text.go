package llm

import (
	"encoding/json"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// quoted writes untrusted text as a JSON string that holds no line break, no
// angle bracket and no square one. It can then neither end its block, nor start
// a record, nor spell a chat template's control token, such as <|im_end|> or [INST].
func quoted(s string) string {
	encoded, _ := json.Marshal(s) // a string always marshals
	out := strings.ReplaceAll(string(encoded), "[", `\u005b`)
	// Masks and cuts are ours, and stay easy to read.
	return strings.ReplaceAll(strings.ReplaceAll(out, `\u005bmasked:`, "[masked:"), `\u005b…]`, cutMark)
}

// cutMark stands for text that is left out.
const cutMark = "[…]"

// block wraps records, each a line, in the markers that the instructions name.
func block(name string, records []string) string {
	return "<" + name + ">\n" + strings.Join(append(slices.Clip(records), "</"+name+">\n"), "\n")
}

// tokens estimates a text's length for any tokenizer, and errs on the high side:
// words take few tokens, but digits, signs and other scripts take many.
func tokens(s string) int {
	twelfths := 0
	for _, c := range []byte(s) {
		switch {
		case c >= 'a' && c <= 'z' || c == ' ':
			twelfths += 3
		case c >= 'A' && c <= 'Z' || c >= utf8.RuneSelf:
			twelfths += 8
		default:
			twelfths += 12
		}
	}
	return (twelfths + 11) / 12
}

// cost is the tokens that a text takes in a prompt.
func cost(s string) int { return tokens(quoted(s)) }

// clip cuts the middle out of a text, so that it costs at most limit, or else no
// more than the mark. The text must be masked first: half a secret is not found.
func clip(s string, limit int) string {
	if len(s) <= 4*limit && cost(s) <= limit {
		return s
	}
	ends := func(n int) string {
		return strings.ToValidUTF8(s[:n-n/3], "") + cutMark + strings.ToValidUTF8(s[len(s)-n/3:], "")
	}
	return ends(max(sort.Search(min(len(s), 4*max(limit, 0)), func(n int) bool { return cost(ends(n)) > limit })-1, 0))
}

// fairShare returns the highest limit at which the sizes, each held to it, fit
// in room. Short texts so stay whole, and one long text cannot crowd them out.
func fairShare(sizes []int, room int) int {
	sizes = slices.Sorted(slices.Values(sizes))
	for i, size := range sizes {
		if share := room / (len(sizes) - i); size > share {
			return share
		}
		room -= size
	}
	return slices.Max(append(sizes, 0))
}

// locate finds a quotation in a text, whatever its white space. It returns the
// bytes of the text that it covers.
func locate(text, quotation string) (start, end int, found bool) {
	var dense []byte
	var offsets []int
	for i, r := range text {
		if !unicode.IsSpace(r) {
			dense = utf8.AppendRune(dense, r)
			for at := i; len(offsets) < len(dense); at++ {
				offsets = append(offsets, min(at, len(text)-1))
			}
		}
	}
	want := strings.Join(strings.Fields(quotation), "")
	at := strings.Index(string(dense), want)
	if at < 0 || want == "" {
		return 0, 0, false
	}
	return offsets[at], offsets[at+len(want)-1] + 1, true
}
