package formats

import (
	"strconv"
	"strings"
	"time"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

type value = rawjson.Value

// What the agent saw and the log lacks.
const (
	blindImage     = "an image or other media, which is not read"
	blindHosted    = "pages that the provider's hosted tool showed the model are not logged"
	blindTruncated = "the output was cut short in the log"
	blindRedacted  = "the content was redacted from the log"
	blindEncrypted = "the content is encrypted"
	blindEarlier   = "the earlier turns of the conversation are not in this log"
)

// noteShortened is no blind spot of an entry, since the agent saw no more either.
const noteShortened = "the rest of long output, which was cut before the agent saw it"

// item is an entry that is not yet in a session.
type item struct {
	logslice.Entry
	blind   string
	unknown bool // made by place.unknown
}

// place is where and when a record was written. It makes that record's items.
type place struct {
	logslice.Position
	time time.Time
}

func placeOf(record value, at time.Time) place {
	return place{logslice.Position{Line: record.Line(), EndLine: record.EndLine()}, at}
}

func (p place) message(author logslice.Author, text logslice.Text) item {
	return item{Entry: logslice.Entry{Kind: logslice.Message, Position: p.Position, Time: p.time, Author: author, Text: text}}
}

func (p place) classed(c class, source string, text logslice.Text) item {
	it := p.message(c.author, text)
	it.Origin, it.Source = c.origin, source
	return it
}

// call makes a call that is written at v, inside the record.
func (p place) call(v value, id, tool, arguments string) item {
	return item{Entry: logslice.Entry{
		Kind: logslice.Call, Position: p.within(v).Position, Record: [2]int{p.Line, p.EndLine},
		Time: p.time, ID: id, Tool: tool, Arguments: arguments,
	}}
}

// result makes the result whose body is content: a string, blocks, or any JSON.
func (p place) result(id string, content value, failed bool) item {
	it := item{Entry: logslice.Entry{Kind: logslice.Result, Position: p.Position, Time: p.time, ID: id, Text: lazyText(content), Status: logslice.OK}, blind: missing(content)}
	if failed || exitFailed(content) {
		it.Status = logslice.Failed
	}
	return it
}

// exitFailed reports whether a structured result gives an exit code other than 0.
func exitFailed(content value) bool {
	for part := range content.Items() {
		if outcome := part.Get("outcome"); outcome.IsObject() {
			part = outcome
		}
		if code, _ := part.Any("exit_code", "exitCode", "return_code", "returncode").Int(); code != 0 || part.Word("type") == "timeout" {
			return true
		}
	}
	return false
}

// gap stands for something that the agent saw here and the log lacks.
func (p place) gap(what string) item {
	it := p.classed(loaded, "", logslice.Text{})
	it.blind = what
	return it
}

// unknown makes outside text of a record or block of a type that is not known.
func (p place) unknown(name string, v value) item {
	return item{Entry: logslice.UnknownEntry(name, v, p.time), unknown: true}
}

// add puts an item in a session and returns its index, or None for one of an
// unknown type.
func add(b *logslice.Builder, it item) int {
	if it.unknown {
		b.AddUnknown(it.Entry)
		return logslice.None
	}
	i := b.Add(it.Entry)
	if it.blind != "" {
		b.Blind(i, it.blind)
	}
	if it.Kind == logslice.Call && it.blind == blindHosted {
		b.EndBatch() // the model read the pages before it went on
	}
	return i
}

func addAll(b *logslice.Builder, items []item) {
	for _, it := range items {
		add(b, it)
	}
}

// textOf returns the words of a string or of content blocks. A block of a shape
// that it does not know is kept as JSON, so that nothing hides in one.
func textOf(content value) string {
	if !content.IsArray() {
		return blockText(content)
	}
	var parts []string
	for block := range content.Items() {
		if block.IsObject() && !block.Has("type") && !block.Has("text") {
			return content.String() // data, not blocks
		}
		if text := blockText(block); text != "" {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, "\n")
}

func blockText(block value) string {
	if !block.IsObject() {
		return block.String()
	}
	switch block.Word("type") {
	case "text", "input_text", "output_text", "summary_text", "reasoning_text", "encrypted_content":
	default:
		if !isMedia(block) {
			return block.Raw()
		}
	}
	var parts []string
	for key, member := range block.Members() {
		switch key {
		case "type", "id", "cache_control", "annotations", "citations", "logprobs", "textSignature", "encrypted_content",
			"source", "data", "image_url", "input_audio", "file", "file_id", "file_data", "detail", "mimeType", "mime_type",
			"mediaType", "base64", "providerOptions":
		default:
			if member.Exists() && (key != "url" && key != "image" || !isMedia(block)) {
				parts = append(parts, textOf(member))
			}
		}
	}
	return strings.Join(parts, "\n")
}

// firstText returns the string with which some content begins.
func firstText(content value) value {
	if first := content.First(); first.IsObject() {
		return first.Get("text")
	}
	return content.First()
}

// isMedia reports whether a block is a picture, a sound or a binary file.
func isMedia(block value) bool {
	switch block.Word("type") {
	case "image", "image_url", "input_image", "input_audio", "audio", "video", "computer_screenshot", "blob",
		"media", "image-data", "image-url", "file-data", "file-url":
		return block.Any("source", "image_url", "data", "input_audio", "file_id", "file", "mime_type", "image", "url", "base64").Exists()
	case "input_file":
		return true
	case "file":
		return block.Get("file").Any("file_data", "file_id").Exists() || block.Any("mediaType", "mimeType", "mime_type").Exists() && block.Any("data", "url", "base64").Exists()
	case "document":
		kind := block.Get("source").Word("type")
		return kind == "base64" || kind == "url" || kind == "file"
	}
	return false
}

func lazyText(content value) logslice.Text {
	if !content.Exists() {
		return logslice.Text{}
	}
	return logslice.LazyText(func() string { return textOf(content) })
}

// isBlank reports whether content is absent, an empty string or an empty list.
func isBlank(content value) bool {
	return !content.Exists() || len(content.Raw()) <= len(`""`) && (content.IsString() || content.IsArray())
}

// missing names what of some content is not in the log as text.
func missing(content value) string {
	for block := range content.Items() {
		switch raw := block.Raw(); {
		case raw == `"REDACTED"`, raw == `"[REDACTED]"`, raw == `"__REDACTED__"`:
			return blindRedacted
		case !block.IsObject():
		case isMedia(block):
			return blindImage
		case block.Has("encrypted_content"):
			return blindEncrypted
		}
	}
	return ""
}

// timeOf reads an ISO time, or a count since 1970 in whichever unit from seconds
// to nanoseconds makes it recent.
func timeOf(v value) time.Time {
	text := v.String()
	if len(text) > len("2006-01-02") && text[4] == '-' {
		text = strings.Replace(text, " ", "T", 1)
		t, err := time.Parse(time.RFC3339Nano, text)
		if err != nil {
			t, _ = time.Parse("2006-01-02T15:04:05", text) // no zone; zero if no time at all
		}
		return t.UTC()
	}
	if text == "" {
		return time.Time{}
	}
	whole, _, _ := strings.Cut(text, ".")
	n, err := strconv.ParseInt(whole, 10, 64)
	if err != nil || n <= 0 {
		return time.Time{}
	}
	for unit := int64(time.Second); unit > 1; unit /= 1000 {
		if n < 9e18/unit {
			return time.Unix(0, n*unit).UTC()
		}
	}
	return time.Unix(0, n).UTC()
}
