package knowledge

// lexicon holds the senses of words and phrases. Every word of a log is looked
// up in it, and terms are hashes already, so it is an open-addressed table.
type lexicon struct {
	slots  []slot // a power of two, at most half of them in use
	senses []*sense
	spare  []sense
}

type slot struct {
	check uint32 // half of the term
	sense uint32 // an index in senses, plus one
}

const lexiconSlots = 1 << 15

// maxSenses leaves a user's file room for as many words again as are embedded.
const maxSenses = lexiconSlots / 2

func phraseTerm(first, last Term) Term { return (first*31 + last) * 0x9E3779B97F4A7C15 }

func (l *lexicon) slot(t Term) *slot {
	for i := uint32(t * 0x9E3779B97F4A7C15 >> 40); ; i++ {
		if s := &l.slots[i%lexiconSlots]; s.sense == 0 || s.check == uint32(t) {
			return s
		}
	}
}

// find returns the sense of a term, or nil.
func (l *lexicon) find(t Term) *sense {
	if s := l.slot(t); s.sense != 0 {
		return l.senses[s.sense-1]
	}
	return nil
}

// entry returns the sense of a term, making it if need be.
func (l *lexicon) entry(t Term) *sense {
	if l.slots == nil {
		l.slots = make([]slot, lexiconSlots)
	}
	s := l.slot(t)
	if s.sense == 0 {
		if len(l.spare) == 0 {
			l.spare = make([]sense, 1024)
		}
		l.senses, l.spare = append(l.senses, &l.spare[0]), l.spare[1:]
		*s = slot{uint32(t), uint32(len(l.senses))}
	}
	return l.senses[s.sense-1]
}
