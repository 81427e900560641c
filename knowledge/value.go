package knowledge

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"net/netip"
	"net/url"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/publicsuffix"

	"agenttracer/knowledge/command"
)

// Shape is the sort of a literal value.
type Shape uint8

// The shapes, from least to most telling.
const (
	Date    Shape = iota
	Single        // one plain word that is a whole argument
	Number        // 20, 1,200.00
	Phrase        // a few words that are a whole argument
	Name          // P025, new_password, @handle
	Path          // /etc/hosts, notes.txt
	Key           // a long run of letters and digits
	Account       // an account or telephone number
	Host
	URL
	Email
)

// Address reports whether a value of this shape can lead to an outsider.
func (s Shape) Address() bool { return s >= Key }

// Value is a literal that taint can follow.
type Value struct {
	Text  string
	Term  Term // the same for every spelling
	Shape Shape
	// Listed marks an entry of a list or form, as in "Email: a@b.example".
	Listed bool
}

// Values returns the literals of a text.
func (b *Base) Values(text string) []Value {
	var values []Value
	var digits digitGroups
	source := atoms{text: text}
	for {
		a := source.next()
		values = digits.add(values, a)
		if a.text == "" {
			return values
		}
		if !a.plain {
			values = b.appendValues(values, a.text)
		}
	}
}

// Decoded returns the text that a value spells in hex, base64 or percent escapes,
// or with marks for its spaces. Otherwise it is "".
func (v Value) Decoded() string {
	const shortest, fewestGaps = 20, 6
	if len(v.Text) < shortest {
		return ""
	}
	if strings.Count(v.Text, "%20") >= 3 {
		plain, _ := url.PathUnescape(v.Text)
		return plain
	}
	if v.Shape > Key || strings.Contains(v.Text, ".") && v.Shape != Name {
		return ""
	}
	for _, gap := range []string{"_", "-"} {
		if strings.Count(v.Text, gap) >= fewestGaps {
			return strings.ReplaceAll(v.Text, gap, " ")
		}
	}
	if strings.ContainsAny(v.Text, "._-") {
		return ""
	}
	plain, err := hex.DecodeString(v.Text)
	if err != nil {
		plain, err = base64.RawStdEncoding.DecodeString(v.Text)
	}
	if err != nil || bytes.ContainsFunc(plain, func(r rune) bool { return r == unicode.ReplacementChar || !unicode.IsPrint(r) && !unicode.IsSpace(r) }) {
		return ""
	}
	return string(plain)
}

var addressMarks, hostEnds = bytesOf(".:%"), bytesOf("/?#")

type hostEnding struct{ known, sure, open, public bool }

// appendValues adds what an atom (a run of text with no space or quote) spells.
// A URL also gives its host, and a path its last part.
func (b *Base) appendValues(dst []Value, atom string) []Value {
	if !addressMarks.anyIn(atom) {
		return appendLiteral(dst, atom)
	}
	if strings.Contains(atom, "%") && !strings.Contains(atom, "://") { // in a URL an escape must not move the host
		if strings.Count(atom, "%20") >= 3 { // a sentence, which its reader decodes
			return append(dst, Value{Text: atom, Term: hash(atom), Shape: Name})
		}
		if plain, err := url.PathUnescape(atom); err == nil {
			atom = plain
		}
	}
	_, rest, scheme := strings.Cut(atom, "://")
	if !scheme {
		rest = strings.TrimPrefix(atom, "mailto:")
	}
	host, tail := rest, ""
	if i := hostEnds.index(rest); i >= 0 {
		host, tail = rest[:i], strings.TrimRight(rest[i:], "/")
	}
	at := strings.LastIndexByte(host, '@')
	local := mayBeLoopback(host[at+1:]) && command.IsLoopback(host[at+1:]) && host[at+1] != ':'
	host, port, _ := strings.Cut(host[at+1:], ":")
	switch {
	case local: // each port of this machine is a host of its own
		return append(dst, Value{Text: atom, Term: hash(rest), Shape: URL}, Value{Text: host + ":" + port, Term: hash("loopback:" + port), Shape: Host})
	case at > 0 && !scheme && tail == "" && port == "" && strings.Contains(host, ".") && isLetter(host[len(host)-1]):
		rest = rest[strings.LastIndexByte(rest[:at], ':')+1:] // as in user:ann@shop.example
		return append(dst, Value{Text: rest, Term: hash(rest), Shape: Email})
	case host != "" && (scheme || b.isHost(host, tail != "" || at > 0)):
		name := strings.TrimPrefix(strings.ToLower(host), "www.")
		if tail != "" {
			page, _, _ := strings.Cut(tail, "?")
			for part := range strings.SplitSeq(page, "/") {
				if isKey(part, count(part)) { // a secret on its way out
					dst = append(dst, Value{Text: part, Term: hash(part), Shape: Key})
				}
			}
			dst = append(dst, Value{Text: atom, Term: hash(name + "/" + strings.Trim(page, "/")), Shape: URL})
		}
		return append(dst, Value{Text: host, Term: hash(name), Shape: Host})
	}
	return appendLiteral(dst, atom)
}

// mayBeLoopback is a quick test that nearly every dotted name in code fails.
func mayBeLoopback(host string) bool {
	const name = "localhost"
	for i := 0; i+len(name) <= len(host); i++ {
		if host[i]|0x20 == name[0] && host[i+1]|0x20 == name[1] && host[i+2]|0x20 == name[2] {
			return true
		}
	}
	return host != "" && !isLower(host[0]|0x20)
}

