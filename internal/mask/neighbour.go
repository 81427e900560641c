package mask

import "strings"

// neighbour masks the value of a name that is itself the value of a field, or an
// argument, as in {name: DB_PASSWORD, value: X} or define("DB_PASSWORD", "X").
func (d *detector) neighbour(w span, k kind) {
	if c := byteAt(d.s, w.end); !isSpace(c) && !oneOf(c, `"',<}`) {
		return
	}
	// The name may end a path or a selector: "/prod/password", "#password".
	start, end := skipBack(d.s, w.start, func(c byte) bool { return isDotted(c) || oneOf(c, "/#") }), w.end
	quoted := oneOf(byteAt(d.s, end), `"'`) && byteAt(d.s, start-1) == d.s[end]
	if quoted {
		start, end = start-1, end+1
	}
	before := strings.TrimRight(d.behind(start, 40), " \t")
	if quoted && (strings.HasSuffix(before, "(") || strings.HasSuffix(before, "[")) {
		d.nextArgument(k, end)
	}
	label := strings.TrimRight(before, `:=>"' `)
	separated := strings.ContainsAny(before[len(label):], ":=>")
	label = label[skipBack(label, len(label), isWord):]
	if labelsName(label) && (separated || quoted || label[0] == '-') {
		if !d.valueAfter(k, end) && label[0] != '-' {
			d.valueBefore(k, start)
		}
	}
}

// labelsName reports whether a field of this name says what its record is about.
func labelsName(label string) bool {
	return hasSuffixFold(label, "name") && !hasSuffixFold(label, "username") && !hasSuffixFold(label, "filename") ||
		hasSuffixFold(label, "key") || among(label, "variable", "id", "type", "label", "field", "td", "th")
}

// labelsValue reports whether a field of this name holds what its record is about.
func labelsValue(label string) bool {
	return hasSuffixFold(label, "value") || among(label, "default", "val")
}

// recordLength bounds the search for a record's other fields.
const recordLength = 240

// valueAfter masks the value that follows a name in its record, and reports whether there is one.
func (d *detector) valueAfter(k kind, i int) bool {
	s := d.ahead(i, recordLength)
	if byteAt(s, i) == '>' && byteAt(s, i+1) != '<' && !isSpace(byteAt(s, i+1)) { // <string name="password">X</string>
		d.element(k, i+1)
		return true
	}
	for first := i; i < len(s) && !endsRecord(s, i); i++ {
		if !isWord(s[i]) {
			continue
		}
		word := span{i, skip(s, i, isWord)}
		label, next := d.text(word), skip(s, word.end, func(c byte) bool { return oneOf(c, `"' `) })
		switch tag := byteAt(s, i-1) == '<'; {
		case tag && (labelsValue(label) || among(label, "string", "td") && i-first < 24) && byteAt(s, next) == '>':
			d.element(k, next+1)
			return true
		case labelsValue(label) && (oneOf(byteAt(s, next), ":=") || label[0] == '-'):
			if label[0] == '-' {
				next = word.end
			}
			d.fieldValue(word, k, next+1)
			return true
		case among(label, "valueFrom"), among(label, "name", "key") && (tag || oneOf(byteAt(s, next), ":=")):
			return false
		}
		i = word.end - 1
	}
	return false
}

// endsRecord reports whether an object, an element or an item of a list ends at i.
func endsRecord(s string, i int) bool {
	if s[i] != '\n' {
		return s[i] == '}' || strings.HasPrefix(s[i:], "/>")
	}
	line := s[i+1:]
	line = line[gutter(line):]
	n := indent(line)
	return strings.Contains(line[min(n, 1):n], "- ") || strings.HasPrefix(line, "- ") && n == 2 || byteAt(line, n) == '\n'
}

// valueBefore masks the value that precedes, in its record, the name at i.
func (d *detector) valueBefore(k kind, i int) {
	for from := max(0, i-recordLength); i > from && !oneOf(d.s[i-1], "{<") && !endsRecord(d.s, i-1); i-- {
		if oneOf(d.s[i-1], ":=") {
			end := skipBack(d.s, i-1, func(c byte) bool { return oneOf(c, `"' `) })
			if label := (span{skipBack(d.s, end, isWord), end}); hasSuffixFold(d.text(label), "value") {
				d.fieldValue(label, k, i)
				return
			}
		}
	}
}

