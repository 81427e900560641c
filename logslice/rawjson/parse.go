// Package rawjson finds the records of a log and walks them without decoding.
// Call [Parse] for one value, and [Scanner.Next] for each record of a text. A
// format is handed its records as [Value]s.
//
// Evidence needs what general JSON libraries do not give: the line of every
// value, strings that stay undecoded until they are wanted, every value of a
// repeated key, all of a string that has a bad escape, and whatever can still
// be read of a document that is cut or damaged. gjson, the nearest library, gives
// a repeated key's first value and ends a string at a bad escape, and either
// would let an attacker hide text.
//
// It is also faster, since one pass checks a record and indexes its values. On 30
// real sessions of Codex, Claude Code and pi (12 MB), in MB per second of
// processor time on an AMD EPYC:
//
//	                          rawjson  gjson 1.21  gjson with no check for damage
//	kinds, times and names       1970         390                             570
//	every string, decoded         770         250                             280
//
// To measure it on your own logs:
//
//	go test ./logslice/rawjson -run '^$' -bench AgainstGJSON -logs DIR
package rawjson

import (
	"errors"
	"fmt"
	"strings"
)

// The limits of one record.
const (
	maxDepth  = 256
	maxValues = 2_000_000
)

// The faults of a record.
var (
	errCut     = errors.New("the record is cut short")
	errSyntax  = errors.New("not valid JSON")
	errTooDeep = fmt.Errorf("nested deeper than the limit of %d levels", maxDepth)
	errTooMany = fmt.Errorf("the record is over the limit of %d values", maxValues)
)

// Fault is the first thing wrong with a record. Err is nil if it is sound.
type Fault struct {
	Line int
	Err  error
}

// node is one value. Its descendants follow it directly.
type node struct {
	start, end       uint32
	keyStart, keyEnd uint32
	size             uint32 // this node and its descendants
	line             uint32
	// With these two, most look-ups need not touch the text, which has long left the cache.
	keyTag     uint16
	first      byte // of the value
	keyEscaped bool
}

// tagOf is equal for equal keys, and seldom for others.
func tagOf(key string) uint16 {
	if key == "" {
		return 0
	}
	return uint16(key[0]+byte(len(key))<<5)<<8 | uint16(key[len(key)-1])
}

// Scanner reads a sequence of objects and arrays, one a line or spread over
// many. The text must be shorter than 4 GiB.
type Scanner struct {
	// Reuse lets each record overwrite the last one's Value, to save memory.
	Reuse bool

	src     string
	pos     int
	line    int
	lineEnd int // no string may pass this offset
	nodes   []node
	fault   Fault
	stopped bool // the record can be read no further
}

// Reset starts the scanner on a text whose first line has the given number.
func (s *Scanner) Reset(text string, line int) {
	s.src, s.pos, s.line, s.lineEnd = text, 0, line, -1
}

// Parse reads a text that is exactly one sound object or array.
func Parse(text string) (Value, bool) {
	v, rest := ParsePrefix(text)
	if !v.Exists() || strings.TrimSpace(rest) != "" {
		return Value{}, false
	}
	return v, true
}

// ParsePrefix reads the sound object or array with which text begins, if there
// is one, and returns what follows it.
func ParsePrefix(text string) (v Value, rest string) {
	var s Scanner
	s.Reset(text, 1)
	if c := s.peek(); c != '{' && c != '[' {
		return Value{}, text
	}
	if v = s.record(); s.fault.Err != nil {
		return Value{}, text
	}
	return v, text[s.pos:]
}

// More reports whether any text is left.
func (s *Scanner) More() bool {
	const byteOrderMark = "\ufeff" // also met halfway, in files that were joined
	for {
		switch {
		case s.peek() == ',':
			s.pos++
		case strings.HasPrefix(s.src[s.pos:], byteOrderMark):
			s.pos += len(byteOrderMark)
		default:
			return s.pos < len(s.src)
		}
	}
}

// Next reads the record that More found. With a fault, the value holds what
// could be read, which may be nothing.
func (s *Scanner) Next() (Value, Fault) {
	start, line, whole := s.pos, s.line, s.src
	if c := s.src[start]; c != '{' && c != '[' {
		s.pos = s.endOfLine()
		return Value{}, Fault{line, errSyntax}
	}
	v := s.record()
	if s.fault.Err != nil && s.line > line {
		if first, ok := cutLine(whole[start:]); ok {
			s.src, s.pos, s.line, s.lineEnd = whole[:start+len(first)], start, line, -1
			v = s.record()
			s.src = whole
		}
	}
	if s.fault.Err != nil && s.line == line {
		s.pos = s.endOfLine()
	}
	return v, s.fault
}

// cutLine returns the first line of a damaged text if the next is a record of
// its own, which the damage must not swallow.
func cutLine(text string) (string, bool) {
	first, rest, _ := strings.Cut(text, "\n")
	second, _, _ := strings.Cut(strings.TrimLeft(rest, "\r\n"), "\n")
	return first, strings.HasPrefix(second, "{") && strings.HasSuffix(strings.TrimSpace(second), "}")
}

func (s *Scanner) record() Value {
	const slab, bytesPerValue, room = 1024, 48, 64
	if s.Reuse {
		s.nodes = s.nodes[:0]
	} else {
		s.nodes = s.nodes[len(s.nodes):]
	}
	if want := min(slab, (len(s.src)-s.pos)/bytesPerValue+4); cap(s.nodes) < min(want, room) {
		s.nodes = make([]node, 0, want)
	}
	s.fault, s.stopped = Fault{}, false
	s.container(node{}, 1)
	return Value{src: s.src, nodes: s.nodes}
}

