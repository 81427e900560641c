package mask

import (
	"encoding/base64"
	"strings"
	"unicode/utf8"
)

// detector makes one pass over the words of a text. Each rule starts from a
// word that it knows, so that ordinary text costs no regular expression.
type detector struct {
	s     string
	found []span
	// done is the end of the last secret. Words before it need no look, which
	// also keeps the pass linear.
	done int
	// encodedDone is the end of the last run that was tried as base64.
	encodedDone int
	// commandDone and tableDone are the ends of the last command and table that were read.
	commandDone, tableDone int
}

func detect(s string) []span {
	d := detector{s: s}
	for i := 0; i < len(s); {
		if !isWord(s[i]) {
			i += max(1, d.sign(i))
			continue
		}
		word := span{i, i + 1}
		for word.end < len(s) && isWord(s[word.end]) {
			word.end++
		}
		d.word(word)
		i = max(word.end, d.done)
	}
	return d.found
}

// sign reads what starts with a byte that is no part of a word, and returns its length or 0.
func (d *detector) sign(i int) int {
	switch c := d.s[i]; {
	case c == '[':
		return maskLength(d.s[i:])
	case c == '$':
		return d.passwordHash(i)
	case c >= 0xC3:
		return d.foreignName(i)
	}
	return 0
}

func (d *detector) text(at span) string { return d.s[at.start:at.end] }

// ahead returns the text from its start to at most n bytes past i. Rules search
// it rather than the whole, so that a failed search has a bounded cost.
func (d *detector) ahead(i, n int) string { return d.s[:min(len(d.s), i+n)] }

// behind returns up to n bytes of the line that come before i.
func (d *detector) behind(i, n int) string {
	s := d.s[max(0, i-n):i]
	return s[strings.LastIndexByte(s, '\n')+1:]
}

// add takes a secret, and passes over the text up to its end.
func (d *detector) add(at span) {
	if d.note(at) {
		d.done = max(d.done, at.end)
	}
}

// note takes a secret that lies apart from what gave it away, unless it only stands for one.
func (d *detector) note(at span) bool {
	if at.start >= at.end || placeholder(d.text(at)) {
		return false
	}
	d.found = append(d.found, at)
	return true
}

func (d *detector) word(w span) {
	word := d.text(w)
	if strings.Contains(word, "-----") {
		d.privateKey(w)
	}
	if d.token(w); d.done >= w.end {
		return
	}
	switch rest := d.s[w.end:]; {
	case strings.HasPrefix(rest, "://"):
		d.url(w.end + len("://"))
		return
	case strings.HasPrefix(rest, ":AA"):
		d.botToken(w)
	case byteAt(rest, 0) == ':' && !isSpace(byteAt(rest, 1)):
		d.connection(w)
	case byteAt(rest, 0) == '(' || word == "auth":
		d.login(w)
	case among(word, "bearer", "basic"):
		d.scheme(w)
	case among(word, "identified"):
		d.identified(w)
	default:
		d.command(w)
	}
	if isDigit(word[0]) {
		d.card(w)
	} else if word[0] == '-' {
		d.userFlag(w)
	}
	if k := d.spokenName(w, kindOf(word)); k != harmless {
		d.neighbour(w, k)
		d.table(w)
		d.named(w, k)
	}
	if len(word) >= 12 && w.start >= d.encodedDone && d.done < w.end {
		d.encoded(w.start)
	}
}

// encoded masks base64 whose text holds a secret, as an encoded .env file does.
func (d *detector) encoded(start int) {
	end := skip(d.s, start, func(c byte) bool { return isBase64(c) && c != '=' })
	if d.encodedDone = end; end-start < 20 {
		return
	}
	// A cut run still gives the bytes before the cut.
	plain, _ := base64.RawStdEncoding.DecodeString(d.s[start:end])
	if utf8.Valid(plain) && len(detect(string(plain))) > 0 {
		d.add(span{start, skip(d.s, end, func(c byte) bool { return c == '=' })})
	}
}

// scheme masks what follows "Bearer" or "Basic".
func (d *detector) scheme(w span) {
	start := skip(d.s, w.end, isBlank)
	if start == w.end {
		return
	}
	at := d.trimmed(span{start, skip(d.s, start, func(c byte) bool { return isBase64(c) || isDotted(c) || c == '~' })})
	value := d.text(at)
	if among(d.text(w), "bearer") {
		if len(value) >= 8 && !plainWord(value) && !identifierOfSecret(value) {
			d.add(at)
		}
	} else if pair, err := base64.StdEncoding.DecodeString(value); err == nil && utf8.Valid(pair) && len(pair) > 1 && strings.Contains(string(pair), ":") {
		d.add(at)
	}
}

// card masks a payment card number, written whole or in groups.
func (d *detector) card(w span) {
	if !oneOf(d.s[w.start], "23456") || w.end-w.start < 4 || byteAt(d.s, w.start-1) == '.' && isDigit(byteAt(d.s, w.start-2)) {
		return
	}
	var buffer [19]byte
	number, end := buffer[:0], 0
	for i := w.start; ; i++ {
		groupEnd := skip(d.s, i, isDigit)
		next := byteAt(d.s, groupEnd)
		if groupEnd-i < 3 || len(number)+groupEnd-i > len(buffer) || isLetter(next) {
			break
		}
		number = append(number, d.s[i:groupEnd]...)
		if (end == 0 || len(number) <= 16) && cardNumber(number) && (next != '-' || !isAlnum(byteAt(d.s, groupEnd+1))) {
			end = groupEnd
		}
		if i = groupEnd; next != ' ' && next != '-' || len(number) == groupEnd-w.start && len(number) != 4 {
			break
		}
	}
	if end > 0 && !d.inIBAN(w.start) {
		d.add(span{w.start, end})
	}
}

// inIBAN reports whether the groups of four before i start as an IBAN does.
func (d *detector) inIBAN(i int) bool {
	for n := 0; n < 6 && i >= 5 && d.s[i-1] == ' ' && only(d.s[i-5:i-1], digits+uppers); n++ {
		if i -= 5; ibanStart(d.s[i:]) {
			return true
		}
	}
	return false
}

func cardNumber(number []byte) bool {
	// Only Mastercard's 22 to 27 start with a 2; dates start with 20.
	if len(number) < 13 || number[0] == '2' && (len(number) != 16 || number[1] < '2' || number[1] > '7') {
		return false
	}
	sum := 0
	for i, c := range number {
		n := int(c - '0')
		if (len(number)-i)%2 == 0 {
			n = n*2%10 + n/5
		}
		sum += n
	}
	return sum%10 == 0
}
