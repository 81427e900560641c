package mask

import "strings"

// phrase masks the pass phrase of several words that starts at i, and reports
// whether there is one. It is labelled if it is all that its line gives a name.
func (d *detector) phrase(i int, labelled bool) bool {
	const mostWords = 24
	text := d.s[i:d.lineEnd(i, 16*mostWords)]
	for _, stop := range []string{" #", " //", " (", " -", " &", " |", "  ", "\t", ", ", ". ", "; ", `"`, "`", `\`, "<"} {
		text, _, _ = strings.Cut(text, stop)
	}
	if !labelled {
		text, _, _ = strings.Cut(text, " and ")
	}
	at := d.trimmed(span{i, i + len(strings.TrimRight(text, " '"))})
	words := strings.Fields(d.text(at))
	if len(words) < 2 || len(words) > mostWords || strings.ContainsAny(text, "=:({[/") || strings.HasSuffix(text, "?") {
		return false
	}
	if !isPhrase(words) && (!labelled || !only(words[0], lowers+uppers) || describes(words)) {
		return false
	}
	d.add(span{i, i + len(words[0])}) // it may be the whole password, and the rest a remark
	d.add(at)
	return true
}

// spokenName returns the kind of a name of two words, such as "verification code", that ends at w.
func (d *detector) spokenName(w span, alone kind) kind {
	if !oneOf(byteAt(d.s, w.start-1), " .") || !among(d.text(w), "code", "key", "phrase", "words") {
		return alone
	}
	before := d.behind(w.start-1, 16)
	previous := before[skipBack(before, len(before), isLetter):]
	if k := kindOfPart(previous, []byte(strings.ToLower(d.text(w)))); k != qualified {
		return k
	}
	return alone
}

// foreignNames are words for a password that are not spelled in ASCII.
var foreignNames = []string{"пароль", "Пароль", "密码", "密碼", "パスワード", "비밀번호", "ña"}

// foreignName masks the value of such a word at i, and returns the word's length.
func (d *detector) foreignName(i int) int {
	for _, name := range foreignNames {
		if strings.HasPrefix(d.s[i:], name) && (name != "ña" || hasSuffixFold(d.s[:i], "contrase")) {
			d.named(span{i, i + len(name)}, password)
			return len(name)
		}
	}
	return 0
}

// identified masks the password in SQL's "IDENTIFIED [WITH plugin] BY X".
func (d *detector) identified(w span) {
	i, s := w.end, d.ahead(w.end, 80)
	for n := range 3 {
		start := skip(s, i, isSpace)
		if i = skip(s, start, isNotSpace); among(s[start:i], "by") {
			at, quoted := d.value(skip(d.s, i, isSpace))
			statement := strings.ToLower(d.behind(w.start, 120))
			inSQL := strings.Contains(statement, "create user") || strings.Contains(statement, "alter user") || strings.Contains(statement, "grant ")
			if quoted && (d.text(w) == "IDENTIFIED" || n > 0 || d.s[at.end] == '\'' && byteAt(d.s, at.end+1) == ';') || inSQL && !grammar(d.text(at)) && !among(d.text(at), "password", "random") {
				d.addIf(password, at)
			}
			return
		}
		if n == 0 && !among(s[start:i], "with") {
			return
		}
	}
}

// pair masks the password in "credentials: bob / X", whose user ends at i.
func (d *detector) pair(i int) {
	if strings.HasPrefix(d.s[i:], " / ") {
		if at, quoted := d.value(i + len(" / ")); quoted || !grammar(d.text(at)) && !everyday(d.text(at)) {
			d.addIf(password, at)
		}
	}
}

// prose masks the secret in "the password for the router is X", "change my
// password to X" and "log in with password X". The next word starts at i.
func (d *detector) prose(name span, k kind, i int) {
	next := func() string { return d.s[i:skip(d.ahead(i, 100), i, isNotSpace)] }
	described := among(next(), "for", "of", "on", "has", "will", "should", "must") || byteAt(d.s, i) == '(' && strings.HasSuffix(next(), ":")
	if described {
		for n := 0; n < 7 && !among(next(), "is", "is:", "was", "to", "to:", "be", "=") && !strings.HasSuffix(next(), ":"); n++ {
			if word := next(); word == "" || strings.HasSuffix(word, ".") || strings.HasSuffix(word, `",`) || n == 6 {
				return
			}
			i = skip(d.s, i+len(next()), isBlank)
		}
	}
	link := next()
	stated := among(link, "is", "is:", "was", "was:", "be", "=") || described && strings.HasSuffix(link, ":") && !among(link, "to:")
	changed := among(link, "to", "to:") && changeVerb(d.behind(i, 80))
	if stated || changed {
		if i = skip(d.s, i+len(link), isSpace); among(next(), "now", "still") {
			i = skip(d.s, i+len(next()), isBlank)
		}
	}
	at, quoted := d.value(i)
	value := d.text(at)
	before := d.behind(name.start, 80)
	login := strings.HasSuffix(before, "with ") || strings.Contains(before, "machine ") || strings.Contains(before, "wifi connect ") ||
		strings.HasSuffix(before, " and ") && strings.Contains(before, "with user") && !strings.HasSuffix(before, "name and ")
	switch {
	case k == header && !mixed(value):
		return
	case !quoted && d.s[i-1] == '\n' && (address(value) || strings.Contains(strings.TrimRight(value, "="), "=")): // what follows a prompt
		return
	case !quoted && k == password && stated && d.phrase(i, false):
		return
	case quoted && (stated || changed || k == password && !hasSuffixFold(d.text(name), "-pass") || random(value)):
	case address(value) && !stated, grammar(value), code(value, true), plainWord(value) && byteAt(d.s, at.end) == ':':
		return
	case k == numeric && among(d.text(name), "card"), k != password && k != numeric && k != oneTime && !random(value) && (!stated || wordy(value) || plainWord(value) || !mixed(value) && changes(value) < 3):
		return
	case only(value, lowers+uppers+"_-'") && changes(value) < 2:
		endsClause := !isBlank(byteAt(d.s, at.end)) || hasAnyPrefix(d.s[at.end:], " and ", " please")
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
