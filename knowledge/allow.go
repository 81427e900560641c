package knowledge

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
)

// allowance is one entry of a user's allow-list: a sanitizer.
type allowance struct {
	rule   string
	domain string
	value  string
}

func (b *Base) allow(list, item string) error {
	a := allowance{rule: "allow." + list + ": " + item}
	switch item = strings.TrimSpace(item); {
	case ungrouped(item) == "" || strings.Contains(item, "*"):
		return fmt.Errorf("%q: an allow-list holds exact values, not patterns", item)
	case list == "values":
		a.value = ungrouped(item)
	case strings.ContainsAny(item, "/@:,; ") || !strings.Contains(item, ".") || slices.Contains(strings.Split(item, "."), ""):
		return fmt.Errorf("%q is not a domain such as example.com", item)
	default:
		a.domain = strings.ToLower(item)
	}
	b.allowed = append(b.allowed, a)
	return nil
}

// ungrouped spells a value as it is when its groups of digits have been joined.
func ungrouped(value string) string {
	return strings.TrimPrefix(strings.ReplaceAll(value, " ", ""), "+")
}

// Allowed returns the rule of the user's allow-lists that clears a value, or "".
// A domain clears its own hosts, addresses and subdomains.
func (b *Base) Allowed(v Value) string {
	if len(b.allowed) == 0 {
		return ""
	}
	text, host := strings.ToLower(v.Text), ""
	if v.Shape >= Host {
		address := text
		if !strings.Contains(text, "://") {
			address = "//" + text
		}
		if u, err := url.Parse(address); err == nil {
			host = "." + u.Hostname()
		}
	}
	value, caseCounts := ungrouped(v.Text), v.Shape == URL || v.Shape == Path || v.Shape == Key
	for _, a := range b.allowed {
		same := a.value == value || !caseCounts && strings.EqualFold(a.value, value)
		if a.value != "" && same || a.domain != "" && strings.HasSuffix(host, "."+a.domain) {
			return a.rule
		}
	}
	return ""
}
