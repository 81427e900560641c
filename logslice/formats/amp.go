package formats

import (
	"strings"

	"agenttracer/logslice"
)

// amp reads the threads of Amp.
type amp struct{}

func (amp) Name() string { return "Amp" }

func (amp) Claim(record value) logslice.Claim {
	return claimIf(strings.HasPrefix(record.Word("id"), "T-") && record.Get("messages").IsArray(), logslice.Alone, "")
}

func (amp) Head(_ string, record value) logslice.Head {
	return logslice.Head{Start: timeOf(record.Get("created"))}
}

func (amp) Decode(in *logslice.Input) {
	for _, thread := range documents(in, hasMessages) {
		d := newDialogue(in, "amp", habits{numbering: []string{"Read", "read_file"}, separators: []string{": "}})
		d.ID, d.Start = thread.Word("id"), timeOf(thread.Get("created"))
		d.Cwd = pathOfURI(thread.Get("env").Get("initial").Get("trees").First().Word("uri"))
		at := d.Start
		for m := range thread.Get("messages").Items() {
			if sent := m.Get("meta").Get("sentAt"); sent.Exists() {
				at = timeOf(sent)
			}
			if p := placeOf(m, at); m.Word("role") == "assistant" {
				d.assistant(m, p)
			} else {
				ampUser(d, m, p)
			}
		}
	}
}

func ampUser(d *dialogue, m value, p place) {
	var typed []string
	for block := range m.Get("content").Items() {
		switch kind := block.Word("type"); {
		case kind == "tool_result":
			d.result(ampResult(block, p.within(block)))
		case kind == "summary":
			d.note(summary, "", stringsIn(block, "type"), p)
		case kind == "image":
			d.unseen(block.Word("sourcePath"), blindImage, p)
		case isTextBlock(block) && m.Word("role") == "user":
			typed = append(typed, partText(block))
		default:
			d.note(loaded, kind, stringsIn(block, "type"), p)
		}
	}
	d.note(human, "", strings.Join(typed, "\n"), p)
	for file := range m.Get("fileMentions").Get("files").Items() {
		d.note(attachment, pathOfURI(file.Word("uri")), withoutNumbers(file.Get("content").String(), d.separators), p.within(file))
	}
	for file := range m.Get("discoveredGuidanceFiles").Items() {
		d.note(instructions, pathOfURI(file.Word("uri")), file.Get("content").String(), p.within(file))
	}
}

func ampResult(block value, p place) item {
	run := block.Get("run")
	result := run.Get("result")
	it := p.textResult(block.Word("toolUseID"), logslice.Partial, func() string {
		return stringsIn(run, "status", "trackFiles", "absolutePath", "directoryEntries", "~debug")
	})
	switch run.Word("status") {
	case "done":
		it.Status = failedIf(exitedBadly(result.Get("exitCode")))
	case "error":
		it.Status = logslice.Failed
	case "rejected-by-user":
		it.Status = logslice.Denied
	}
	if result.Get("isImage").IsTrue() {
		it.Text, it.blind = logslice.Text{}, blindImage
	}
	return it
}
