package mask

import (
	"slices"
	"strings"

	"agenttracer/knowledge/command"
)

// named masks the value that the text gives to the name at w.
func (d *detector) named(w span, k kind) {
	i := skip(d.ahead(w.end, 3), w.end, func(c byte) bool { return oneOf(c, quotes+"]*") })
	i = skip(d.s, i, isBlank)
	switch rest := d.s[i:]; {
	case d.declared(k, i):
	case strings.HasPrefix(rest, "::"):
	case hasAnyPrefix(rest, "==", "!=", "||", "??", "or "):
		d.compared(k, i+2)
	case strings.HasPrefix(rest, ":-") && byteAt(d.s, w.start-1) == '{':
		d.addIf(k, span{i + 2, skip(d.ahead(i, 200), i, func(c byte) bool { return c != '}' && c != '\n' })})
	case strings.HasPrefix(rest, "："):
		d.assigned(w, k, i+len("："))
	case hasAnyPrefix(rest, ":=", "=>", "?="):
		d.assigned(w, k, i+2)
	case hasAnyPrefix(rest, ":", "="):
		d.assigned(w, k, i+1)
	case strings.HasPrefix(rest, ">") && oneOf(byteAt(d.s, w.start-1), "<:"):
		d.element(k, i+1)
	case strings.HasPrefix(rest, "(") && i == w.end:
		d.setter(w, k, i)
	case d.s[w.start] == '-' && d.s[w.end-1] != '-':
		d.flag(w, k, i)
	case i > w.end && isBlank(d.s[w.end]) && !d.directive(w, k, i):
		d.prose(w, k, i)
	}
	if k == password {
		d.namedAfter(w)
	}
}

// declared masks the string in `password: string = "X"`, where a type starts at i.
func (d *detector) declared(k kind, i int) bool {
	s := d.ahead(i, 32)
	start := skip(s, i, func(c byte) bool { return c == ':' || c == ' ' })
	end := skip(s, start, func(c byte) bool { return isAlnum(c) || oneOf(c, "&[]<>?") })
	if end == start || !strings.HasPrefix(s[end:], " = ") || mixed(s[start:end]) {
		return false
	}
	at, quoted := d.value(end + len(" = "))
	if quoted {
		d.addIf(k, at)
	}
	return quoted
}

// compared masks the string that a name is compared with, or falls back on. The operator ends at i.
func (d *detector) compared(k kind, i int) {
	at, quoted := d.value(skip(d.s, i, func(c byte) bool { return c == '=' || isBlank(c) }))
	if quoted && (k == password && !everyday(d.text(at)) || mixed(d.text(at))) {
		d.noteLiteral(k, at)
	}
}

// flag masks the value of the flag at w, which starts at i or is the next item of a list.
func (d *detector) flag(w span, k kind, i int) {
	listed := oneOf(byteAt(d.s, w.end), `"'`) && byteAt(d.s, i) == ','
	if listed || strings.HasPrefix(d.s[i:], "\\\n") {
		i = skip(d.s, i+1, isSpace)
	} else if !isBlank(byteAt(d.s, w.end)) {
		return
	}
	at, quoted := d.value(i)
	value := d.text(at)
	described := i-w.end > 1 && isBlank(d.s[w.end+1]) && plainWord(value) // as in a program's help
	if !strings.HasPrefix(value, "-") && (quoted || !listed && !described && !grammar(value)) {
		d.addIf(k, at)
	}
}

