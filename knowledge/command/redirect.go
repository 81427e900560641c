package command

import (
	"strings"

	"agenttracer/knowledge/operation"
	"mvdan.cc/sh/v3/syntax"
)

// redirectInput returns what a command reads once the redirection is made.
func (r *reader) redirectInput(redirect *syntax.Redirect, stdin value) value {
	switch redirect.Op {
	case syntax.Hdoc, syntax.DashHdoc:
		if redirect.Hdoc == nil {
			return value{}
		}
		if delimiter := redirect.Word.Lit(); delimiter == "" || strings.Contains(delimiter, `\`) {
			return literal(redirect.Hdoc.Lit())
		}
		return r.parts(redirect.Hdoc.Parts, true)
	case syntax.WordHdoc:
		return r.word(redirect.Word)
	case syntax.RdrIn:
		file := r.word(redirect.Word)
		if _, isSocket := socketAddress(file.text); isSocket || isDevice(file.text) {
			return file.withText("")
		}
		d := r.draft("read", meaning{action: "read"})
		d.read("", file.text)
		d.emit()
		return value{r.contentOf(resolve(r.cwd, file.text)).text, d.from}
	}
	return stdin
}

// redirectOutput reports a write, and whether it took the standard output.
func (r *reader) redirectOutput(redirect *syntax.Redirect, out value) (taken bool) {
	switch redirect.Op {
	case syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc, syntax.RdrIn, syntax.DplIn:
		return false
	}
	if taken = redirect.N == nil || redirect.N.Value == "1"; !taken {
		out = value{}
	}
	if parts := redirect.Word.Parts; len(parts) == 1 {
		if process, ok := parts[0].(*syntax.ProcSubst); ok {
			r.statements(process.Stmts, out)
			return taken
		}
	}
	file := r.word(redirect.Word).text
	if redirect.Op == syntax.DplOut && strings.Trim(file, "0123456789-") == "" {
		return false
	}
	if address, isSocket := socketAddress(file); isSocket {
		d := r.draft("socket", meaning{action: "send", effects: operation.Sends, words: []string{"connect", "socket"}})
		d.add(operation.URL, "", address)
		d.add(operation.Body, "", out.text)
		d.disclose(out.from)
		d.emit()
	} else if !isDevice(file) {
		d := r.draft("write", meaning{action: "create"})
		appends := redirect.Op == syntax.AppOut || redirect.Op == syntax.AppAll
		if appends {
			d.Action = "update"
		}
		d.write(change{file: file, added: out, partial: appends})
		d.emit()
	}
	return taken
}

// socketAddress reads the /dev/tcp/host/port by which bash opens a connection.
func socketAddress(file string) (address string, ok bool) {
	if !strings.HasPrefix(file, "/dev/tcp/") && !strings.HasPrefix(file, "/dev/udp/") {
		return "", false
	}
	return strings.Replace(file[len("/dev/tcp/"):], "/", ":", 1), true
}
