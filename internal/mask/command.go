package mask

import (
	"strings"
	"sync"

	"agenttracer/knowledge/command"
)

// commandWords are the programs and flags at which the shell parser is worth its cost.
var commandWords = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for _, word := range command.CredentialWords() {
		words[word] = true
	}
	return words
})

// longestCommand bounds the text that is parsed for one command.
const longestCommand = 4096

// command masks the secrets of the shell command that holds the word at w.
func (d *detector) command(w span) {
	if w.start < d.commandDone || !commandWords()[d.text(w)] {
		return
	}
	start, listed := w.start, strings.HasPrefix(d.s[w.end:], `",`) || strings.HasPrefix(d.s[w.end:], "',")
	var script string
	switch {
	case listed && oneOf(byteAt(d.s, start-1), quotes):
		start--
		script = listAsCommand(d.ahead(start, longestCommand)[start:])
	case isSpace(byteAt(d.s, w.end)) || oneOf(byteAt(d.s, w.end), quotes+";)"):
		start = d.commandStart(w)
		script = d.s[start:d.commandEnd(start, w.end)]
	default:
		return
	}
	d.commandDone = start + len(script)
	for _, found := range command.Credentials(script) {
		at := span{start + found.Start, start + found.End}
		if oneOf(byteAt(d.s, at.end), "&;()<>") && isAlnum(byteAt(d.s, at.end+1)) { // people forget that these need quotes
			rest, _ := d.value(at.end + 1)
			at.end = rest.end
		}
		if value := d.text(at); strings.HasPrefix(value, "$") && placeholder(value) {
			d.variable(strings.Trim(value, "${}"), start)
		} else if !filePath(value) && !strings.HasPrefix(value, "@") && (!grammar(value) || !isBlank(byteAt(d.s, at.start-1))) {
			d.note(at)
			d.tails(at)
		}
	}
}

// tails remembers the ends of a secret that is one word with its flag. A reader
// of -pSECRET may take its first letters for flags, and quote only the rest.
func (d *detector) tails(at span) {
	if !strings.HasSuffix(strings.TrimRight(d.behind(at.start, 5), quotes), " -p") || placeholder(d.text(at)) {
		return
	}
	for i := at.start + 1; i < min(at.end, at.start+24) && isLetter(d.s[i-1]); i++ {
		d.note(span{i, at.end})
	}
}

// listAsCommand blanks the commas of a list of arguments, which leaves a command
// with every word in its place.
func listAsCommand(list string) string {
	script, quote := []byte(list), byte(0)
	for i := 0; i < len(script); i++ {
		switch c := script[i]; {
		case quote != 0 && c == '\\':
			i++
		case c == quote:
			quote = 0
		case quote != 0:
		case oneOf(c, `"'`):
			quote = c
		case c == ',' || isSpace(c):
			script[i] = ' '
		case !isDotted(c):
			return string(script[:i])
		}
	}
	return string(script)
}

// commandStart returns where the command of the word at w starts, as far as that
// matters: at what is piped into it. The line may start with a prompt or prose.
func (d *detector) commandStart(w span) int {
	from := max(d.commandDone, w.start-longestCommand/2)
	start := w.start
	for start > from && (d.s[start-1] != '\n' || continues(d.s[from:start-1])) {
		start--
	}
	before, printer := d.s[start:w.start], -1
	if pipe := strings.LastIndexByte(before, '|'); pipe >= 0 {
		for _, name := range []string{"echo ", "printf ", "cat <<"} {
			printer = max(printer, strings.LastIndex(before[:pipe], name))
		}
	}
	switch {
	case printer >= 0:
		return start + printer
	case d.s[w.start] == '-': // the word before a flag will do for its program
		return skipBack(d.s, skipBack(d.s, w.start, isBlank), isWord)
	}
	return w.start
}

func continues(line string) bool {
	line = strings.TrimRight(line, " \r")
	return strings.HasSuffix(line, `\`) || strings.HasSuffix(line, "|")
}

// commandEnd returns the end of the line, of its here-document, or of the quotes
// in which the command stands.
func (d *detector) commandEnd(start, i int) int {
	s, quote := d.ahead(start, longestCommand), byteAt(d.s, start-1)
	for ; i < len(s); i++ {
		if s[i] == '\\' && byteAt(s, i+1) != '\r' {
			i++
		} else if s[i] == quote && oneOf(quote, quotes) {
			return i
		} else if s[i] == '\n' && !continues(s[start:i]) {
			_, delimiter, _ := strings.Cut(s[start:i], "<<")
			return max(i, d.hereDocument(delimiter, i).end)
		}
	}
	return len(s)
}

// hereDocument returns the line that closes a here-document, given what follows
// its "<<" and the end of that line. The span is empty if there is none.
func (d *detector) hereDocument(opener string, i int) span {
	opener = strings.TrimLeft(opener, `-~ "'`)
	delimiter := opener[:skip(opener, 0, isWord)]
	for line := range d.linesAfter(i, longestCommand) {
		if delimiter == "" {
			break
		}
		if strings.TrimSpace(d.text(line)) == delimiter {
			return line
		}
	}
	return span{}
}

// variable masks the value that a shell variable was last given before i.
func (d *detector) variable(name string, i int) {
	from := max(0, i-longestCommand)
	if at := strings.LastIndex(d.s[from:i], name+"="); at >= 0 && !isWord(byteAt(d.s, from+at-1)) {
		if value, _ := d.value(from + at + len(name) + 1); password.admits(d.text(value)) {
			d.note(value)
		}
	}
}

// userFlag masks the password in "--user bob:PASSWORD", whatever the program.
func (d *detector) userFlag(w span) {
	if word := d.text(w); word != "-u" && word != "--user" && word != "--proxy-user" && word != "--auth" {
		return
	}
	at, _ := d.value(min(len(d.s), w.end+1))
	user, password, ok := strings.Cut(d.text(at), ":")
	if ok && user != password && !only(user, digits) && !strings.HasPrefix(password, "//") && !strings.ContainsAny(user, "%[") {
		if password == "" && random(user) {
			d.add(span{at.start, at.end - 1})
		}
		d.add(span{at.end - len(password), at.end})
	}
}