// directive masks a value that only a space parts from its name, as in "ENV
// API_TOKEN X" or "requirepass X", and reports whether there is one.
func (d *detector) directive(name span, k kind, i int) bool {
	if hasAnyPrefix(d.s[i:], "- ", "– ", "— ", "-> ", "→ ") {
		i = skip(d.s, skip(d.s, i, isNotSpace), isBlank)
	}
	at, quoted := d.value(i)
	value, before := d.text(at), strings.Fields(d.lineBefore(name.start))
	set := slices.ContainsFunc(before[max(0, len(before)-3):], func(word string) bool {
		return word == "ENV" || among(word, "#define", "setenv", "setx", "set", "config")
	})
	alone := d.startsLine(name) && strings.TrimSpace(d.s[at.end:d.lineEnd(at.end, 8)]) == ""
	coined := !plainWord(d.text(name)) || among(d.text(name), "requirepass", "masterauth", "rootpw", "bindpw")
	switch {
	case !k.admits(value) || code(value, true) || !set && !alone:
		return false
	case coined && (quoted || set && !grammar(value) && !everyday(value) && !identifierOfSecret(value) && !strings.Contains(d.text(name), "-")):
	case mixed(value) && (k == password || !strings.Contains(value, ".") || unguessable(value)): // and so no type
	case k != password || !coined || grammar(value) || everyday(value) || identifierOfSecret(value) || strings.HasPrefix(value, "*"):
		return false
	}
	d.add(at)
	return true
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
	if d.block(name, k, i) || strings.HasSuffix(d.s[:i], `" :`) && strings.Contains(d.behind(name.start, 24), `? "`) { // a ? "key" : "b"
		return
	}
	start := skip(d.s, i, isSpace)
	at, quoted := d.value(start)
	value, spaced := d.text(at), start > i
	if spaced && d.mereWord(name) {
		k = qualified
	}
	switch {
	case k == header:
		if !quoted {
			at.end = skip(d.ahead(start, longestValue), start, func(c byte) bool { return c >= ' ' && !oneOf(c, quotes+`\`) })
			at.start = min(at.start, at.end)
		}
		d.header(at)
	case quoted:
		if k == password || d.s[start] != '`' || !strings.Contains(value, " ") && !identifier(value) {
			d.addIf(k, at)
		}
	case strings.Contains(d.s[i:start], "\n"):
		if d.s[i-1] == ':' {
			d.nextLine(name, k, at)
		}
	case code(value, spaced), strings.HasSuffix(d.s[:i], " :=") && !only(d.text(name), uppers+digits+"_"):
	case d.assignedPhrase(name, k, at, spaced):
	case spaced && (grammar(value) || identifierOfSecret(value) && identifier(value) && !wordy(value) && !only(value, lowers+"_.") || d.text(name) == "PASS"):
	case spaced && k != password && (plainWord(value) && len(value) < 12 || !plainWord(value) && identifier(value)):
		d.pair(at.end)
	default:
		d.addIf(k, at)
	}
}

// nextLine masks a value on the line after its name. Most such lines start something else.
func (d *detector) nextLine(name span, k kind, at span) {
	value := d.text(at)
	if len(value) < headLength || address(value) || strings.ContainsAny(value, "=:[*(") || !isSpace(byteAt(d.s, at.end)) {
		return
	}
	indented := isBlank(d.s[at.start-1]) && d.lineEnd(at.end, 1) == at.end && !grammar(value)
	if k == password && (!plainWord(value) || indented) || random(value) || mixed(value) && d.startsLine(name) {
		d.addIf(k, at)
	}
}

// mereWord reports whether a name may be only a word of a sentence, as in "all tests pass: ...".
func (d *detector) mereWord(name span) bool {
	word := d.text(name)
	if before := strings.ToLower(d.behind(name.start, 48)); strings.Contains(before, "user:") || strings.Contains(before, "username:") || strings.Contains(before, "login:") {
		return false
	}
	return (among(word, "pass", "auth") || hasSuffixFold(word, "-pass")) && (!d.startsLine(name) || byteAt(d.s, name.start-1) == '*') &&
		!oneOf(byteAt(d.s, name.end), `"'`) && byteAt(d.s, name.end) != ' ' && !strings.ContainsAny(d.behind(name.start, 2), "{,")
}

// assignedPhrase masks a value of several words with no quotes, the first of which is at first.
func (d *detector) assignedPhrase(name span, k kind, first span, spaced bool) bool {
	own := d.startsLine(name)
	if k != password && (k != credential || !own || !hasSuffixFold(d.text(name), "_secret")) || byteAt(d.s, first.end) != ' ' {
		return false
	}
	// In "PASSWORD=x make test" the second word is a program.
	if next := d.s[first.end+1 : skip(d.ahead(first.end, 40), first.end+1, isNotSpace)]; !spaced && (!own || command.Default().Knows(next)) {
		return false
	}
	return d.phrase(first.start, own && spaced && k == password)
}

// code reports whether a bare value is an expression that yields a secret.
func code(value string, spaced bool) bool {
	operand := value
	if spaced {
		operand = strings.TrimLeft(value, "&!*({+")
	}
	name := operand[:skip(operand, 0, func(c byte) bool { return isLetter(c) || oneOf(c, "_.?") })]
	object, _, dotted := strings.Cut(name, ".")
	rest := operand[len(name):]
	switch {
	case rest == "" || rest == "!":
		return dotted && (among(object, "self", "this", "args", "opts", "config", "cfg", "settings", "process", "req", "request", "var") ||
			spaced && !only(name, lowers+".") && kindOf(name) != harmless)
	case rest == "(" || rest == "[" || rest == "{" || strings.HasPrefix(rest, "('"):
		return true
	}
	indexed := len(rest) <= 4 && rest[0] == '['
	return spaced && (name != "" && oneOf(rest[0], "([{<") || rest[0] == '[') && (!strings.ContainsAny(rest, digits) || dotted || indexed || operand != value)
}

// identifierOfSecret reports whether s names a secret, as API_KEY does, and so is hardly one itself.
func identifierOfSecret(s string) bool {
	return only(s, lowers+uppers+"_-.") && changes(s) < 4 && kindOf(s) >= qualified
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
		if at = d.trimmed(span{at.start, skip(d.s[:at.end], at.start, isNotSpace)}); !everyday(d.text(at)) && !code(d.text(at), true) {
			d.add(at)
		}
		return
	}
	if !strings.Contains(strings.TrimRight(first, "="), "=") {
		if at = d.trimmed(span{at.start, at.start + len(first)}); !plainWord(d.text(at)) && !code(d.text(at), true) {
			d.addIf(credential, at)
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
