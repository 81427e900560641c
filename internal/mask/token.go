package mask

import (
	"strings"
	"sync"

	"github.com/DefangLabs/secret-detector/pkg/detectors/artifactory"
	"github.com/DefangLabs/secret-detector/pkg/detectors/aws"
	"github.com/DefangLabs/secret-detector/pkg/detectors/mailchimp"
	"github.com/DefangLabs/secret-detector/pkg/detectors/sendgrid"
	"github.com/DefangLabs/secret-detector/pkg/detectors/square"
	"github.com/DefangLabs/secret-detector/pkg/detectors/twilio"
	"github.com/DefangLabs/secret-detector/pkg/secrets"
)

// tokenPrefixes start the tokens that secret-detector does not know, or knows
// at one length only and so misses when they are cut or their format grows.
var tokenPrefixes = []string{
	"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "glrt-", "gldt-",
	"sk-", "sk_live_", "sk_test_", "rk_live_", "rk_test_", "whsec_",
	"xoxb-", "xoxp-", "xoxa-", "xoxr-", "xoxs-", "xoxe-", "xapp-",
	"npm_", "pypi-", "hf_", "gsk_", "xai-", "pplx-", "r8_", "AIza", "GOCSPX-", "ya29.",
	"dop_v1_", "dckr_pat_", "shpat_", "shpss_", "lin_api_", "ntn_", "sbp_", "hvs.", "tskey-", "ATATT", "glsa_",
	"AGE-SECRET-KEY-", "b3BlbnNzaC1rZXktdjE",
}

// vendors are secret-detector's rules. Its regular expressions are slow to
// compile and to run, so each sees only the words that start as its tokens do.
var vendors = []struct {
	prefix string
	rule   func() secrets.Detector
}{
	{"AKC", lazily(artifactory.NewDetector)},
	{"A", lazily(aws.NewClientIdDetector)},
	{"amzn.mws.", lazily(aws.NewMWSKeyDetector)},
	{"SG.", lazily(sendgrid.NewDetector)},
	{"SK", lazily(twilio.NewDetector)},
	{"sq0", lazily(square.NewDetector)},
}

var mailchimpRule = lazily(mailchimp.NewDetector)

func lazily(build func(...string) secrets.Detector) func() secrets.Detector {
	return sync.OnceValue(func() secrets.Detector { return build() })
}

func accepts(rule secrets.Detector, word string) bool {
	found, err := rule.ScanMap(map[string]string{"": word})
	return err == nil && len(found) > 0
}

// shortestToken is the least length of a token that is known by shape alone.
const shortestToken = 16

// token masks a token that is known by its shape. It may start after a dash or
// an underscore inside the word, as in a file name.
func (d *detector) token(w span) {
	if w.end-w.start < shortestToken && byteAt(d.s, w.end) != '.' {
		return
	}
	for i := w.start; i < w.end; i = skip(d.s, i, isAlnum) + 1 {
		if end := d.tokenEnd(i, w.end); end > 0 {
			d.add(span{i, end})
			if end-i == 20 && d.s[i] == 'A' {
				d.awsSecret(end)
			}
			return
		}
	}
}

// tokenEnd returns the end of the token that starts at i, or 0.
func (d *detector) tokenEnd(i, wordEnd int) int {
	rest := d.s[i:]
	if len(rest) < shortestToken {
		return 0
	}
	if strings.HasPrefix(rest, "eyJ") && strings.HasPrefix(d.s[wordEnd:], ".ey") {
		return d.trimmed(span{i, skip(d.s, i, isDotted)}).end // a JSON Web Token
	}
	for _, prefix := range tokenPrefixes {
		if prefix[0] == rest[0] && strings.HasPrefix(rest, prefix) && !publicKey(rest) {
			body := i + len(prefix)
			if head := d.ahead(body, 64); tokenBody(head[body:skip(head, body, isWord)]) {
				return skip(d.s, body, isWord)
			}
		}
	}
	for _, vendor := range vendors {
		if strings.HasPrefix(rest, vendor.prefix) {
			class := isWord
			if strings.HasSuffix(vendor.prefix, ".") {
				class = isDotted
			}
			at := d.trimmed(span{i, skip(d.ahead(i, 128), i, class)})
			if at.end-i >= 20 && accepts(vendor.rule(), d.text(at)) {
				return at.end
			}
		}
	}
	if n := wordEnd - i; (n == 36 || n == 37) && rest[32:35] == "-us" && accepts(mailchimpRule(), rest[:n]) {
		return wordEnd
	}
	return 0
}

