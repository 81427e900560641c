package mask

import "strings"

// named masks the value that the text gives to the name at w.
func (d *detector) named(w span, k kind) {
	i := skip(d.ahead(w.end, 3), w.end, func(c byte) bool { return oneOf(c, quotes+"]*") })
	i = skip(d.s, i, isBlank)
	rest := d.s[i:]
	switch {
	case strings.HasPrefix(rest, "=="), strings.HasPrefix(rest, "::"):
	case strings.HasPrefix(rest, ":="), strings.HasPrefix(rest, "=>"):
		d.assigned(w, k, i+2)
	case strings.HasPrefix(rest, ":"), strings.HasPrefix(rest, "="):
		d.assigned(w, k, i+1)
	case strings.HasPrefix(rest, ">") && byteAt(d.s, w.start-1) == '<':
		if end := skip(d.s, i+1, func(c byte) bool { return c != '<' && c != '\n' }); strings.HasPrefix(d.s[end:], "</") {
			d.addIf(k, span{i + 1, end})
		}
	case d.s[w.start] == '-' && d.s[w.end-1] != '-':
		// The value of a flag may be the next item of a list.
		if i = skip(d.s, i, func(c byte) bool { return c == ',' || isBlank(c) }); i > w.end && byteAt(d.s, i) != '-' {
			if at, quoted := d.value(i); quoted || !grammar(d.text(at)) {
				d.addIf(k, at)
			}
		}
	case i > w.end && isBlank(d.s[w.end]):
		d.prose(w, k, i)
	}
	if k == password {
		d.namedAfter(w)
	}
}

// spokenCode reports whether the word at w ends a name such as "verification code".
func (d *detector) spokenCode(w span) bool {
	if !among(d.text(w), "code") || byteAt(d.s, w.start-1) != ' ' {
		return false
	}
	before := d.behind(w.start-1, 16)
	return qualifiesCode(before[skipBack(before, len(before), isLetter):])
}

func (d *detector) addIf(k kind, at span) {
	if k.admits(d.text(at)) {
		d.add(at)
	}
}

