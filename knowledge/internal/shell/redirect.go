package shell

import (
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/edits"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
	"mvdan.cc/sh/v3/syntax"
)

// redirectInput returns what a command reads once the redirection is made.
func redirectInput(r *reading.Reader, redirect *syntax.Redirect, stdin dataflow.Value) dataflow.Value {
	switch redirect.Op {
	case syntax.Hdoc, syntax.DashHdoc:
		if redirect.Hdoc == nil {
			return dataflow.Value{}
		}
		if delimiter := redirect.Word.Lit(); delimiter == "" || strings.Contains(delimiter, `\`) {
			return dataflow.Literal(redirect.Hdoc.Lit())
		}
		return expandParts(r, redirect.Hdoc.Parts, true)
	case syntax.WordHdoc:
		return expandWord(r, redirect.Word)
	case syntax.RdrIn:
		file := expandWord(r, redirect.Word)
		if _, isSocket := socketAddress(file.Text); isSocket || paths.IsDevice(file.Text) {
			return file.WithText("")
		}
		d := r.Draft("read", table.Meaning{Action: "read"})
		d.Read("", file.Text)
		d.Emit()
		return dataflow.Value{Text: r.ContentOf(paths.Resolve(r.Cwd, file.Text)).Text, From: d.From}
	}
	return stdin
}

// redirectOutput reports a write, and whether it took the standard output.
func redirectOutput(r *reading.Reader, redirect *syntax.Redirect, out dataflow.Value) (taken bool) {
	switch redirect.Op {
	case syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc, syntax.RdrIn, syntax.DplIn:
		return false
	}
	if taken = redirect.N == nil || redirect.N.Value == "1"; !taken {
		out = dataflow.Value{}
	}
	if parts := redirect.Word.Parts; len(parts) == 1 {
		if process, ok := parts[0].(*syntax.ProcSubst); ok {
			readStatements(r, process.Stmts, out)
			return taken
		}
	}
	file := expandWord(r, redirect.Word).Text
	if redirect.Op == syntax.DplOut && strings.Trim(file, "0123456789-") == "" {
		return false
	}
	if address, isSocket := socketAddress(file); isSocket {
		d := r.Draft("socket", table.Meaning{Action: "send", Effects: operation.Sends, Words: []string{"connect", "socket"}})
		d.Add(operation.URL, "", address)
		d.Add(operation.Body, "", out.Text)
		d.Disclose(out.From)
		d.Emit()
	} else if !paths.IsDevice(file) {
		d := r.Draft("write", table.Meaning{Action: "create"})
		appends := redirect.Op == syntax.AppOut || redirect.Op == syntax.AppAll
		if appends {
			d.Action = "update"
		}
		edits.Write(d, edits.Change{File: file, Added: out, Partial: appends})
		d.Emit()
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