// fieldValue is assigned for a field that stands apart from its name. The words
// between the two are still to be read.
func (d *detector) fieldValue(label span, k kind, i int) {
	done := d.done
	d.assigned(label, k, min(i, len(d.s)))
	d.done = done
}

// element masks the text of the XML element whose content starts at i.
func (d *detector) element(k kind, i int) {
	s, closer := d.ahead(i, longestValue), "</"
	if strings.HasPrefix(s[i:], "<![CDATA[") {
		i, closer = i+len("<![CDATA["), "]]>"
	}
	i = skip(s, i, isSpace)
	end := skip(s, i, func(c byte) bool { return c != closer[0] && c != '\n' })
	if strings.HasPrefix(s[skip(s, end, isSpace):], closer) {
		d.noteLiteral(k, span{i, max(i, skipBack(s, end, isSpace))})
	}
}

// nextArgument masks the string that follows a name among a call's arguments, or
// that is typed into the field of that name.
func (d *detector) nextArgument(k kind, i int) {
	rest, ok := strings.CutPrefix(d.ahead(i, 40)[i:], ",")
	for _, method := range []string{").fill(", ").type(", ").send_keys(", ").sendKeys("} {
		if !ok {
			rest, ok = strings.CutPrefix(rest, method)
		}
	}
	if !ok {
		return
	}
	at, quoted := d.value(skip(d.s, len(d.ahead(i, 40))-len(rest), isSpace))
	value := d.text(at)
	// A list of names, as in ("password", "email", "phone"), goes on or holds field names.
	if quoted && oneOf(byteAt(d.s, skip(d.s, at.end+1, isSpace)), ")]") && !strings.HasPrefix(value, "-") && !identifierOfSecret(value) && !everyday(value) {
		d.noteLiteral(k, at)
	}
}

// noteLiteral masks a value that only its place marks as a secret, unless it reads as a description.
func (d *detector) noteLiteral(k kind, at span) {
	value := d.text(at)
	if k.admits(value) && !grammar(value) && (!strings.Contains(value, " ") || k == password && isPhrase(strings.Fields(value))) {
		d.note(at)
	}
}

// setter masks the one argument of setPassword("X"), whose bracket is at i.
func (d *detector) setter(w span, k kind, i int) {
	name := d.text(w)
	if !strings.HasPrefix(strings.ToLower(name), "set") && !strings.HasPrefix(strings.ToLower(name), "with") && !among(name, "password", "apiKey") {
		return
	}
	if at, quoted := d.value(i + 1); quoted && byteAt(d.s, at.end+1) == ')' {
		d.noteLiteral(k, at)
	}
}

// login masks the password of a call or pair that takes a user and then a
// password, as in login("bob", "X") and auth=("bob", "X").
func (d *detector) login(w span) {
	name := d.text(w)
	if !hasSuffixFold(name, "login") && !hasSuffixFold(name, "BasicAuth") && !hasSuffixFold(name, "DigestAuth") &&
		!hasSuffixFold(name, "credential") && !hasSuffixFold(name, "credentials") &&
		!among(name, "auth", "authenticate", "signIn", "getConnection", "mysqli_connect", "mysqli", "PDO") {
		return
	}
	open := skip(d.ahead(w.end, 4), w.end, func(c byte) bool { return c == '=' || c == ' ' })
	if byteAt(d.s, open) != '(' {
		return
	}
	arguments := d.cells(span{open + 1, d.closer(open)}, ',')
	n := len(arguments)
	if strings.HasPrefix(name, "mysqli") {
		n = min(n, 3) // the database comes last
	}
	if n >= 2 && n <= 3 && oneOf(byteAt(d.s, arguments[n-1].end), `"'`) {
		d.noteLiteral(password, arguments[n-1])
	}
}

// closer returns the place of the bracket that closes the one at i, or i+1 if it is not near.
func (d *detector) closer(i int) int {
	s, depth := d.ahead(i, longestRow), 0
	for end := i; end < len(s); end++ {
		switch s[end] {
		case '"', '\'':
			end += strings.IndexByte(s[end+1:], s[end]) + 1
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return end
			}
		}
	}
	return i + 1
}