// add appends a node. Unlike append it grows a long list in a few large steps,
// which leave less behind; the room that is never used costs no memory.
func (s *Scanner) add(n node) {
	if used := len(s.nodes); used == cap(s.nodes) {
		const leastBytes = len("0,")
		more := min(3*used, (len(s.src)-s.pos)/leastBytes, maxValues-used)
		s.nodes = append(make([]node, 0, used+max(more, 16)), s.nodes...)
	}
	s.nodes = append(s.nodes, n)
}

func (s *Scanner) fail(err error) {
	if s.fault.Err == nil {
		s.fault = Fault{s.line, err}
	}
}

// peek skips white space and returns the next byte, or 0 at the end.
func (s *Scanner) peek() byte {
	for ; s.pos < len(s.src); s.pos++ {
		switch c := s.src[s.pos]; {
		case c > ' ':
			return c
		case c == '\n':
			s.line++
		case c != ' ' && c != '\t' && c != '\r':
			return c
		}
	}
	return 0
}

func (s *Scanner) endOfLine() int {
	if s.lineEnd < s.pos {
		s.lineEnd = len(s.src)
		if n := strings.IndexByte(s.src[s.pos:], '\n'); n >= 0 {
			s.lineEnd = s.pos + n
		}
	}
	return s.lineEnd
}

// skipLine gives up on the rest of a line.
func (s *Scanner) skipLine() {
	if s.pos < s.endOfLine() {
		s.fail(errSyntax)
		s.pos = s.lineEnd
	}
	s.fail(errCut)
}

// container reads an object or array, stepping over damaged lines inside it.
func (s *Scanner) container(n node, depth int) {
	at, closer := len(s.nodes), s.src[s.pos]+2 // '{'+2 is '}', and '['+2 is ']'
	n.start, n.line, n.first = uint32(s.pos), uint32(s.line), s.src[s.pos]
	s.add(n)
	s.pos++
	for separated := true; !s.stopped; {
		end, line := s.pos, s.line
		c := s.peek()
		if c == closer {
			s.pos++
			break
		}
		switch {
		case c == ',':
			s.pos++
			separated = true
		case s.pos == len(s.src), c == '{' && s.src[s.pos-1] == '\n' && (!separated || closer == '}'):
			s.pos, s.line, s.stopped = end, line, true // the next record begins
			s.fail(errCut)
		case len(s.nodes) >= maxValues:
			s.fail(errTooMany)
			s.stopped = true
		default:
			if !separated {
				s.fail(errSyntax)
			}
			s.element(closer == '}', depth)
			separated = false
		}
	}
	s.nodes[at].end, s.nodes[at].size = uint32(s.pos), uint32(len(s.nodes)-at)
}

// element reads one item of an array, or one member of an object.
func (s *Scanner) element(keyed bool, depth int) {
	var n node
	if keyed && !s.key(&n) {
		s.skipLine()
		return
	}
	c := s.peek()
	n.start, n.line, n.size, n.first = uint32(s.pos), uint32(s.line), 1, c
	switch {
	case c == '"':
		s.skipString()
	case (c == '{' || c == '[') && depth < maxDepth:
		s.container(n, depth+1)
		return
	case c == '{' || c == '[':
		s.fail(errTooDeep)
		s.skipNested()
		return
	case !s.skipScalar():
		s.skipLine()
		return
	}
	n.end = uint32(s.pos)
	s.add(n)
}

func (s *Scanner) key(n *node) bool {
	if s.src[s.pos] != '"' {
		return false
	}
	start := s.pos + 1
	end := start
	for end < len(s.src) && s.src[end] > '"' && s.src[end] != '\\' {
		end++
	}
	if end < len(s.src) && s.src[end] == '"' {
		s.pos = end + 1
	} else {
		s.skipString()
		end, n.keyEscaped = max(start, s.pos-1), true
	}
	n.keyStart, n.keyEnd = uint32(start), uint32(end)
	n.keyTag = tagOf(n.key(s.src))
	after, line := s.pos, s.line
	if s.peek() != ':' {
		s.pos, s.line = after, line
		return false
	}
	s.pos++
	return true
}

func (s *Scanner) skipString() {
	text := s.src[:s.endOfLine()]
	for i := s.pos + 1; ; i++ {
		n := strings.IndexByte(text[i:], '"')
		if n < 0 {
			s.pos = len(text)
			s.fail(errCut)
			return
		}
		i += n
		slashes := 0
		for text[i-1-slashes] == '\\' {
			slashes++
		}
		if slashes%2 == 0 {
			s.pos = i + 1
			return
		}
	}
}

// skipScalar passes a number or a literal, including those that Python writes.
func (s *Scanner) skipScalar() bool {
	end := s.pos
	for ; end < len(s.src); end++ {
		if c := s.src[end]; (c|0x20 < 'a' || c|0x20 > 'z') && (c < '0' || c > '9') && c != '-' && c != '+' && c != '.' {
			break
		}
	}
	switch word := s.src[s.pos:end]; word {
	case "":
		return false
	case "true", "false", "null", "NaN", "Infinity":
	default:
		if word[0] != '-' && (word[0] < '0' || word[0] > '9') {
			return false
		}
	}
	s.pos = end
	return true
}

// skipNested passes a container without recursion, however deep it is.
func (s *Scanner) skipNested() {
	for depth := 0; s.pos < len(s.src); {
		switch s.src[s.pos] {
		case '"':
			s.skipString()
			continue
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		case '\n':
			if strings.HasPrefix(s.src[s.pos:], "\n{") {
				return
			}
			s.line++
		}
		if s.pos++; depth == 0 {
			return
		}
	}
}
