package mask

import "strings"

// keyedHosts take a key in the path of their URLs. Whoever knows it can use them.
var keyedHosts = []string{".infura.io", ".alchemy.com", ".quiknode.pro", "webhook.office.com", "hc-ping.com"}

// path masks the keys in the path of a URL, which starts at i.
func (d *detector) path(host string, i int) {
	s := d.ahead(i, 1024)
	keyed := strings.HasPrefix(host, "hooks.")
	for _, suffix := range keyedHosts {
		keyed = keyed || strings.HasSuffix(host, suffix)
	}
	for named := false; byteAt(s, i) == '/'; {
		at := span{i + 1, skip(s, i+1, func(c byte) bool { return isDotted(c) || c == '@' })}
		segment := d.text(at)
		if long := len(segment) >= 20 && !plainWord(segment) && !only(segment, digits); keyed && long || named && random(segment) {
			d.note(d.trimmed(at))
		}
		keyed = keyed || segment == "webhooks"
		named, i = among(segment, "key", "apikey", "api_key", "api-key", "token", "secret"), at.end
	}
}

// botToken masks a Telegram bot's token, in which the word at w is the bot's number.
func (d *detector) botToken(w span) {
	start := skipBack(d.s, w.end, isDigit)
	if end := skip(d.ahead(w.end, 64), w.end+1, isWord); w.end-start >= 6 && end-w.end > 30 {
		d.add(span{w.end + 1, end})
	}
}

// connection masks the password of a database's address that is no URL. The word
// at w is followed by a colon.
func (d *detector) connection(w span) {
	start := w.end + 1
	word := d.s[start:skip(d.ahead(start, 160), start, func(c byte) bool { return c > ' ' && !oneOf(c, quotes) })]
	if at := max(strings.Index(word, "@tcp("), strings.Index(word, "@unix(")); at > 0 { // Go's MySQL driver
		d.add(span{start + strings.LastIndexByte(word[:at], ':') + 1, start + at})
	} else if login, _, ok := strings.Cut(word, "@"); ok && d.text(w) == "thin" && strings.Contains(login, "/") { // Oracle's JDBC driver
		d.add(span{start + strings.IndexByte(login, '/') + 1, start + len(login)})
	} else if len(word) > 4 && word[4] == ':' && strings.HasPrefix(word[1:], "43") && strings.Count(word, ":") >= 3 { // .pgpass
		if fields := strings.SplitN(word, ":", 4); only(fields[0], digits) && !only(fields[1], digits) {
			d.addIf(password, span{start + len(word) - len(fields[3]), start + len(word)})
		}
	}
}

// passwordHash masks the hash in crypt's form that starts at i, and returns its length.
func (d *detector) passwordHash(i int) int {
	scheme, _, _ := strings.Cut(d.ahead(i, 11)[i+1:], "$")
	if !among(scheme, "2a", "2b", "2y", "1", "5", "6", "y", "apr1", "argon2i", "argon2id") {
		return 0
	}
	at := span{i, skip(d.ahead(i, 256), i, func(c byte) bool { return isBase64(c) || oneOf(c, "$.,") })}
	if strings.Count(d.text(at), "$") < 3 || !unguessable(d.text(at)) {
		return 0
	}
	d.add(at)
	return at.end - i
}

// url masks the credentials of the URL whose authority starts at i.
func (d *detector) url(i int) {
	s := d.ahead(i, 1024)
	rest := s[i:skip(s, i, func(c byte) bool { return c > ' ' && !oneOf(c, "\"`<>") })]
	authority, _, _ := strings.Cut(rest, "/")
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
	}
	d.path(authority, i+len(authority))
}
