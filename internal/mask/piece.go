package mask

import (
	"iter"
	"strings"
)

// Derived is [Masker.String] for a text that was put together from the words of
// others, such as "both hold Larch, gate". It also masks the words into which a
// known secret splits.
func (m *Masker) Derived(s string) string {
	if m == nil {
		return s
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.replace(s, span{0, len(s)}, m.find(s, m.known.findPieces(s)...))
}

// runs yields the runs of letters and digits in s.
func runs(s string) iter.Seq[span] {
	return func(yield func(span) bool) {
		for i := 0; i < len(s); i++ {
			end := skip(s, i, func(c byte) bool { return isAlnum(c) || c >= 0x80 })
			if end > i && !yield(span{i, end}) {
				return
			}
			i = end
		}
	}
}

// addPieces remembers the words of a secret, as signs, digits and capitals part them.
func (k *known) addPieces(secret string) {
	add := func(piece string) {
		if len(piece) >= 3 && len(piece) < len(secret) && !functionWord(piece) && !listed(stockWords, piece) {
			k.pieces[strings.Clone(strings.ToLower(piece))] = true
		}
	}
	for at := range runs(secret) {
		run := secret[at.start:at.end]
		if add(run); unguessable(secret) {
			continue
		}
		for start, i := 0, 1; i <= len(run); i++ {
			if i == len(run) || changes(run[i-1:i+1]) > 0 {
				add(run[start:i])
				start = i
			}
		}
	}
}

func (k *known) findPieces(s string) []span {
	if len(k.pieces) == 0 {
		return nil
	}
	var found []span
	for at := range runs(s) {
		word := s[at.start:at.end]
		// A number may be a line's, and a word a part of a path.
		if k.pieces[strings.ToLower(word)] && !inName(s, at) && !inSentence(s, at) && !strings.HasSuffix(s[:at.start], opening) && !strings.HasSuffix(s[:at.start], "line ") {
			found = append(found, at)
		}
	}
	return found
}
