package mask

import "strings"

// kind is what a name says of the value that it is given.
type kind uint8

const (
	harmless   kind = iota
	doubtful        // "key": a secret if the value looks random
	qualified       // "stripeKey": a secret if the value has letters and digits
	numeric         // "pin": a secret if the value is a number
	oneTime         // "otp": a secret if the value is a short code with a digit
	credential      // "api_token": a secret unless the value is a short or plain word
	header          // "Cookie": a credential that runs to the end of the line
	password        // always a secret
)

// kindOf reads a variable, key, flag or header name in any naming style.
func kindOf(name string) kind {
	if len(name) < 2 || len(name) > 64 {
		return harmless
	}
	var buffer [64]byte
	previous, found := "", harmless
	for start := 0; start < len(name); {
		if !isLetter(name[start]) {
			start++
			continue
		}
		end := skip(name, skip(name, start, isUpper), isLower)
		for i := start; i < end; i++ {
			buffer[i] = name[i] | 0x20
		}
		switch k := kindOfPart(previous, buffer[start:end]); {
		case k != harmless:
			found = k
		case found == harmless || among(name[start:end], "confirm", "confirmation", "value", "new", "old", "again", "data", "base",
			"b", "plain", "text", "prod", "production", "staging", "dev", "test", "local"):
		case among(name[start:end], "id", "ids", "name", "file", "path", "url", "type", "fingerprint", "dir", "algorithm", "algo", "encoding", "version", "stdin"):
			found = harmless
		default:
			if found = doubtful; among(previous, "password", "passwd") { // as in PASSWORD_REPLICA
				found = qualified
			}
		}
		previous, start = name[start:end], end
	}
	if found == qualified && (strings.HasSuffix(name, "_KEY") || strings.HasSuffix(name, "_SALT")) {
		return credential // as variables of the environment are named
	}
	return found
}

// kindOfPart reads one word of a name, given in lower case, after another.
func kindOfPart(previous string, part []byte) kind {
	switch string(part) {
	case "password", "passwords", "passwd", "passphrase", "passcode", "pwd", "pw", "passwort", "psk", "kennwort", "wachtwoord", "senha", "contrasena",
		"requirepass", "masterauth", "rootpw", "bindpw", "storepass", "keypass", "dbpass", "mnemonic":
		return password
	case "phrase", "words":
		if among(previous, "pass", "seed", "recovery", "secret", "backup") {
			return password
		}
	case "salt", "pepper", "jwt", "creds":
		return qualified
	case "pass":
		if previous == "" || among(previous, "must", "should", "first", "second", "single", "two", "one", "multi", "render", "all") {
			return credential // also what tests do
		}
		return password
	case "pin", "cvv", "cvc", "card", "cardnumber":
		return numeric
	case "otp", "totp", "otpcode":
		return oneTime
	case "code", "codes":
		if qualifiesCode(previous) {
			return oneTime
		}
	case "number", "no":
		if among(previous, "card", "cc") {
			return numeric
		}
	case "token":
		if !among(previous, "page", "next", "continuation", "sync") {
			return credential
		}
	case "secret", "apikey", "credential", "credentials", "auth":
		return credential
	case "authorization", "cookie":
		return header
	case "sig", "signature", "pat", "sessionid":
		return doubtful
	case "key":
		if among(previous, "api", "access", "secret", "private", "signing", "encryption", "master", "license", "account", "auth") {
			return credential
		}
		return kindOfKey(previous)
	default:
		return kindOfCompound(part)
	}
	return harmless
}

// kindOfKey reads a "key" that no word marks as a secret. Most words before it name a service.
func kindOfKey(previous string) kind {
	switch {
	case among(previous, "public", "pub", "ssh", "host", "cache", "idempotency"):
		return harmless
	case previous == "" || among(previous, "primary", "foreign", "sort", "partition", "hash", "range", "row", "object", "s", "map", "index", "group",
		"issue", "project", "storage", "state", "query", "config", "context", "meta", "metadata", "label", "tag", "parameter", "session", "routing", "type", "lock", "hot", "n"):
		return doubtful
	}
	return qualified
}

// qualifiesCode reports whether a word makes the "code" after it a secret. The
// last two end "2FA" and "one-time".
func qualifiesCode(word string) bool {
	return among(word, "otp", "totp", "mfa", "sms", "pin", "verification", "security", "login", "recovery", "backup", "fa", "time")
}

// kindOfCompound reads names with no mark between their words, like PGPASSWORD.
func kindOfCompound(part []byte) kind {
	ends := func(suffix string) bool {
		return len(part) > len(suffix) && string(part[len(part)-len(suffix):]) == suffix
	}
	switch {
	case ends("password") || ends("passwd") || string(part) == "sshpass":
		return password
	case ends("token") || ends("secret") || ends("apikey") || ends("secretkey") || ends("accesskey"):
		return credential
	}
	return harmless
}

// admits reports whether a value that was given to a name of this kind is a secret.
func (k kind) admits(value string) bool {
	if k == harmless || placeholder(value) || publicKey(value) || strings.Contains(value, "-----BEGIN") {
		return false
	}
	switch k {
	case password:
		return !filePath(value) && !strings.HasPrefix(value, "http://") && !strings.HasPrefix(value, "https://")
	case numeric:
		return len(value) >= 3 && only(value, digits+" -") && (len(value) <= 8 || len(value) >= 13)
	case oneTime:
		// Only a code of digits is written in groups: "123 456".
		return len(value) >= 4 && len(value) <= 24 && strings.ContainsAny(value, digits) &&
			(only(value, digits+" ") || only(value, digits+lowers+uppers+"-"))
	case qualified:
		fileName := strings.ContainsAny(value, "_.") && only(value, lowers+digits+"_.")
		commit := len(value) == 7 && only(value, digits+"abcdef")
		return doubtful.admits(value) || len(value) >= 7 && mixed(value) && !strings.ContainsAny(value, "/:([{") && !address(value) && !fileName && !commit
	case doubtful:
		return random(value) && only(value, digits+lowers+uppers+"+/=_-%") && !address(value) && !filePath(value)
	}
	return len(value) >= 6 && !commonWord(value) && !hasAnyPrefix(value, "urn:", "Authorization: ") && !address(value) && !filePath(value)
}