// tokenBody tells what follows a token's prefix from a name that happens to
// start with one, such as npm_config_registry.
func tokenBody(s string) bool {
	for part := range strings.FieldsFuncSeq(s, func(r rune) bool { return r == '-' || r == '_' }) {
		if len(part) >= 20 || len(part) >= 10 && (changes(part) > 0 || only(part, digits)) {
			return true
		}
	}
	return random(s)
}

// awsSecret masks the 40 characters that follow an AWS key id, unnamed, in a
// credentials file.
func (d *detector) awsSecret(idEnd int) {
	start := skip(d.ahead(idEnd, 8), idEnd, func(c byte) bool { return !isBase64(c) })
	if at := (span{start, skip(d.ahead(start, 41), start, isBase64)}); at.end-start == 40 && changes(d.text(at)) >= 4 {
		d.add(at)
	}
}

// privateKey masks the body of a PEM or PGP private key, from whichever of its
// two armour lines a cut has left. It takes only base64, or a forged pair of
// lines would hide the text between them.
func (d *detector) privateKey(w span) {
	word := d.text(w)
	begins := strings.HasSuffix(word, "-----BEGIN")
	if !begins && !strings.HasSuffix(word, "-----END") {
		return
	}
	label, _, closed := strings.Cut(d.ahead(w.end, 48)[w.end:], "-----")
	if !closed || !strings.Contains(label, "PRIVATE KEY") {
		return
	}
	if begins {
		d.add(d.bodyAfter(w.end + len(label) + len("-----")))
	} else if armour := w.end - len("-----END"); d.done < skipBack(d.s, armour, isSpace) {
		d.add(d.bodyBefore(armour))
	}
}

// keyLine is the least length of a line of a key's body, other than the last.
const keyLine = 16

func (d *detector) bodyAfter(i int) span {
	var body span
	for strays := 0; strays < 8; {
		// Lines may be quoted, numbered or preceded by headers such as "Proc-Type".
		start := skip(d.s, i, func(c byte) bool { return !isBase64(c) && c != '-' })
		i = skip(d.s, start, isBase64)
		next := skip(d.s, i, isSpace)
		switch rest := d.s[start:]; {
		case rest == "" || strings.HasPrefix(rest, "-----"):
			return body
		case byteAt(d.s, start-1) == '\\':
			return span{} // escaped line breaks: a decoded view will see the key
		case i-start >= keyLine || i > start && (d.s[i-1] == '=' || strings.HasPrefix(d.s[next:], "-----END") || byteAt(d.s, next) == '='):
			if body.end == 0 {
				body.start = start
			}
			body.end, strays = i, 0
		case body.end > 0 && (i == start || !only(d.s[start:i], digits+"+")):
			return body
		default:
			strays++
			i = max(skip(d.s, start, func(c byte) bool { return c > ' ' && c != '\\' }), start+1)
		}
	}
	return body
}

func (d *detector) bodyBefore(i int) span {
	end := skipBack(d.s, i, isSpace)
	body := span{skipBack(d.s, end, isBase64), end}
	for {
		lineEnd := skipBack(d.s, body.start, isSpace)
		start := skipBack(d.s, lineEnd, isBase64)
		if lineEnd-start < keyLine {
			break
		}
		body.start = start
	}
	if body.end-body.start < keyLine {
		return span{}
	}
	return body
}
