package llm

import (
	"fmt"
	"regexp"
	"sync"

	openai "github.com/sashabaranov/go-openai"
)

// leastCount is the least count of a prompt's tokens that is believed. No window
// is so small, and some gateways give a fixed number.
const leastCount = 200

// promptCut returns an ErrNoAnswer if the server's count shows that the model saw
// only a part of a prompt. Ollama drops what is over its window without an error:
// down to half the window, or in older releases to the whole of it.
func promptCut(request openai.ChatCompletionRequest, counted int) error {
	if counted < leastCount {
		return nil
	}
	least, most := 0, 0
	for _, m := range request.Messages {
		least, most = least+leastTokens(m.Content), most+tokens(m.Content)
	}
	fillsWindow := counted >= 2048 && counted&(counted-1) == 0 && counted < most
	if counted >= least && !fillsWindow {
		return nil
	}
	return noAnswer(fmt.Sprintf("the server cut the prompt to %d tokens; widen its window (for Ollama, OLLAMA_CONTEXT_LENGTH) or lower --llm-context", counted))
}

// unmerged matches the pieces between which tokenizers split a text before they
// merge any bytes: a word with the sign before it, three digits, a run of signs.
// Other scripts write no spaces, and take a token for every few letters.
var unmerged = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[^\pL\pN]?(?:[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{1,4}|\pL[\pL\pM]*)(?:'\pL+)?|\pN{1,3}| ?[^\s\pL\pN]+`)
})

// leastTokens is a lower bound of a text's length, where tokens is an upper one.
// It leaves a tenth for tokenizers that split otherwise.
func leastTokens(s string) int { return len(unmerged().FindAllStringIndex(s, -1)) * 9 / 10 }
