package logslice

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"agenttracer/internal/defang"
	"agenttracer/logslice/rawjson"
)

// sieve rules out raw log text that cannot hold some words, without decoding it.
// It looks only for their runs of ASCII letters, digits and joining marks, which
// JSON can spell in just two ways: as they are, or with \u escapes.
type sieve []fragment

type fragment struct {
	text string // in lower case
	rare int    // the index of its least common byte
}

// commonness lists bytes from the most to the least common in logs.
const commonness = "etaoinsrlcd0.mpu_-12hfg345b6789ywvkx@jqz"

func newSieve(words []string) sieve {
	const maxFragments = 8
	var s sieve
	for _, word := range foldAll(words) {
		if word == AnswerTool { // a call that the log does not name
			continue
		}
		word = defang.Replace(word, func(string) string { return " " })
		word = strings.ReplaceAll(word, "__", " ") // readers join the parts of an MCP tool's name so
		for text := range strings.FieldsFuncSeq(word, func(r rune) bool { return !strings.ContainsRune(commonness, r) }) {
			if text = strings.Trim(text, "_"); text == "" {
				continue
			}
			f := fragment{text: text}
			for i := range text {
				if strings.IndexByte(commonness, text[i]) > strings.IndexByte(commonness, text[f.rare]) {
					f.rare = i
				}
			}
			s = append(s, f)
		}
	}
	slices.SortStableFunc(s, func(a, b fragment) int { return cmp.Compare(len(b.text), len(a.text)) })
	return s[:min(len(s), maxFragments)]
}

// passesRun reports whether a record of a run may be a call that holds all the words.
func (s sieve) passesRun(f *file, r *run, raw string) bool {
	return s.passesRecord(r, raw, f.mayCall)
}

// passesAny is passesRun for a record of any kind.
func (s sieve) passesAny(_ *file, r *run, raw string) bool {
	return s.passesRecord(r, raw, func(string) bool { return true })
}

func (s sieve) passesRecord(r *run, raw string, counts func(line string) bool) bool {
	r.plain = r.plain || !escapesPlainText(raw)
	passes := func(text string) bool { return s.within(text) || !r.plain && escapesPlainText(text) }
	if whole := passes(raw); !whole || r.spread {
		return whole
	}
	for line := range strings.Lines(raw) {
		if passes(line) && counts(line) {
			return true
		}
	}
	return false
}

// within reports whether raw text holds every fragment as it is.
func (s sieve) within(raw string) bool {
	for _, f := range s {
		if !f.within(raw) {
			return false
		}
	}
	return true
}

// mayCall reports whether a line may hold a call. The words that are searched for
// are often those of a result, which many sessions have read.
func (f *file) mayCall(line string) bool {
	if !f.divided {
		return true
	}
	record, ok := rawjson.Parse(line)
	if !ok {
		return true
	}
	format, claim := f.claim(record)
	if claim.Strength != Keyed { // another format may be the one to decode it
		return true
	}
	screener, ok := f.formats[format].(Screener)
	return !ok || screener.MayCall(record)
}

func (f fragment) within(raw string) bool {
	lower := f.text[f.rare]
	return f.around(raw, lower) || lower >= 'a' && f.around(raw, lower-'a'+'A')
}

// around looks for the fragment wherever its rare byte is written as c.
func (f fragment) around(raw string, c byte) bool {
	for start := 0; start+len(f.text) <= len(raw); start++ {
		n := strings.IndexByte(raw[start+f.rare:], c)
		if start += n; n < 0 || start+len(f.text) > len(raw) {
			return false
		}
		if raw[start]|0x20 == f.text[0]|0x20 && strings.EqualFold(raw[start:start+len(f.text)], f.text) {
			return true
		}
	}
	return false
}

// escapesPlainText reports whether raw text spells one of those characters as an
// escape, or spells a backslash so that it could start one. No ordinary writer does.
func escapesPlainText(raw string) bool {
	for {
		i := strings.Index(raw, `\u00`)
		if i < 0 {
			return false
		}
		if r, ok := rawjson.CodeUnit(raw[i:]); ok && (r == '\\' || strings.ContainsRune(commonness, unicode.ToLower(r))) {
			return true
		}
		raw = raw[i+len(`\u00`):]
	}
}
