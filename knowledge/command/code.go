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
	s := &survey{code: code, strings: stringsOf(code)}
	for _, h := range hits {
		before := len(s.strings) - len(s.after(h.at))
		// Variables are also read inside interpolated strings; calls are not made there.
		if before == 0 || s.strings[before-1].end <= h.at || h.kind == "variable" || h.kind == "environment" {
			s.hits = append(s.hits, h)
		}
	}
	opens := s.has("open")
	for _, q := range s.strings {
		if url := findURL(q.text); url != "" && strings.HasPrefix(q.text, url) {
			s.urls = union(s.urls, []string{url})
		} else if opens && !strings.ContainsAny(q.text, " \n") && len(q.text) < 1024 && r.Path(q.text).Has(Secret) {
			s.from = s.from.join(&origin{paths: []string{resolve(r.cwd, q.text)}, secret: true})
		}
	}
	for _, h := range s.hits {
		switch h.kind {
		case "environment":
			s.from = s.from.join(&origin{keys: []string{"environment"}, secret: true})
		case "variable":
			for name := range strings.FieldsFuncSeq(h.line, func(c rune) bool { return c > 127 || !isWordByte(byte(c)) }) {
				if name == strings.ToUpper(name) && r.isSecretName(name) {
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

// arguments returns the strings that a call begins with.
func (s *survey) arguments(h hit) []string {
	var texts []string
	end := h.at
	for i, q := range s.after(h.at) {
		gap := s.code[end:q.start]
		if i == 0 && (len(gap) > 64 || strings.ContainsAny(gap, ");")) || i > 0 && strings.Trim(gap, ",[ \t\nfr") != "" || i >= originLimit {
			break
		}
		texts, end = append(texts, q.text), q.end
	}
	return texts
}

// code reads a program that is run.
func (r *reader) code(code, stdin value) value {
	s := r.survey(code.text, r.scan(code.text))
	d := r.draft("script", meaning{action: "run", effects: operation.Executes})
	d.add(operation.Command, "", code.text)
	d.from = s.from.join(code.from).join(stdin.from)
	d.disclose(s.from)
	printed := d.calls(s)
	if s.has("send") || s.has("fetch") || s.has("connect") {
		d.contacts(s)
	}
	d.emit()
	if s.has("write") {
		r.writes(s, d.from)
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
		args := s.arguments(h)
		switch {
		case h.kind == "remove":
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
	if !d.reachesOutside() {
		return
	}
	d.gain(operation.Fetches)
	if s.has("send") || s.has("connect") || d.from.isSecret() && !d.belongs(d.from, s.urls) {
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
	d.from = d.from.join(&origin{urls: s.urls})
}

// writes reports the files that a program names on a line that writes, and any
// that matter by their place wherever it names them.
func (r *reader) writes(s *survey, from *origin) {
	var files []string
	for _, h := range s.hits {
		if q := stringsOf(h.line); h.kind == "write" && len(q) > 0 && looksLikePath(q[0].text) && q[0].start < h.column+len("appendFileSync(") {
			files = union(files, []string{q[0].text})
		}
	}
	for _, q := range s.strings {
		if !strings.ContainsAny(q.text, " \n") && len(q.text) < 1024 && r.Path(q.text).Has(Instructions|Startup|Access|Control) {
			files = union(files, []string{q.text})
		}
	}
	for _, file := range slices.DeleteFunc(files, func(f string) bool { return findURL(f) != "" }) {
		d := r.draft("script", meaning{action: "update"})
		d.write(change{file: file, added: value{s.code, from}, partial: true})
		d.emit()
	}
}
