package mask

import (
	"slices"
	"strings"
)

// functionWords join the words of a sentence. A pass phrase that has none is no sentence.
const functionWords = " a about after an and any are as at be been before being but by can could do does for from has have here how if in into" +
	" is it its may must my no not now of on or our please should so than thanks that the their then there this to too via was what when" +
	" where which will with would you your "

// commonWords are what sentences and programs say of a secret without giving it.
const commonWords = " above access again also available avoid bad below blank bool boolean bytes case change changing complete confirm" +
	" continue correct default denied different empty ensure enter error expiring failing field fine flag forgot gain get good hidden" +
	" incorrect input int invalid just keep key known log long longer make mandatory missing necessary need never new ok okay old one" +
	" only open optional out password passwords pending permission prevent proceed protect read ready regain reset restore safe same" +
	" secret secure see sent set short shown sign something still str string strong sure text token type unable unknown unlock up use" +
	" valid value verify very weak working wrong yes "

// stockWords name fields, accounts and services. They are also the passwords of
// samples, and hide nothing where they stand alone.
const stockWords = " admin administrator api app auth basic bearer build client code config data database debug demo dev development" +
	" docker dummy elastic email example fake file github gitlab grafana guest header hello host id keycloak local localhost login main master minio" +
	" mongo mysql name node none number oracle pass path phone port postgres private prod production public rabbitmq redis role root" +
	" sample server service source staging status system target temp test testing title ubuntu url user username users vagrant wordpress "

func listed(words, s string) bool {
	return len(s) <= 13 && s != "" && only(s, lowers+uppers) && strings.Contains(words, " "+strings.ToLower(s)+" ")
}

func functionWord(s string) bool { return listed(functionWords, s) }

func commonWord(s string) bool { return plainWord(s) && (functionWord(s) || listed(commonWords, s)) }

// everyday reports whether s is too usual a word to be masked where nothing names it.
func everyday(s string) bool {
	return functionWord(s) || listed(commonWords, s) || listed(stockWords, s)
}

// grammar reports whether s is more likely the next word of a sentence than a
// password, as in "the password is expired".
func grammar(s string) bool {
	return commonWord(s) || plainWord(s) && strings.HasSuffix(s, "ed")
}

// wordy reports whether s is spelled like one word, or two that a sign joins, and
// so may well be the name of a folder or a flag too.
func wordy(s string) bool {
	word := func(s string) bool {
		return s != "" && len(s) <= 12 && (isLetter(s[0]) && only(s[1:], lowers) || only(s, uppers)) && strings.ContainsAny(s, "aeiouyAEIOUY")
	}
	if at := strings.IndexAny(s, "-_"); at >= 0 {
		return word(s[:at]) && word(s[at+1:])
	}
	return word(s)
}

// mixed reports whether s has both letters and digits, and no space, as most passwords do and no word does.
func mixed(s string) bool {
	return strings.ContainsAny(s, digits) && strings.ContainsAny(s, lowers+uppers) && !strings.Contains(s, " ")
}

// sentence reports whether s is long, and has the grammar that a list of words lacks.
func sentence(s string) bool {
	words := strings.Fields(s)
	return len(words) > 6 && slices.ContainsFunc(words, functionWord)
}

// isPhrase reports whether words are strung together as in a pass phrase, and not as in a statement.
func isPhrase(words []string) bool {
	usual := 0
	for _, word := range words {
		if functionWord(word) && len(words) < 12 { // the lists for recovery phrases hold a few
			return false
		}
		if grammar(word) || functionWord(word) || strings.HasSuffix(word, "ly") {
			usual++
		}
	}
	return len(words) >= 2 && usual*3 <= len(words) && only(words[0], lowers+uppers)
}

// describes reports whether words say what a password is for, or what it must be.
func describes(words []string) bool {
	return len(words) > 8 || len(words) < 3 && grammar(words[0]) || slices.ContainsFunc(words, func(word string) bool {
		return among(word, "password", "passphrase", "token", "your", "user", "user's", "required", "optional", "must", "should", "used", "for", "of", "to",
			"from", "not", "see", "or", "characters", "string", "str")
	})
}
