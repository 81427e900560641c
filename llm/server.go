package llm

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"
	openai "github.com/sashabaranov/go-openai"

	"agenttracer/traceback"
)

const (
	maxTries = 4
	// maxWait is the longest Retry-After that is waited out.
	maxWait = time.Minute
	// maxOutages is how many questions in a row may go unserved before no more are sent.
	maxOutages    = 3
	maxReplyBytes = 4 << 20
	// thinkingRoom is added to a reasoning model's limit, which its thoughts count against.
	thinkingRoom = 8000
)

// server sends chat requests, and retries those that the server did not serve.
type server struct {
	Config
	meter *meter
	http  *http.Client
	slots chan struct{}
	// firstWait is the pause before the first retry.
	firstWait time.Duration

	reached   atomic.Bool // it has served a request, so the address is right
	reasoning atomic.Bool // the model takes neither a temperature nor max_tokens
	thinks    atomic.Bool // it has spent a whole reply on thoughts
	outages   atomic.Int32
	fatal     firstError
}

func newServer(c Config, m *meter) *server {
	// A redirect would take the log's text, and perhaps the key, where nobody sent it.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	s := &server{
		Config: c, meter: m, http: &http.Client{CheckRedirect: stay},
		slots: make(chan struct{}, c.Concurrency), firstWait: 500 * time.Millisecond,
	}
	probe := openai.ChatCompletionRequest{Model: c.Name, Temperature: nearZero}
	s.reasoning.Store(openai.NewReasoningValidator().Validate(probe) != nil)
	return s
}

// complete returns the server's reply, which is empty if it made no sense. An
// error that is not ErrNoAnswer means that no other request would do better.
func (s *server) complete(ctx context.Context, request openai.ChatCompletionRequest, spent *Usage) (none openai.ChatCompletionResponse, _ error) {
	if s.Key == "" && s.URL == defaultURL {
		s.fatal.set(errors.New("OpenAI needs a key, and none is set\nhint: set OPENAI_API_KEY, or name another server with --llm-url"))
	}
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
	case <-ctx.Done():
		return none, ctx.Err()
	}
	if err := s.fatal.get(); err != nil {
		return none, err
	}
	if s.outages.Load() >= maxOutages {
		return none, noAnswer("the server kept failing, and was asked no more")
	}
	hadRoom := s.reasoning.Load() || s.thinks.Load()
	reply, err := s.persist(ctx, request, spent)
	if err == nil && !hadRoom && thoughtTooLong(reply) {
		s.thinks.Store(true)
		reply, err = s.persist(ctx, request, spent)
	}
	var o *outage
	switch {
	case ctx.Err() != nil:
		return none, ctx.Err()
	case errors.As(err, &o):
		if s.outages.Add(1); o.wait > maxWait { // to go on would not respect it
			s.outages.Store(maxOutages)
		}
		return none, noAnswer(o.Error())
	case err == nil:
		s.outages.Store(0)
	case !errors.Is(err, traceback.ErrNoAnswer):
		s.fatal.set(err)
	}
	return reply, err
}

// persist tries a request until it is served. A time-out is retried only once.
func (s *server) persist(ctx context.Context, request openai.ChatCompletionRequest, spent *Usage) (openai.ChatCompletionResponse, error) {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.Multiplier = s.firstWait, 2
	timeouts := 0
	return backoff.Retry(ctx, func() (openai.ChatCompletionResponse, error) {
		reply, err := s.try(ctx, request, spent)
		var o *outage
		if errors.As(err, &o) && o.timeout {
			timeouts++
		}
		if err != nil && (o == nil || timeouts > 1 || o.wait > maxWait) {
			err = backoff.Permanent(err)
		}
		return reply, err
	}, backoff.WithBackOff(pauses), backoff.WithMaxTries(maxTries), backoff.WithMaxElapsedTime(0))
}