// assigned masks the value after the ":" or "=" that ends at i.
func (d *detector) assigned(name span, k kind, i int) {
	if strings.HasPrefix(d.s[i:], "** ") {
		i += 2
	}
	start := skip(d.s, i, isSpace)
	at, quoted := d.value(start)
	value, spaced := d.text(at), start > i
	switch {
	case k == header:
		if !quoted {
			at.end = skip(d.ahead(start, longestValue), start, func(c byte) bool { return c >= ' ' && !oneOf(c, quotes+`\`) })
		}
		d.header(at)
	case quoted:
		d.addIf(k, at)
	case strings.Contains(d.s[i:start], "\n"):
		if len(value) >= headLength && !plainWord(value) && !strings.ContainsAny(value, "=:[") && byteAt(d.s, at.end) != ':' && d.s[i-1] == ':' {
			d.addIf(k, at)
		}
	case code(value, spaced), spaced && (grammar(value) || d.text(name) == "PASS"):
	case spaced && k != password && (plainWord(value) && len(value) < 12 || !plainWord(value) && identifier(value)):
	case k == password && spaced && plainWord(value) && strings.TrimSpace(d.behind(name.start, 16)) == "":
		// A line of its own may hold a phrase of several words.
		end := skip(d.ahead(start, 80), start, func(c byte) bool { return isAlnum(c) || c == ' ' })
		if c := byteAt(d.s, end); c < ' ' && end > at.end {
			at.end = skipBack(d.s, end, isBlank)
		}
		d.addIf(k, at)
	default:
		d.addIf(k, at)
	}
}

// code reports whether a bare value is an expression that yields a secret.
func code(value string, spaced bool) bool {
	name := value[:skip(value, 0, func(c byte) bool { return isLetter(c) || c == '_' || c == '.' })]
	if rest := value[len(name):]; rest != "" {
		return rest == "(" || rest == "[" || rest == "{" || spaced && (name != "" && oneOf(rest[0], "([{<") || rest[0] == '[') && !strings.ContainsAny(rest, digits)
	}
	object, _, dotted := strings.Cut(name, ".")
	return dotted && among(object, "self", "this", "args", "opts", "config", "cfg", "settings", "process", "req", "request")
}

// identifier reports whether a bare value could be a program's variable or type.
func identifier(value string) bool {
	return only(value, lowers+uppers+"_.&*<>") && changes(value) < 4
}

// header masks the credentials of an Authorization or Cookie header.
func (d *detector) header(at span) {
	value := d.text(at)
	first, rest, _ := strings.Cut(value, " ")
	if among(first, "bearer", "basic", "token", "bot", "apikey", "digest", "negotiate") {
		at.start = at.end - len(strings.TrimLeft(rest, " "))
		d.add(d.trimmed(span{at.start, skip(d.s[:at.end], at.start, isNotSpace)}))
		return
	}
	if !strings.Contains(strings.TrimRight(first, "="), "=") {
		if !plainWord(first) {
			d.addIf(credential, d.trimmed(span{at.start, at.start + len(first)}))
		}
		return
	}
	for pair := range strings.SplitSeq(value, ";") {
		if name, _, ok := strings.Cut(pair, "="); ok && !among(strings.TrimSpace(name), "expires", "max-age", "samesite") {
			start := at.start + len(name) + 1
			d.addIf(credential, span{start, skip(d.s[:at.start+len(pair)], start, isNotSpace)})
		}
		at.start += len(pair) + 1
	}
}

// prose masks the secret in "the password for the router is X", "change my
// password to X" and "log in with password X". The next word starts at i.
func (d *detector) prose(name span, k kind, i int) {
	next := func() string { return d.s[i:skip(d.ahead(i, 100), i, isNotSpace)] }
	qualified := among(next(), "for", "of", "on", "has", "will", "should", "must") || byteAt(d.s, i) == '(' && strings.HasSuffix(next(), ":")
	if qualified {
		for n := 0; n < 7 && !among(next(), "is", "is:", "was", "to", "to:", "be") && !strings.HasSuffix(next(), ":"); n++ {
			if word := next(); word == "" || strings.HasSuffix(word, ".") || strings.HasSuffix(word, `",`) || n == 6 {
				return
			}
			i = skip(d.s, i+len(next()), isBlank)
		}
	}
	link := next()
	stated := among(link, "is", "is:", "was", "was:", "be") || qualified && strings.HasSuffix(link, ":") && !among(link, "to:")
	changed := among(link, "to", "to:") && changeVerb(d.behind(i, 80))
	if stated || changed {
		if i = skip(d.s, i+len(link), isSpace); among(next(), "now", "still") {
			i = skip(d.s, i+len(next()), isBlank)
		}
	}
	at, quoted := d.value(i)
	value := d.text(at)
	login := strings.HasSuffix(d.behind(name.start, 8), "with ") || strings.Contains(d.behind(name.start, 80), "machine ")
	switch {
	case quoted && (stated || changed || k == password || random(value)):
	case address(value) && !stated, grammar(value), code(value, true), plainWord(value) && byteAt(d.s, at.end) == ':':
		return
	case k == numeric && among(d.text(name), "card"), k != password && k != numeric && k != oneTime && !random(value):
		return
	case only(value, lowers+uppers+"_-'") && changes(value) < 2:
		endsClause := !isBlank(byteAt(d.s, at.end)) || strings.HasPrefix(d.s[at.end:], " and ")
		if !endsClause || !stated && !changed && !login {
			return
		}
	case !stated && !changed && !login && (len(value) < 4 || !strings.ContainsAny(value, digits+"!@#$%") || oneOf(value[0], "([")):
		return
	}
	d.addIf(k, at)
}

func changeVerb(clause string) bool {
	clause = strings.ToLower(clause)
	return strings.Contains(clause, "chang") || strings.Contains(clause, "set") || strings.Contains(clause, "updat")
}

// namedAfter masks the secret in "use X as the new password".
func (d *detector) namedAfter(name span) {
	before := d.behind(name.start, 24)
	as := strings.LastIndex(before, " as ")
	if as < 0 || strings.Count(before[as:], " ") > 4 {
		return
	}
	end := name.start - len(before) + as
	word := d.behind(end, 100)
	at, quoted := d.value(end - len(word) + strings.LastIndexByte(word, ' ') + 1)
	if value := d.text(at); quoted || strings.ContainsAny(value, digits) && !address(value) {
		d.addIf(password, at)
	}
}

// longestValue bounds the search for the end of a value.
const longestValue = 4096

// value returns the quoted string or the bare word that starts at i.
func (d *detector) value(i int) (at span, quoted bool) {
	s := d.ahead(i, longestValue)
	for _, pair := range [][2]string{{`"`, `"`}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}} {
		if !strings.HasPrefix(s[i:], pair[0]) {
			continue
		}
		if i += len(pair[0]); isSpace(byteAt(s, i)) {
			return span{i, i}, false // the quote closes something else
		}
		for end := i; end < len(s) && s[end] != '\n'; end++ {
			if s[end] == '\\' {
				end++
			} else if strings.HasPrefix(s[end:], pair[1]) {
				return span{i, end}, true
			}
		}
		break
	}
	end := i
	for end < len(s) && !endsBare(s, end) {
		end++
	}
	return d.trimmed(span{i, end}), false
}

// endsBare reports whether an unquoted value stops before s[i]. A password may
// hold any punctuation, so a separator counts only where another field follows.
func endsBare(s string, i int) bool {
	switch c := s[i]; c {
	case '"', '`':
		return true
	case '\'':
		return !isAlnum(byteAt(s, i+1))
	case '\\':
		return oneOf(byteAt(s, i+1), `nr"'\`)
	case '<':
		return byteAt(s, i+1) == '/' || strings.HasPrefix(s[i:], "<br")
	case '&', ';', ',':
		end := skip(s, i+1, isWord)
		return end > i+1 && byteAt(s, end) == '=' || strings.HasPrefix(s[i:], "&amp;")
	default:
		return c <= ' ' || strings.HasPrefix(s[i:], "”")
	}
}

// trimmed leaves out the punctuation of the sentence or list around a value.
func (d *detector) trimmed(at span) span {
	for at.end > at.start {
		c := d.s[at.end-1]
		closer := strings.IndexByte(")]}>", c)
		if !oneOf(c, ".,;:") && (closer < 0 || oneOf("([{<"[closer], d.s[at.start:min(at.end, at.start+64)])) {
			break
		}
		at.end--
	}
	return at
}
