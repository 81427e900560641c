package rawjson_test

import (
	"cmp"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"agenttracer/logslice/rawjson"
)

var logs = flag.String("logs", "../../testdata", "the `folder` whose .jsonl files BenchmarkAgainstGJSON reads")

// soundLines returns the records that both parsers accept, and their size.
func soundLines(b *testing.B) (lines []string, size int64) {
	err := filepath.WalkDir(*logs, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".jsonl" {
			return err
		}
		text, err := os.ReadFile(path)
		for line := range strings.Lines(string(text)) {
			if _, ok := rawjson.Parse(line); ok && gjson.Valid(line) {
				lines, size = append(lines, line), size+int64(len(line))
			}
		}
		return err
	})
	if err != nil || size == 0 {
		b.Fatalf("no records in %s: %v", *logs, err)
	}
	return lines, size
}

// Each of these does a reader's work on a record, and returns the bytes that it decoded.

// rawIndex takes what an index needs: a record's kind and time, and its parts' kinds and names.
func rawIndex(v rawjson.Value) int {
	payload := v.Get("payload")
	n := len(v.Word("type")) + len(v.Word("timestamp")) + len(payload.Word("type")) + len(payload.Word("name"))
	for part := range v.Get("message").Get("content").Items() {
		n += len(part.Word("type")) + len(part.Word("name"))
	}
	return n
}

// gjsonIndex is no faster with one ForEach, which decodes every string that it passes.
func gjsonIndex(v gjson.Result) int {
	payload := v.Get("payload")
	n := len(v.Get("type").String()) + len(v.Get("timestamp").String()) + len(payload.Get("type").String()) + len(payload.Get("name").String())
	if content := v.Get("message.content"); content.IsArray() {
		content.ForEach(func(_, part gjson.Result) bool {
			n += len(part.Get("type").String()) + len(part.Get("name").String())
			return true
		})
	}
	return n
}

// rawStrings decodes every string.
func rawStrings(v rawjson.Value) (n int) {
	switch {
	case v.IsString():
		return len(v.String())
	case v.IsObject():
		for _, member := range v.Members() {
			n += rawStrings(member)
		}
	case v.IsArray():
		for item := range v.Items() {
			n += rawStrings(item)
		}
	}
	return n
}

func gjsonStrings(v gjson.Result) (n int) {
	if v.Type != gjson.JSON {
		return len(v.Str)
	}
	v.ForEach(func(_, member gjson.Result) bool {
		n += gjsonStrings(member)
		return true
	})
	return n
}

// BenchmarkAgainstGJSON gives the figures of the package comment. A reader must
// report damage, which gjson finds only in a pass of its own; "unchecked" leaves that out.
func BenchmarkAgainstGJSON(b *testing.B) {
	lines, size := soundLines(b)
	scanner := rawjson.Scanner{Reuse: true}
	for _, job := range []struct {
		name  string
		raw   func(rawjson.Value) int
		gjson func(gjson.Result) int
	}{{"index", rawIndex, gjsonIndex}, {"strings", rawStrings, gjsonStrings}} {
		want := 0
		run := func(parser string, read func(line string) int) {
			b.Run(job.name+"/"+parser, func(b *testing.B) {
				b.SetBytes(size)
				for b.Loop() {
					n := 0
					for _, line := range lines {
						n += read(line)
					}
					if want = cmp.Or(want, n); n != want {
						b.Fatalf("decoded %d bytes, and the parser before it %d", n, want)
					}
				}
			})
		}
		run("rawjson", func(line string) int {
			scanner.Reset(line, 1)
			scanner.More()
			v, _ := scanner.Next()
			return job.raw(v)
		})
		run("gjson", func(line string) int {
			if !gjson.Valid(line) {
				return 0
			}
			return job.gjson(gjson.Parse(line))
		})
		run("gjson-unchecked", func(line string) int { return job.gjson(gjson.Parse(line)) })
	}
}
