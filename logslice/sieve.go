package logslice

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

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

// passesRun is passes for some records, of which one must hold all the words.
func (s sieve) passesRun(r run, raw string) bool {
	if passes := s.passes(raw); !passes || r.spread {
		return passes
	}
	for line := range strings.Lines(raw) {
		if s.passes(line) {
			return true
		}
	}
	return false
}

// passes reports whether raw text may hold all the words.
func (s sieve) passes(raw string) bool {
	for _, f := range s {
		if !f.within(raw) {
			return escapesPlainText(raw)
		}
	}
	return true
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
