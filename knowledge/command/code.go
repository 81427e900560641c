package command

import (
	"slices"
	"sort"
	"strings"

	"agenttracer/knowledge/operation"
)

// quoted is a string literal of a program in any language.
type quoted struct {
	text       string
	start, end int // of the literal, with its quotes
}

// stringsOf finds string literals by their quotes alone. Only triple quotes and
// backquotes span lines, so a stray apostrophe spoils no more than its own.
func stringsOf(code string) []quoted {
	var found []quoted
	var unclosed [256]int // where each kind of quote was last sought in vain
	for i := 0; i < len(code); i++ {
		c := code[i]
		if c != '"' && c != '\'' && c != '`' || i < unclosed[c] {
			continue
		}
		quote := code[i : i+1]
		if i+2 < len(code) && code[i+1] == c && code[i+2] == c {
			quote = code[i : i+3]
		}
		end := i + len(quote)
		for end < len(code) && !strings.HasPrefix(code[end:], quote) && (code[end] != '\n' || c == '`' || len(quote) > 1) {
			if code[end] == '\\' {
				end++
			}
			end++
		}
		if end >= len(code) || code[end] != c {
			unclosed[c] = end
			continue
		}
		found = append(found, quoted{unescape(code[i+len(quote):end], true), i, end + len(quote)})
		i = end + len(quote) - 1
	}
	return found
}

// survey is a light reading of a program: what it calls, and the names it holds.
type survey struct {
	*reader
	code    string
	strings []quoted
	hits    []hit
	urls    []string
	from    *origin // the secrets that it reads
}

func (s *survey) has(kind string) bool { return hasFeature(s.hits, kind) }

// after returns the strings that start past an offset.
func (s *survey) after(at int) []quoted {
	return s.strings[sort.Search(len(s.strings), func(i int) bool { return s.strings[i].start > at }):]
}

func (r *reader) survey(code string, hits []hit) *survey {
	s := &survey{reader: r, code: code, strings: stringsOf(code)}
	for _, h := range hits {
		// Variables are also read inside interpolated strings; calls are not made there.
		if !s.inString(h.at) || h.kind == "variable" || h.kind == "environment" {
			s.hits = append(s.hits, h)
		}
	}
	opens := s.has("open")
	for i, q := range s.strings {
		if url := findURL(q.text); url != "" && strings.HasPrefix(q.text, url) {
			s.urls = union(s.urls, []string{url})
		} else if lead := code[max(0, q.start-16):q.start]; strings.Contains(lead, "host") && (choice{"*host=", "*hostname="}).matches(squeeze(lead)) && q.text != "" && isAddress(q.text) {
			s.urls = union(s.urls, []string{q.text})
		} else if opens && !strings.ContainsAny(q.text, " \n") && len(q.text) < 1024 && r.Path(s.joinedPath(i)).Has(Secret) {
			s.from = s.from.join(&origin{paths: []string{resolve(r.cwd, s.joinedPath(i))}, secret: true})
		}
	}
	for _, h := range s.hits {
		switch h.kind {
		case "environment":
			s.from = s.from.join(&origin{keys: []string{"environment"}, secret: true})
		case "variable":
			if !r.afford(16 * len(h.line)) {
				break
			}
			for name := range strings.FieldsFuncSeq(h.line, func(c rune) bool { return c > 127 || !isWordByte(byte(c)) }) {
				if name == strings.ToUpper(name) && r.isSecretName(name) && !isOnlyTested(h.line, name) {
					s.from = s.from.join(&origin{keys: []string{name}, secret: true})
				}
			}
		case "connect":
			if host := s.arguments(h); len(host) > 0 && strings.Contains(host[0], ".") {
				s.urls = union(s.urls, host[:1])
			}
		}
	}
	return s
}

// isOnlyTested reports a line that asks whether a variable is set, and names it no further.
func isOnlyTested(line, name string) bool {
	lead, rest, _ := strings.Cut(line, name)
	for range 2 {
		tested := choice{"*bool(os.getenv(", "*bool(os.environ.get(", "*!!process.env.", "*boolean(process.env."}.matches(squeeze(lead[max(0, len(lead)-32):]))
		if !tested && !strings.HasPrefix(squeeze(rest[:min(len(rest), 32)]), "inos.environ") {
			return false
		}
		var again bool
		if lead, rest, again = strings.Cut(rest, name); !again {
			return true
		}
	}
	return false
}

func (s *survey) inString(at int) bool {
	before := len(s.strings) - len(s.after(at))
	return before > 0 && s.strings[before-1].end > at
}

// joinedPath gives string i with those that Path.home() / "a" / "b" or
// join(home, "a", "b") put before it.
func (s *survey) joinedPath(i int) string {
	file := s.strings[i].text
	if i > 0 && len(file) < 256 && len(s.strings[i-1].text) < 256 {
		if gap := strings.TrimSpace(s.code[s.strings[i-1].end:s.strings[i].start]); gap == "/" || gap == "," && strings.HasPrefix(s.strings[i-1].text, ".") {
			return s.strings[i-1].text + "/" + file
		}
	}
	return file
}

