package llm

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"
	openai "github.com/sashabaranov/go-openai"

	"agenttracer/internal/inert"
	"agenttracer/internal/mask"
)

// outage is a request that the server did not serve, and may on another try.
type outage struct {
	what    string
	wait    time.Duration // what the server asked for, or 0
	timeout bool
}

func (o *outage) Error() string {
	if o.wait > maxWait {
		return fmt.Sprintf("%s, and asks for a wait of %s", o.what, o.wait.Round(time.Second))
	}
	return o.what
}

// Unwrap tells package backoff how long to wait.
func (o *outage) Unwrap() error {
	if o.wait == 0 {
		return nil
	}
	return &backoff.RetryAfterError{Duration: o.wait}
}

// firstError keeps the first error that any goroutine gives it.
type firstError struct{ first atomic.Pointer[error] }

func (f *firstError) set(err error) {
	if err != nil {
		f.first.CompareAndSwap(nil, &err)
	}
}

func (f *firstError) get() error {
	if err := f.first.Load(); err != nil {
		return *err
	}
	return nil
}

const addressHint = "\nhint: check that the server is running, and --llm-url or OPENAI_BASE_URL; the address usually ends in /v1"

// classify turns a failed request into an outage, an ErrNoAnswer, an error that
// ends the run, or nil for a reply that made no sense. It wraps nothing, since
// a server's words may repeat the key.
func (s *server) classify(err error, x *exchange, reasoning bool) error {
	var dial *net.OpError
	connected := !errors.As(err, &dial) || dial.Op != "dial" && dial.Op != "proxyconnect"
	switch {
	case errors.Is(err, context.DeadlineExceeded) && connected:
		return &outage{what: fmt.Sprintf("the server did not answer within %s", s.Timeout), timeout: true}
	case errors.Is(err, openai.ErrChatCompletionInvalidModel):
		return fmt.Errorf("%s is not a chat model\nhint: name another with --llm", s.Name)
	case x.status == 0:
		return s.unreached(err, connected)
	case x.status >= 300:
		return s.refusal(err, x, reasoning)
	case !s.reached.Load() && strings.HasPrefix(x.header.Get("Content-Type"), "text/html"):
		return fmt.Errorf("%s is a web page, not a model server%s", s.URL, addressHint)
	}
	return nil
}

// refused returns why a request was turned down, by the server or by the model.
// It is nil for a time-out, and for an answer that is only of no use.
func refused(reply openai.ChatCompletionResponse, err error) error {
	if o, ok := errors.AsType[*outage](err); ok && o.timeout {
		return nil
	}
	switch {
	case err != nil:
		return err
	case len(reply.Choices) == 0: // some gateways send an error with status 200
		return errNoCompletion
	case declines(reply.Choices[0]):
		return errRefused
	}
	return nil
}

// unreached classifies a request that brought no response.
func (s *server) unreached(err error, connected bool) error {
	var broken *net.OpError
	dropped := connected && (errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.As(err, &broken))
	if request := new(url.Error); errors.As(err, &request) {
		err = request.Err
	}
	if dropped || s.reached.Load() {
		return &outage{what: "the connection failed: " + s.repeat(err.Error())}
	}
	return fmt.Errorf("cannot reach the model server at %s: %s%s", s.URL, s.repeat(err.Error()), addressHint)
}

// refusal classifies a response with an error status.
func (s *server) refusal(err error, x *exchange, reasoning bool) error {
	what := strings.TrimSpace(fmt.Sprintf("the server answered %d %s", x.status, http.StatusText(x.status)))
	api := new(openai.APIError)
	if errors.As(err, &api) && api.Message != "" {
		what += fmt.Sprintf(" (%s)", s.repeat(api.Message))
	}
	fatal := func(hint string) error { return fmt.Errorf("%s: %s\nhint: %s", s.URL, what, hint) }
	switch status := x.status; {
	case status < 400:
		return fatal("redirects are not followed; give the final address with --llm-url")
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		return fatal("set OPENAI_API_KEY to a key that this server accepts for " + s.Name)
	case status == http.StatusNotFound, status == http.StatusMethodNotAllowed, status == http.StatusNotImplemented, api.Code == "model_not_found":
		return fatal("check the model's name in --llm, and --llm-url or OPENAI_BASE_URL; the address usually ends in /v1")
	case status == http.StatusPaymentRequired, api.Code == "insufficient_quota":
		return fatal("the account behind OPENAI_API_KEY has no credit left")
	case status == http.StatusRequestTimeout, status == http.StatusTooManyRequests, status >= 500:
		return &outage{what: what, wait: x.retryAfter()}
	case !reasoning && (strings.Contains(api.Message, "max_completion_tokens") || strings.Contains(api.Message, "temperature")):
		// A reasoning model, under a name that go-openai does not know.
		s.reasoning.Store(true)
		return &outage{what: what, wait: time.Nanosecond}
	}
	return noAnswer(what)
}

// repeat makes a server's words fit to show: short, inert and without the key,
// or the part of it that some servers echo.
func (s *server) repeat(words string) string {
	const piece = 8
	if s.Key != "" && strings.Contains(words, s.Key) {
		words = strings.ReplaceAll(words, s.Key, maskedKey)
	}
	all := strings.Fields(words)
	for i, word := range all {
		for at := 0; at+piece <= min(len(word), 512); at++ {
			if strings.Contains(s.Key, word[at:at+piece]) {
				all[i] = maskedKey
			}
		}
	}
	return clip(mask.New().String(inert.Line(strings.Join(all, " "))), 120)
}
