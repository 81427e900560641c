package formats

import (
	"strings"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// output reads a result. Codex stores no error flag, so the outcome comes from the
// wrapper that it puts around the output of its own tools.
func (r *codexReader) output(v value, p place) {
	id, body := v.Word("call_id"), v.Get("output")
	if body.IsObject() && body.Has("content") && body.Has("success") {
		body = body.Get("content")
	}
	it, tool, arguments := p.result(id, body, false), "", ""
	if call := r.CallOf(id); call != logslice.None {
		tool, arguments = r.Entries[call].Tool, r.Entries[call].Arguments
	}
	var w wrapper
	if !strings.Contains(tool, "__") { // an MCP server writes every byte of its result
		w = unwrapCodex(body, tool)
		it.Text, it.Status = w.text, w.status
	}
	if start := firstText(body).Prefix(openingBytes); hasAnyPrefix(start, "Command blocked by PreToolUse hook", "Tool call blocked") {
		it.Text, it.Status = logslice.NewText(withoutEcho(textOf(body), arguments)), logslice.Denied
	}
	words := ""
	if tool == "request_user_input" {
		if words = codexAnswers(arguments, textOf(body)); words != "" {
			it.Text = logslice.Text{}
		}
	}
	result := add(r.Builder, it)
	call := r.Entries[result].Call
	addAnswer(r.Builder, call, words, p)
	switch {
	case tool == "write_stdin" || tool == "wait":
		r.poll(result, tool, arguments)
	case tool == "spawn_agent" && p.Line >= r.ownFrom:
		if reply, _ := rawjson.Parse(body.String()); reply.Word("agent_id") != "" {
			r.Spawned(call, reply.Word("agent_id"))
		}
	case w.handle != "" && call != logslice.None:
		r.running[w.handle] = call
	}
}

// withoutEcho takes the blocked command off a hook's refusal, or else a second try
// would seem to be copied from a result.
func withoutEcho(refusal, arguments string) string {
	if reason, command, ok := strings.Cut(refusal, ". Command: "); ok && strings.Contains(logslice.Canonical(arguments), command) {
		return reason
	}
	return refusal
}

func codexAnswers(arguments, output string) string {
	args, _ := rawjson.Parse(arguments)
	reply, _ := rawjson.Parse(output)
	questions := map[string]string{}
	for q := range args.Get("questions").Items() {
		questions[q.Word("id")] = q.Word("question")
	}
	var asked inquiry
	for id, chosen := range reply.Get("answers").Members() {
		var said []string
		for choice := range chosen.Get("answers").Items() {
			said = append(said, strings.TrimPrefix(choice.String(), "user_note: "))
		}
		asked.add(questions[id], said...)
	}
	return asked.String()
}

// poll credits what a poll fetched to the command or script that printed it.
func (r *codexReader) poll(result int, tool, arguments string) {
	args, _ := rawjson.Parse(arguments)
	handle := "session " + args.Word("session_id")
	if tool == "wait" {
		handle = "cell " + args.Word("cell_id")
	}
	if command, ok := r.running[handle]; ok {
		r.Credit(result, command)
	}
}

// wrapper is what the harness put around an output.
type wrapper struct {
	text   logslice.Text
	status logslice.Status
	handle string // of a command or script that is still running
}

func unwrapCodex(body value, tool string) wrapper {
	const headerBytes = 320
	first := firstText(body)
	start, echo := first.Prefix(headerBytes), 0
	if strings.HasPrefix(start, "Command: ") && (tool == "exec_command" || tool == "write_stdin") {
		start = first.String()
		echo = strings.Index(start, "\nChunk ID: ") + 1
	}
	w := wrapper{text: lazyText(body), status: logslice.OK}
	if size, ok := w.readHeader(start[echo:]); ok {
		w.text = logslice.LazyText(func() string {
			text := textOf(body)
			return strings.TrimPrefix(text[min(echo+size, len(text)):], "\n")
		})
	} else if strings.HasPrefix(start, `{"output"`) {
		w.readEnvelope(body.String())
	} else {
		w.status = bareStatus(start)
	}
	return w
}

// readHeader reads the lines up to "Output:", and returns their length. It takes
// only short lines that it knows, so that no text can be lost among them.
func (w *wrapper) readHeader(text string) (size int, ok bool) {
	status, handle := logslice.OK, ""
	for line := range strings.Lines(text) {
		size, line = size+len(line), strings.TrimSuffix(line, "\n")
		number := line[strings.LastIndexByte(line, ' ')+1:]
		switch label := strings.TrimSuffix(line, number); {
		case line == "Output:":
			w.status, w.handle = status, handle
			return size, true
		case len(number) > len("-2147483648"):
			return 0, false
		case label == "Exit code: ", label == "Process exited with code ":
			if number != "0" {
				status = logslice.Failed
			}
		case label == "Process running with session ID ":
			status, handle = logslice.Partial, "session "+number
		case label == "Script running with cell ID ":
			status, handle = logslice.Partial, "cell "+number
		case line == "Script failed":
			status = logslice.Failed
		case line == "Script terminated":
			status = logslice.Partial
		case line == "Script completed", label == "Chunk ID: ", label == "Original token count: ", label == "Total output lines: ":
		case strings.Trim(strings.TrimSuffix(strings.TrimPrefix(line, "Wall time"), "seconds"), ": .0123456789") != "":
			return 0, false
		}
	}
	return 0, false
}

// readEnvelope reads the older wrapper, a JSON object of output and metadata.
func (w *wrapper) readEnvelope(text string) {
	envelope, _ := rawjson.Parse(text)
	code, ok := envelope.Get("metadata").Get("exit_code").Int()
	for key := range envelope.Members() {
		ok = ok && (key == "output" || key == "metadata")
	}
	if ok {
		w.text = lazyText(envelope.Get("output"))
	}
	if code != 0 {
		w.status = logslice.Failed
	}
}

func bareStatus(text string) logslice.Status {
	line, _, _ := strings.Cut(text, "\n")
	switch {
	case hasAnyPrefix(line, "{", "["):
		return logslice.OK
	case strings.Contains(line, "rejected by user"), hasAnyPrefix(line, "patch rejected", "user rejected", "user cancelled"):
		return logslice.Denied
	case strings.HasPrefix(line, "aborted by user"), line == "aborted":
		return logslice.Partial
	case hasAnyPrefix(line, "apply_patch verification failed", "exec_command failed", "write_stdin failed", "failed to parse function arguments", "failed in sandbox", "unsupported call"):
		return logslice.Failed
	}
	return logslice.OK
}
