// Package mask replaces the secrets in a text with masks such as [masked:1].
//
// Make a [Masker] with [New] and call [Masker.String] or [Masker.JSON]. A secret
// that is known by its context ("password": "x") is remembered and masked
// wherever else it occurs, so pass every part of a document to [Masker.Learn]
// or [Masker.LearnJSON] before masking the first.
//
// A long random secret's mask is the start of its SHA-256, and so the same in
// every run. Any other is only numbered, as a hash would let a guess be tested.
//
// secret-detector supplies the shapes of vendors' tokens, and package command
// reads shell commands. The other rules are written here because a scanner of
// repositories does another job. It looks for tokens in files of settings, where
// a log has passwords in sentences, tables and commands: secret-detector's default
// scanner finds 9 of the 180 in cmd/agenttracer/testdata/secrets/ways.txt. It
// gives values and not their places, and takes hundreds of times as long on prose.
package mask

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// opening starts every mask.
const opening = "[masked:"

// Masker masks secrets and remembers them. It is safe for concurrent use. A nil
// Masker masks nothing.
type Masker struct {
	mu    sync.Mutex
	known known
	masks map[[sha256.Size]byte]string
	// users counts the secrets that share a hash, and numbered those that have none.
	users    map[string]int
	numbered int
}

// New returns a Masker that knows no secret yet.
func New() *Masker {
	return &Masker{masks: map[[sha256.Size]byte]string{}, users: map[string]int{}}
}

// span is the bytes [start, end) of a text.
type span struct{ start, end int }

// Learn remembers the secrets in a text, which may be JSON.
func (m *Masker) Learn(s string) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if doc := strings.TrimSpace(s); hasAnyPrefix(doc, "{", "[{", `["`, "[\n") {
		m.learnJSON(doc)
	}
	m.learn(s, views(s))
}

// String returns s with its secrets masked.
func (m *Masker) String(s string) string {
	if m == nil {
		return s
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.replace(s, span{0, len(s)}, m.find(s))
}

// Parts masks consecutive pieces of one text. A secret that crosses from one
// piece into the next is masked in both.
func (m *Masker) Parts(parts ...string) []string {
	if m == nil {
		return parts
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	whole := strings.Join(parts, "")
	secrets := m.find(whole)
	masked := make([]string, len(parts))
	at := 0
	for i, part := range parts {
		masked[i] = m.replace(whole, span{at, at + len(part)}, secrets)
		at += len(part)
	}
	return masked
}

// learn finds the secrets that s gives away by shape or context.
func (m *Masker) learn(s string, decoded []view) []span {
	found := m.detect(s)
	for _, v := range decoded {
		found = v.appendOriginals(found, m.detect(v.text))
	}
	return found
}

func (m *Masker) detect(s string) []span {
	found := detect(s)
	for _, at := range found {
		m.known.add(s[at.start:at.end])
	}
	return found
}

// find returns every secret in s, with those given, in order and without overlaps.
func (m *Masker) find(s string, given ...span) []span {
	decoded := views(s)
	found := slices.Concat(given, m.learn(s, decoded), m.known.find(s))
	for _, v := range decoded {
		found = v.appendOriginals(found, m.known.find(v.text))
	}
	slices.SortFunc(found, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	merged := found[:0]
	for _, at := range found {
		if last := len(merged) - 1; last >= 0 && at.start < merged[last].end {
			merged[last].end = max(merged[last].end, at.end)
		} else {
			merged = append(merged, at)
		}
	}
	return merged
}

// replace returns a part of s with the secrets that touch it masked.
func (m *Masker) replace(s string, part span, secrets []span) string {
	if len(secrets) == 0 || part.start == part.end {
		return s[part.start:part.end]
	}
	var b strings.Builder
	at := part.start
	for _, secret := range secrets {
		if secret.end > part.start && secret.start < part.end {
			b.WriteString(s[at:max(at, secret.start)])
			b.WriteString(m.maskOf(s[secret.start:secret.end]))
			at = min(secret.end, part.end)
		}
	}
	b.WriteString(s[at:part.end])
	return b.String()
}

func (m *Masker) maskOf(secret string) string {
	secret = canonical(secret)
	sum := sha256.Sum256([]byte("agenttracer mask\x00" + secret))
	if mask, ok := m.masks[sum]; ok {
		return mask
	}
	tag := hex.EncodeToString(sum[:4])
	if !unguessable(secret) || encodesText(secret) {
		m.numbered++
		tag = strconv.Itoa(m.numbered)
	} else if m.users[tag]++; m.users[tag] > 1 {
		tag += "." + strconv.Itoa(m.users[tag])
	}
	m.masks[sum] = opening + tag + "]"
	return m.masks[sum]
}

// encodesText reports whether s is text in base64 or hex, which looks random and may be a short password.
func encodesText(s string) bool {
	plain, err := hex.DecodeString(s)
	if err != nil {
		plain, _ = base64.RawStdEncoding.DecodeString(strings.TrimRight(s, "=")) // a cut run still gives its start
	}
	return len(plain) >= len(s)/2 && utf8.Valid(plain)
}

// canonical gives the spellings of one secret one form: escaped or not, folded
// or not, a card number with or without its separators.
func canonical(secret string) string {
	if decoded := views(secret); len(decoded) > 0 {
		secret = decoded[len(decoded)-1].text
	}
	separators := " \t\r\n+"
	if only(secret, digits+" -+") {
		separators += "-"
	}
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(separators, r) {
			return -1
		}
		return r
	}, secret)
}

// maskLength returns the length of the mask that starts s, or 0.
func maskLength(s string) int {
	tag, ok := strings.CutPrefix(s, opening)
	if !ok {
		return 0
	}
	n := strings.IndexByte(tag[:min(len(tag), 9)], ']')
	if n < 0 || !only(tag[:n], digits+"abcdef.") {
		return 0
	}
	return len(opening) + n + 1
}
