// Package defang reads addresses that an alert has disarmed. Call [Refang].
package defang

import "strings"

// fangs pairs the ways in which alerts disarm an address with what they stand for.
var fangs = [][2]string{
	{"[.]", "."}, {"(.)", "."}, {"{.}", "."}, {"[dot]", "."}, {"(dot)", "."}, {"{dot}", "."},
	{"[@]", "@"}, {"(@)", "@"}, {"[at]", "@"}, {"(at)", "@"}, {"{at}", "@"},
	{"[:]", ":"}, {"[://]", "://"}, {"[/]", "/"},
	{"hxxp", "http"},
}

// Refang undoes the marks of a defanged address: hxxps://evil[.]example becomes
// https://evil.example.
func Refang(s string) string {
	return Replace(s, func(fang string) string { return fang })
}

// Cut reads the mark of a defanged address with which s begins. It returns
// what the mark stands for and its length, which is 0 if there is none.
func Cut(s string) (fang string, length int) {
	for _, pair := range fangs {
		if n := len(pair[0]); n <= len(s) && s[0]|0x20 == pair[0][0]|0x20 && strings.EqualFold(s[:n], pair[0]) {
			return pair[1], n
		}
	}
	return "", 0
}

// Replace puts in place of each mark what with makes of its meaning.
func Replace(s string, with func(fang string) string) string {
	var out strings.Builder
	for s != "" {
		if fang, n := Cut(s); n > 0 {
			out.WriteString(with(fang))
			s = s[n:]
		} else {
			out.WriteByte(s[0])
			s = s[1:]
		}
	}
	return out.String()
}
