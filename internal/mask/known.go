package mask

import (
	"encoding/base64"
	"encoding/hex"
	"slices"
	"strings"
)

const (
	// headLength is the shortest secret that is looked for out of context, and
	// the number of bytes by which secrets are indexed.
	headLength = 4
	// embeddedLength is the shortest that is also looked for inside other words.
	embeddedLength = 8
	// wholeLength is the longest that is remembered whole and not line by line.
	wholeLength = 4096
)

// known is the set of secrets seen so far. The zero value is empty.
type known struct {
	secrets map[string]bool
	// pieces are the words of the secrets, in lower case.
	pieces map[string]bool
	// lengths holds the lengths of the secrets with each head, in rising order.
	lengths map[string][]int
	// heads is a one-hash Bloom filter that spares most bytes a map look-up.
	heads [1 << 10]uint64
}

func headHash(s string) uint16 {
	return uint16((uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24) * 0x9E3779B1 >> 16)
}

// add remembers a secret and the forms in which one is smuggled out. It leaves
// out addresses, or writing "password: evil.example" would hide that host from
// the whole report.
func (k *known) add(secret string) {
	if len(secret) < headLength || k.secrets[secret] || address(secret) || everyday(secret) || variableName(secret) {
		return
	}
	if strings.Contains(secret, "\n") {
		for line := range strings.FieldsSeq(secret) {
			if random(line) {
				k.index(line)
			}
		}
	}
	if len(secret) > wholeLength {
		return
	}
	k.index(secret)
	k.addPieces(secret)
	k.index(canonical(secret))
	if len(secret) >= 6 {
		if !wordy(secret) {
			k.index(strings.ToLower(secret))
		}
		k.index(base64.RawStdEncoding.EncodeToString([]byte(secret)))
		k.index(hex.EncodeToString([]byte(secret)))
	}
}

// variableName reports whether s is spelled as API_KEY is, which settings give in place of a secret.
func variableName(s string) bool {
	return strings.Contains(s, "_") && only(s, uppers+"_") && identifierOfSecret(s)
}

func (k *known) index(secret string) {
	if len(secret) < headLength {
		return
	}
	if k.secrets == nil {
		k.secrets, k.pieces, k.lengths = map[string]bool{}, map[string]bool{}, map[string][]int{}
	}
	secret = strings.Clone(secret) // or it would keep a whole result in memory
	k.secrets[secret] = true
	head := secret[:headLength]
	if i, ok := slices.BinarySearch(k.lengths[head], len(secret)); !ok {
		k.lengths[head] = slices.Insert(k.lengths[head], i, len(secret))
	}
	h := headHash(head)
	k.heads[h/64] |= 1 << (h % 64)
}

func (k *known) find(s string) []span {
	if len(k.secrets) == 0 {
		return nil
	}
	var found []span
	for i := 0; i+headLength <= len(s); i++ {
		if s[i] == '[' {
			if n := maskLength(s[i:]); n > 0 {
				i += n - 1
				continue
			}
		}
		if h := headHash(s[i:]); k.heads[h/64]&(1<<(h%64)) == 0 {
			continue
		}
		for _, n := range slices.Backward(k.lengths[s[i:i+headLength]]) {
			if at := (span{i, i + n}); at.end <= len(s) && k.secrets[s[i:at.end]] && standsAlone(s, at) {
				found = append(found, at)
				i = at.end - 1
				break
			}
		}
	}
	return found
}

// standsAlone reports whether a match is the secret, and not a chance part of a
// longer word. The password "entire" is no reason to hide entire@example.com,
// src/entire/main.go or "the entire file".
func standsAlone(s string, at span) bool {
	secret, before, after := s[at.start:at.end], byteAt(s, at.start-1), byteAt(s, at.end)
	word := wordy(secret)
	if !word && len(secret) >= embeddedLength && !only(secret, digits) {
		return true
	}
	if isAlnum(before) || isAlnum(after) {
		return false
	}
	return !word || !inName(s, at) && (!only(secret, lowers+uppers) || !inSentence(s, at))
}

// inName reports whether a word is a part of a path, an address or a longer name.
func inName(s string, at span) bool {
	before, after := byteAt(s, at.start-1), byteAt(s, at.end)
	return oneOf(before, `@_-./\`) || oneOf(after, `_-/`) || oneOf(after, `.\`) && isAlnum(byteAt(s, at.end+1)) || after == '@' && before != ':'
}

// inSentence reports whether a word is used as one: after an article, or before
// the word that it describes. A password ends its phrase.
func inSentence(s string, at span) bool {
	if end := at.start - 1; end > 0 && isSpace(s[end]) && among(s[skipBack(s, end, isLetter):end], "the", "a", "an", "this", "that", "my", "your", "our", "its", "their") {
		return true
	}
	if byteAt(s, at.end) != ' ' {
		return false
	}
	end := skip(s, at.end+1, isLower)
	next := s[at.end+1 : end]
	return next != "" && !functionWord(next) && (isSpace(byteAt(s, end)) || s[end] == '-' && isLower(byteAt(s, end+1)) || oneOf(s[end], ".,;:") && isSpace(byteAt(s, end+1)))
}
