package formats

import (
	"strings"
)

// section is a part of a prompt that a harness has put together from elements.
type section struct {
	class
	tag, opening, text string // opening is the whole start tag
}

// sections splits a prompt at its outermost elements. An element whose tag has no
// class is outside content, and runs to the last of its end tags, so that what it
// holds cannot close it and go on as the person. Other text is of the class bare.
func sections(text string, classes map[string]class, bare class) []section {
	const maxSections = 256 // each may search the whole text
	var all []section
	exposed := false
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		if len(all) == maxSections {
			return append(all, section{class: loaded, text: text})
		}
		s, rest, ok := leadingElement(text, classes)
		if !ok {
			end := len(text)
			if i := strings.Index(text, "\n<"); i >= 0 {
				end = i
			}
			s, rest = section{class: bare, text: text[:end]}, text[end:]
		}
		if exposed = exposed || !ok && bare.author == loaded.author; exposed && s.class == harness {
			s.class = loaded // bare outside text could have written the element, to hide in it
		}
		all, text = append(all, s), rest
	}
	return all
}

func leadingElement(text string, classes map[string]class) (s section, rest string, ok bool) {
	opening, body, closed := strings.Cut(text, ">")
	if !closed || !strings.HasPrefix(opening, "<") {
		return s, text, false
	}
	tag, _, _ := strings.Cut(opening[1:], " ")
	c, known := classes[tag]
	if !known {
		c = attachment
	}
	end := strings.Index(body, "</"+tag+">")
	if c.author == loaded.author {
		end = strings.LastIndex(body, "</"+tag+">")
	}
	if end < 0 {
		return s, text, false
	}
	return section{c, tag, opening, strings.TrimSpace(body[:end])}, body[end+len(tag)+len("</>"):], true
}

// source names where a section came from, by the first path or address in it.
func (s section) source() string {
	first, _, _ := strings.Cut(s.text, "\n")
	for _, attribute := range []string{`path="`, `Path="`, `url="`, `name="`, `id="`} {
		if name := between(s.opening+first, attribute, `"`); name != "" {
			return name
		}
	}
	return s.tag
}

// cutElements takes the elements with a tag out of a text: everything from the
// first start tag that opens a line to the last end tag.
func cutElements(text, tag string) (rest, elements string) {
	from, to := strings.Index(text, "\n<"+tag), strings.LastIndex(text, "</"+tag+">")
	if from < 0 || to < from {
		return text, ""
	}
	_, elements, _ = strings.Cut(text[from:to], ">")
	return text[:from] + text[to+len(tag)+len("</>"):], elements
}