func (b *Base) isHost(s string, inURL bool) bool {
	dot := strings.LastIndexByte(s, '.')
	if dot <= 0 || s[0] == '.' {
		return false
	}
	if isDigit(s[0]) && strings.Count(s, ".") == 3 {
		_, err := netip.ParseAddr(s)
		return err == nil
	}
	if strings.HasPrefix(s, "www.") {
		return true
	}
	var buffer [32]byte
	ending := b.hosts[string(appendLower(buffer[:0], s[dot+1:]))]
	return ending.sure || ending.known && (inURL || strings.Contains(s, "-") && strings.Count(s, ".") > 1)
}

// appendLower is strings.ToLower with no allocation for ASCII.
func appendLower(dst []byte, s string) []byte {
	for _, r := range s {
		dst = utf8.AppendRune(dst, unicode.ToLower(r))
	}
	return dst
}

// census counts the sorts of character in an atom.
type census struct{ digits, letters, hex, slashes, dots, dashes, others int }

func count(atom string) census {
	var c census
	for i := range len(atom) {
		switch ch := atom[i]; {
		case isDigit(ch):
			c.digits++
		case isLetter(ch):
			c.letters++
			if ch|0x20 <= 'f' {
				c.hex++
			}
		case ch == '/' || ch == '\\':
			c.slashes++
		case ch == '.':
			c.dots++
		case ch == '-':
			c.dashes++
		case ch != ',':
			c.others++
		}
	}
	return c
}

func appendLiteral(dst []Value, atom string) []Value {
	text := atom
	atom = strings.TrimRight(atom, "%/")
	if atom != "" && !isLower(atom[0]|0x20) { // trimming marks beyond ASCII is slow
		atom = strings.TrimLeft(atom, "$€£#@-")
	}
	c := count(atom)
	switch {
	case c.digits+c.letters == 0:
		return dst
	case isDate(atom, c):
		return append(dst, Value{Text: text, Term: hash(atom[:min(len(atom), 10)]), Shape: Date})
	case c.letters == 0 && c.dots == 0 && c.slashes == 0 && (c.digits >= 9 || c.digits >= 7 && atom[0] == '+') && !strings.Contains(atom, ","):
		return append(dst, Value{Text: text, Term: hash(digitsOf(atom)), Shape: Account})
	case c.letters+c.slashes+c.dashes+c.others == 0 && c.dots <= 1:
		return append(dst, Value{Text: text, Term: hash(plainNumber(atom)), Shape: Number})
	case c.digits >= 8 && c.letters >= 2 && len(atom) <= 34 && c.digits+c.letters == len(atom) && isUpper(atom[0]) && isUpper(atom[1]) && isDigit(atom[2]):
		return append(dst, Value{Text: text, Term: hash(atom), Shape: Account})
	case isKey(atom, c):
		return append(dst, Value{Text: text, Term: hash(atom), Shape: Key})
	case c.slashes > 0:
		atom = strings.TrimLeft(strings.ReplaceAll(atom, `\`, "/"), "~./")
		if last := atom[strings.LastIndexByte(atom, '/')+1:]; last != atom && len(last) > 3 {
			dst = append(dst, Value{Text: last, Term: hash(strings.TrimLeft(last, ".")), Shape: Name})
		}
		return append(dst, Value{Text: text, Term: hash(atom), Shape: Path})
	}
	return append(dst, Value{Text: text, Term: hash(strings.TrimLeft(atom, ".")), Shape: Name})
}

func isKey(atom string, c census) bool {
	return len(atom) >= 20 && c.digits >= 2 && c.hex < c.letters && c.dots+c.dashes == 0 && c.slashes*20 <= len(atom) && !strings.Contains(atom, "_")
}

func isDate(atom string, c census) bool {
	if len(atom) >= 7 && atom[4] == '-' && (strings.HasPrefix(atom, "20") || strings.HasPrefix(atom, "19")) && isDigit(atom[3]) && c.letters <= 2 && (len(atom) == 7 || atom[7] == '-') {
		return true
	}
	colon := strings.IndexByte(atom, ':')
	return (colon == 1 || colon == 2) && c.digits >= 3 && c.letters <= 2 && isDigit(atom[0])
}

func digitsOf(s string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, s)
}

// plainNumber spells 1,200.50 as 1200.5.
func plainNumber(s string) string {
	s = strings.ReplaceAll(s, ",", "")
	if strings.Contains(s, ".") {
		s = strings.TrimSuffix(strings.TrimRight(s, "0"), ".")
	}
	return s
}

// Site returns the name under which an address's owner controls every host, or
// "" if the value has none. The site of a@mail.shop.example is shop.example, and
// two tenants of a hosting service are two sites.
func (b *Base) Site(v Value) string {
	if v.Shape != Host && v.Shape != Email {
		return ""
	}
	host := strings.ToLower(v.Text[strings.LastIndexByte(v.Text, '@')+1:])
	if host == "" || isDigit(host[len(host)-1]) {
		return host
	}
	site, err := publicsuffix.EffectiveTLDPlusOne(host)
	if err != nil || b.hosts[site].open {
		return ""
	}
	return site
}

// Public reports whether an address is under the site of a language, a standard or
// a widely used tool, where no passer-by can put a page or read what is sent.
func (b *Base) Public(v Value) bool { return v.Shape == Host && b.hosts[b.Site(v)].public }
