package search

import (
	"slices"
	"strings"
)

// A text's skeleton is its ASCII digits and letters in lower case, less the letters
// that follow a backslash in an escape. It is the same however often the text has
// been quoted, folded or defanged, and is made without decoding anything.

// class is what a byte is to a skeleton.
type class struct {
	lower, kept uint8
	// An escape that can hide a letter starts where a byte opens what the next continues.
	opens, continues uint8
}

var classes [256]class

func init() {
	for _, c := range []byte("0123456789acdeghijklmopqsuvwxyz") {
		classes[c] = class{lower: c, kept: 1}
		if c >= 'a' {
			classes[c-'a'+'A'] = classes[c]
		}
	}
	for i, pair := range [][2]string{
		{`\`, "uUx"}, {"%", "0123456789abcdefABCDEF"}, {"&", "#ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"},
		{"<", "/!abiuescmw"}, {"\xf3", "\xa0"}, {"[({", "dDaA"}, {"hH", "xX"},
	} {
		for _, c := range []byte(pair[0]) {
			classes[c].opens |= 1 << i
		}
		for _, c := range []byte(pair[1]) {
			classes[c].continues |= 1 << i
		}
	}
}

// appendSkeleton also notes in spots the offsets at which an escape may start.
func appendSkeleton(dst []byte, spots []int, text string) ([]byte, []int) {
	n := len(dst)
	dst = slices.Grow(dst, len(text))[:n+len(text)]
	for i := 0; i < len(text); {
		read, written, escape := stripPlain(dst[n:], text[i:])
		if i, n = i+read, n+written; escape {
			spots = append(spots, i-1)
		}
	}
	return dst[:n], spots
}

// stripPlain writes the skeleton of a text up to and including the first byte of a
// possible escape. It is the loop that every byte of a hunt goes through.
//
//go:noinline
func stripPlain(dst []byte, text string) (read, written int, escape bool) {
	var opens uint8
	for i := 0; i < len(text); i++ {
		c := &classes[text[i]]
		if opens&c.continues != 0 {
			return i, written, true
		}
		dst[written] = c.lower // to write always and advance by kept spares a branch that cannot be predicted
		written += int(c.kept)
		opens = c.opens
	}
	return len(text), written, false
}

func skeleton(text string) []byte {
	bones, _ := appendSkeleton(nil, nil, text)
	return bones
}

// escapedStretches visits the whole words around the escapes at some spots.
func escapedStretches(text string, spots []int, visit func(string)) {
	const margin = len(`\u003c!-- --\u003e`) // the longest escape with a space in it
	start, end := 0, 0
	for _, spot := range spots {
		if spot+margin < end {
			continue
		}
		if _, n := cutEscape(text[spot:]); n == 0 {
			continue
		}
		if from := spot - margin; from > end {
			visit(text[start:end])
			start = end + strings.LastIndexByte(text[end:from], ' ') + 1
		}
		_, rest, _ := strings.Cut(text[min(spot+margin, len(text)):], " ")
		end = len(text) - len(rest)
	}
	visit(text[start:end])
}