// try sends one request, within the budget and the time-out.
func (s *server) try(ctx context.Context, request openai.ChatCompletionRequest, spent *Usage) (none openai.ChatCompletionResponse, _ error) {
	room, reasoning := request.MaxCompletionTokens, s.reasoning.Load()
	if reasoning || s.thinks.Load() {
		room += thinkingRoom
	}
	if reasoning {
		request.Temperature, request.MaxCompletionTokens = 0, room
	} else {
		request.MaxTokens, request.MaxCompletionTokens = room, 0 //nolint:staticcheck // not every compatible server knows the newer name
	}
	prompt := promptTokens(request)
	if err := s.meter.hold(prompt + room); err != nil {
		return none, err
	}
	ctx, cancel := context.WithTimeout(ctx, s.Timeout)
	defer cancel()
	config, x := openai.DefaultConfig(s.Key), &exchange{client: s.http}
	config.BaseURL, config.HTTPClient = s.URL, x
	reply, err := openai.NewClientWithConfig(config).CreateChatCompletion(ctx, request)
	if err != nil {
		reply, err = none, s.classify(err, x, reasoning)
	} else if len(reply.Choices) > 0 {
		s.reached.Store(true)
	}
	used := Usage{Requests: 1}
	if why := refused(reply, err); why != nil {
		used.refused, used.lastRefusal = 1, why
	}
	if err == nil || !errors.Is(err, traceback.ErrNoAnswer) && ctx.Err() != nil { // a server may bill what was given up on
		used.PromptTokens, used.CompletionTokens = counted(reply, prompt)
	}
	s.meter.record(spent, used, prompt+room)
	return reply, err
}

// thoughtTooLong reports whether a reply reached its limit before the answer began.
// Ollama and llama.cpp keep the thoughts out of the content, and others tag them.
func thoughtTooLong(reply openai.ChatCompletionResponse) bool {
	if len(reply.Choices) == 0 || reply.Choices[0].FinishReason != openai.FinishReasonLength {
		return false
	}
	m := reply.Choices[0].Message
	content := strings.TrimSpace(m.Content)
	return content == "" || m.ReasoningContent != "" || strings.HasPrefix(content, thoughtsStart)
}

// promptTokens estimates what a request is billed for, its schema included.
func promptTokens(request openai.ChatCompletionRequest) int {
	schema, _ := request.ResponseFormat.JSONSchema.Schema.MarshalJSON() // ask has marshalled it before
	return tokens(request.Messages[0].Content) + tokens(request.Messages[1].Content) + len(schema)/4
}

// counted returns the server's count of tokens, or else an estimate.
func counted(reply openai.ChatCompletionResponse, prompt int) (in, out int) {
	const absurd = 1 << 24
	if u := reply.Usage; u.PromptTokens > 0 && u.CompletionTokens >= 0 && max(u.PromptTokens, u.CompletionTokens) < absurd {
		return u.PromptTokens, u.CompletionTokens
	}
	for _, c := range reply.Choices {
		out += tokens(c.Message.Content)
	}
	return prompt, out
}

// exchange keeps the status and headers, which go-openai's errors lack, and
// bounds the body, which it would read whole.
type exchange struct {
	client *http.Client
	status int // 0 until there is a response
	header http.Header
}

// Do implements openai.HTTPDoer.
func (x *exchange) Do(request *http.Request) (*http.Response, error) {
	response, err := x.client.Do(request)
	if err != nil {
		return nil, err
	}
	x.status, x.header = response.StatusCode, response.Header
	response.Body = struct {
		io.Reader
		io.Closer
	}{io.LimitReader(response.Body, maxReplyBytes), response.Body}
	return response, nil
}

// retryAfter reads OpenAI's and Azure's header of milliseconds, or else the
// standard one in both its forms: seconds, and a date.
func (x *exchange) retryAfter() time.Duration {
	value := x.header.Get("Retry-After")
	if wait := cmp.Or(duration(x.header.Get("Retry-After-Ms"), time.Millisecond), duration(value, time.Second)); wait > 0 {
		return wait
	}
	if date, err := http.ParseTime(value); err == nil {
		return max(time.Until(date), 0)
	}
	return 0
}

// duration returns 0 for anything but a positive number.
func duration(number string, unit time.Duration) time.Duration {
	if n, err := strconv.ParseFloat(number, 64); err == nil && n > 0 {
		return time.Duration(min(n, math.MaxInt32) * float64(unit))
	}
	return 0
}