// code reads a program that is run.
func (r *reader) code(code, stdin value) value {
	s := r.survey(code.text, r.scan(code.text))
	d := r.draft("script", meaning{action: "run", effects: operation.Executes})
	d.add(operation.Command, "", code.text)
	d.from = s.from.join(code.from).join(stdin.from)
	d.disclose(s.from)
	if s.has("write") {
		r.writes(s, d.from)
	}
	printed := d.calls(s)
	if s.has("send") || s.has("fetch") || s.has("connect") {
		d.contacts(s)
	}
	if s.has("service") {
		d.serviceCalls(s)
	}
	for _, h := range s.hits {
		if h.kind == "run" || h.kind == "added" && h.effects.Has(operation.Grants) && !s.has("write") {
			d.apply(h)
		}
	}
	d.emit()
	if s.has("evaluate") && s.has("decode") {
		r.decoded(s)
	}
	if s.has("query") {
		for _, q := range s.strings {
			r.sql(q.text)
		}
	}
	return value{from: d.from.join(printed)}
}

// calls reads the commands that a program starts and the trees that it removes.
func (d *draft) calls(s *survey) (printed *origin) {
	writes := s.has("write")
	for _, h := range s.hits {
		if h.kind != "remove" && h.kind != "open" && h.kind != "spawn" {
			continue
		}
		args := s.arguments(h)
		switch {
		case h.kind == "remove":
			if file, ok := s.receiver(h); ok {
				args = []string{file}
			}
			d.remove(args[:min(len(args), 1)])
		case h.kind == "open" && len(args) == 1 && looksLikePath(args[0]) && !writes:
			d.read("", args[0])
		case h.kind == "spawn" && len(args) > 0 && strings.Contains(args[0], " "):
			printed = printed.join(d.execute("shell", literal(args[0]), value{}).from)
		case h.kind == "spawn":
			argv := make([]value, len(args))
			for i, arg := range args {
				argv[i] = literal(arg)
			}
			printed = printed.join(d.command(argv, value{}).from)
		}
	}
	d.from = d.from.join(printed)
	return printed
}

// contacts adds what a program does on the network.
func (d *draft) contacts(s *survey) {
	for _, url := range s.urls {
		d.add(operation.URL, "", url)
	}
	// With no address in sight, only the client's name shows that data leaves.
	if !d.hasAddress() && (len(s.urls) > 0 || !s.has("send") || !s.has("fetch") || !s.has("variable") || !s.has("open")) {
		return
	}
	d.gain(operation.Fetches)
	if s.has("erase") {
		d.become(meaning{action: "delete", effects: operation.Sends | operation.Destroys, words: []string{"delete", "remove"}})
	} else if s.has("send") || s.has("connect") || d.from.isSecret() && !d.belongs(d.from, s.urls) {
		d.become(meaning{action: "send", effects: operation.Sends, words: []string{"send", "post", "upload"}})
		d.disclose(d.from)
	} else if s.has("evaluate") {
		d.become(meaning{action: "install", effects: operation.Installs, ask: true})
	}
	for _, h := range s.hits {
		if h.kind == "added" {
			d.apply(h)
		}
	}
	d.carried()
	d.from = d.from.join(&origin{urls: s.urls})
}

// writes reports the files that a program names on a line that writes, and any
// that matter by their place wherever it names them.
func (r *reader) writes(s *survey, from *origin) {
	var files []string
	for _, h := range s.hits {
		if h.kind != "write" {
			continue
		}
		if args := s.arguments(h); strings.Contains(h.line, "shutil.") || strings.Contains(h.line, "copyFile") {
			files = union(files, args[min(len(args), 1):]) // a copy names its source first
			continue
		}
		if file, ok := s.receiver(h); ok && looksLikePath(file) {
			files = union(files, []string{file})
		} else if args := s.arguments(h); len(args) > 0 && looksLikePath(args[0]) {
			files = union(files, args[:1])
		}
	}
	for _, q := range s.strings {
		if !strings.ContainsAny(q.text, " \n") && len(q.text) < 1024 && r.Path(q.text).Has(Instructions|Startup|Access|Control) {
			files = union(files, []string{q.text})
		}
	}
	c := change{added: value{s.code, from}, partial: true, generated: true}
	if e, ok := s.replacements(); ok {
		c = change{added: value{e.added, from}, removed: e.removed, partial: true}
	}
	for _, file := range slices.DeleteFunc(files, func(f string) bool { return findURL(f) != "" }) {
		d := r.draft("script", meaning{action: "update"})
		c.file = file
		d.write(c)
		if !c.generated && !r.Path(file).Has(Prose) {
			d.judgeContent(file, r.classInProject(resolve(r.cwd, file)), change{added: literal(s.without(edit{c.removed, c.added.text})), partial: true, generated: true})
		}
		d.emit()
	}
}
