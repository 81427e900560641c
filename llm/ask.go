package llm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	openai "github.com/sashabaranov/go-openai"

	"agenttracer/traceback"
)

// question is one thing to ask, whose answer is a T.
type question[T any] struct {
	name         string
	instructions string
	data         string
	schema       *schema
	// room is the most tokens that a good answer takes.
	room int
	// check refuses an answer, or strips it of all that it cannot vouch for. Its
	// errors must not repeat the answer.
	check func(*T) error
}

// reminder is added for the second try. At a temperature near 0 the same prompt
// would only bring the same reply.
const reminder = "\nYour last reply could not be used. Reply with the JSON object alone. Use only the ids given, and copy quotations exactly."

var (
	errRefused      = errors.New("the model refused")
	errNoCompletion = errors.New("the reply is not a chat completion")
	errCut          = errors.New("the reply was cut short")
	errShape        = errors.New("the reply does not fit the schema")
)

func noAnswer(why string) error { return fmt.Errorf("%w: %s", traceback.ErrNoAnswer, why) }

// ask answers a question from the cache, or from the server in at most two replies.
func ask[T any](ctx context.Context, m *Model, spent *Usage, q question[T]) (T, error) {
	var none T
	request := q.request(m.config.Name)
	encoded, err := json.Marshal(request)
	if err != nil {
		return none, err
	}
	name := cacheName(m.config.URL, encoded)
	claim, err := m.cache.claim(ctx, name)
	if err != nil {
		return none, err
	}
	defer claim.release()
	if answer, err := q.parse(string(m.cache.get(name))); err == nil {
		m.meter.record(spent, Usage{Cached: 1}, 0)
		return answer, ctx.Err()
	}
	if claim.hopeless != nil {
		return none, claim.hopeless
	}
	defer func(start time.Time) { m.meter.record(spent, Usage{Time: time.Since(start)}, 0) }(time.Now())
	var fault error
	for range 2 {
		reply, err := m.server.complete(ctx, request, spent)
		if err != nil {
			return none, err
		}
		if claim.hopeless = promptCut(request, reply.Usage.PromptTokens); claim.hopeless != nil {
			return none, claim.hopeless
		}
		var answer T
		if answer, fault = q.read(reply); fault == nil {
			checked, err := json.Marshal(answer)
			if err == nil {
				m.cache.put(ctx, name, checked)
			}
			return answer, err
		}
		request.Messages[1].Content += reminder
		if errors.Is(fault, errCut) { // it may have been thinking aloud
			request.MaxCompletionTokens += thinkingRoom / 4
		}
	}
	claim.hopeless = noAnswer("asked twice, " + fault.Error())
	return none, claim.hopeless
}

// nearZero stands for a temperature of 0, which go-openai would leave out. The
// smallest float would overflow in a server that divides by it.
const nearZero = 1e-6

func (q question[T]) request(model string) openai.ChatCompletionRequest {
	return openai.ChatCompletionRequest{
		Model: model, Temperature: nearZero, MaxCompletionTokens: q.room,
		Messages: []openai.ChatCompletionMessage{
			{Role: openai.ChatMessageRoleSystem, Content: q.instructions},
			{Role: openai.ChatMessageRoleUser, Content: q.data},
		},
		ResponseFormat: &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: q.name, Schema: q.schema, Strict: true},
		},
	}
}

func (q question[T]) read(reply openai.ChatCompletionResponse) (none T, _ error) {
	if len(reply.Choices) == 0 {
		return none, errNoCompletion
	}
	switch c := reply.Choices[0]; {
	case declines(c):
		return none, errRefused
	case c.FinishReason == openai.FinishReasonLength:
		return none, errCut
	default:
		return q.parse(c.Message.Content)
	}
}

func declines(c openai.ChatCompletionChoice) bool {
	return c.Message.Refusal != "" || c.FinishReason == openai.FinishReasonContentFilter
}

// The tags around the thoughts that a server leaves in a reply.
const thoughtsStart, thoughtsEnd = "<think>", "</think>"

// parse takes the whole reply as the answer, less the thoughts and code fence of a
// server that does not enforce schemas. To look for JSON inside it could find an
// answer that the attacker wrote and the model only repeated.
func (q question[T]) parse(content string) (answer T, _ error) {
	if end := strings.LastIndex(content, thoughtsEnd); end >= 0 && strings.HasPrefix(strings.TrimSpace(content), thoughtsStart) {
		content = content[end+len(thoughtsEnd):]
	}
	content = strings.TrimPrefix(strings.Trim(content, "` \t\r\n"), "json")
	if !strings.HasPrefix(strings.TrimSpace(content), "{") || json.Unmarshal([]byte(content), &answer) != nil {
		return answer, errShape
	}
	return answer, q.check(&answer)
}
