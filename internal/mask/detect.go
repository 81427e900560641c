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
}

func detect(s string) []span {
	d := detector{s: s}
	for i := 0; i < len(s); {
		if !isWord(s[i]) {
			i += max(1, d.maskAt(i))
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

func (d *detector) maskAt(i int) int {
	if d.s[i] != '[' {
		return 0
	}
	return maskLength(d.s[i:])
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

func (d *detector) add(at span) {
	if at.start < at.end && !placeholder(d.text(at)) {
		d.found = append(d.found, at)
		d.done = max(d.done, at.end)
	}
}

func (d *detector) word(w span) {
	word := d.text(w)
	if strings.Contains(word, "-----") {
		d.privateKey(w)
	}
	if d.token(w); d.done >= w.end {
		return
	}
	switch {
	case isDigit(word[0]):
		d.card(w)
	case word[0] == '-':
		d.flag(w)
	case strings.HasPrefix(d.s[w.end:], "://"):
		d.url(w.end + len("://"))
		return
	case among(word, "bearer", "basic"):
		d.scheme(w)
	}
	if kind := kindOf(word); kind != harmless {
		d.named(w, kind)
	} else if d.spokenCode(w) {
		d.named(w, oneTime)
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

// url masks the credentials of the URL whose authority starts at i.
func (d *detector) url(i int) {
	s := d.ahead(i, 1024)
	rest := s[i:skip(s, i, func(c byte) bool { return c > ' ' && !oneOf(c, "\"`<>") })]
	authority, path, _ := strings.Cut(rest, "/")
	user, port, hasColon := strings.Cut(authority, ":")
	if skipped := skip(port, 0, isDigit); !strings.Contains(authority, "@") && hasColon && skipped == 0 && byteAt(user, 0) != '[' {
		// What follows the colon is no port, so it may be a password with a slash.
		authority = rest[:strings.IndexByte(rest, '@')+1]
	} else if !hasColon || strings.ContainsAny(user, "?#") || skipped > 0 && oneOf(byteAt(port, skipped), "?#") {
		authority = authority[:skip(authority, 0, func(c byte) bool { return c != '?' && c != '#' })]
	}
	if at := strings.LastIndexByte(authority, '@'); at > 0 {
		colon := strings.IndexByte(authority[:at], ':')
		if colon >= 0 && maskLength(authority) == 0 {
			if random(user) {
				d.add(span{i, i + colon})
			}
			d.add(span{i + colon + 1, i + at})
		} else if random(authority[:at]) {
			d.add(span{i, i + at})
		}
	} else if strings.HasPrefix(authority, "hooks.") || strings.Contains(path, "webhooks/") {
		// Whoever knows a webhook's last segment can post to it.
		last := i + strings.LastIndexByte(rest, '/') + 1
		if at := (span{last, skip(s, last, isWord)}); len(d.text(at)) >= 20 && !plainWord(d.text(at)) {
			d.add(at)
		}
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
		if len(value) >= 8 && !plainWord(value) {
			d.add(at)
		}
	} else if pair, err := base64.StdEncoding.DecodeString(value); err == nil && utf8.Valid(pair) && strings.Contains(string(pair), ":") {
		d.add(at)
	}
}

// flag masks the passwords that well-known commands take after a short flag.
func (d *detector) flag(w span) {
	word := d.text(w)
	if word == "-u" || word == "--user" || word == "--proxy-user" || word == "--auth" {
		at, _ := d.value(min(len(d.s), w.end+1))
		user, password, ok := strings.Cut(d.text(at), ":")
		if ok && !only(user, digits) && !strings.HasPrefix(password, "//") && !strings.ContainsAny(user, "%[") {
			if password == "" && random(user) {
				d.add(span{at.start, at.end - 1})
			}
			d.add(span{at.end - len(password), at.end})
		}
		return
	}
	if !strings.HasPrefix(word, "-p") && word != "-a" {
		return
	}
	command := d.behind(w.start, 200)
	command = command[strings.LastIndexAny(command, ";|&")+1:]
	start := skip(d.s, w.end, isBlank)
	switch {
	case word == "-a" && strings.Contains(command, "redis-cli"):
	case word == "-a":
		return
	case strings.Contains(command, "mysql") || strings.Contains(command, "mariadb"):
		start = w.start + len("-p")
	case word != "-p" || !strings.HasSuffix(command, "sshpass ") && !strings.Contains(command, " login ") && !strings.Contains(command, "mongo"):
		return
	}
	at, _ := d.value(start)
	d.add(at)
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
		if i = groupEnd; next != ' ' && next != '-' {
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
