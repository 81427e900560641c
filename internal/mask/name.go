package mask

import "strings"

// kind is what a name says of the value that it is given.
type kind uint8

const (
	harmless   kind = iota
	doubtful        // "key": a secret if the value looks random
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
		case found == harmless || among(name[start:end], "confirm", "confirmation", "value", "new", "old", "again"):
		case among(name[start:end], "id", "ids", "name", "file", "path", "url", "type", "fingerprint"):
			found = harmless
		default:
			found = doubtful // as in TOKEN_STAGING
		}
		previous, start = name[start:end], end
	}
	return found
}

// kindOfPart reads one word of a name, given in lower case, after another.
func kindOfPart(previous string, part []byte) kind {
	switch string(part) {
	case "password", "passwords", "passwd", "passphrase", "passcode", "pwd", "pw", "passwort", "psk":
		return password
	case "pass":
		if previous == "" {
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
		} else if !among(previous, "public", "pub", "ssh", "host", "cache", "idempotency") {
			return doubtful
		}
	default:
		return kindOfCompound(part)
	}
	return harmless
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
	case doubtful:
		return random(value) && only(value, digits+lowers+uppers+"+/=_-%") && !address(value) && !filePath(value)
	}
	return len(value) >= 6 && !commonWord(value) && !address(value) && !filePath(value)
}

// commonWords are what sentences and programs say of a secret without giving it.
const commonWords = " a about above access again also an and any are as at available avoid bad be been before being below blank" +
	" bool boolean but by bytes can case change changing complete confirm continue correct could default denied different do does" +
	" empty ensure enter error expiring failing field fine for forgot from gain get good has have here hidden how if in incorrect input" +
	" int invalid is it its just keep key known log long longer make mandatory may missing must my necessary need never new no" +
	" not now of ok okay old on one only open optional or our out password passwords pending permission please prevent proceed protect" +
	" read ready regain reset restore safe same secret secure see sent set short should shown sign so something still" +
	" str string strong sure text that the their then there this to token too type unable unknown unlock up use valid" +
	" value verify very via was weak what when where which will with working wrong yes you your "

func commonWord(s string) bool {
	return len(s) <= 11 && plainWord(s) && strings.Contains(commonWords, " "+strings.ToLower(s)+" ")
}

// grammar reports whether s is more likely the next word of a sentence than a
// password, as in "the password is expired".
func grammar(s string) bool {
	return commonWord(s) || plainWord(s) && strings.HasSuffix(s, "ed")
}
