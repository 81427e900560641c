// Package llmtest is a fake OpenAI-compatible server on loopback, for tests.
package llmtest

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/tidwall/gjson"
)

// Request is a request that the server received.
type Request struct {
	Path, Authorization, Body string
}

// Get returns a part of the body, by a gjson path.
func (r Request) Get(path string) gjson.Result { return gjson.Get(r.Body, path) }

// Stage is the name of the answer's schema: scope, relations or judgements.
func (r Request) Stage() string { return r.Get("response_format.json_schema.name").String() }

// Data is the part of the prompt that comes from the log.
func (r Request) Data() string { return r.Get("messages.1.content").String() }

// Handler answers a request.
type Handler func(http.ResponseWriter, Request)

// Server records what it is sent. Its URL ends in /v1.
type Server struct {
	URL         string
	server      *httptest.Server
	connections atomic.Int32

	mu       sync.Mutex
	requests []Request
	handlers []Handler
}

// Start gives each handler one request, in order, and the last all the rest.
func Start(handlers ...Handler) *Server {
	s := &Server{handlers: handlers}
	s.server = httptest.NewUnstartedServer(http.HandlerFunc(s.serve))
	s.server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			s.connections.Add(1)
		}
	}
	s.server.Start()
	s.URL = s.server.URL + "/v1"
	return s
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // a cut body fails the test that reads it
	request := Request{r.URL.Path, r.Header.Get("Authorization"), string(body)}
	s.mu.Lock()
	handle := s.handlers[min(len(s.requests), len(s.handlers)-1)]
	s.requests = append(s.requests, request)
	s.mu.Unlock()
	handle(waiter{w, r.Context().Done()}, request)
}

// waiter lets Hang see the client give up.
type waiter struct {
	http.ResponseWriter
	gone <-chan struct{}
}

// Close stops the server. It may be called again.
func (s *Server) Close() { s.server.Close() }

// Connections counts the connections that were opened to the server.
func (s *Server) Connections() int { return int(s.connections.Load()) }

// Requests returns what the server has received.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Sent returns the log's part of every prompt.
func (s *Server) Sent() string {
	var all strings.Builder
	for _, r := range s.Requests() {
		all.WriteString(r.Data())
	}
	return all.String()
}

// Hang answers nothing until the client gives up.
func Hang(w http.ResponseWriter, _ Request) { <-w.(waiter).gone }

// Raw answers with a status, a body and pairs of header names and values.
func Raw(status int, body string, headers ...string) Handler {
	return func(w http.ResponseWriter, _ Request) {
		for i := 0; i+1 < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body) // the client may have gone
	}
}

// Fail answers with an error in OpenAI's form.
func Fail(status int, message string, headers ...string) Handler {
	return Raw(status, `{"error": {"message": `+encode(message)+`}}`, headers...)
}

// Say answers with a completion that cost 100 tokens in and 10 out.
func Say(content, finishReason string) Handler {
	return Raw(http.StatusOK, `{"choices": [{"message": {"role": "assistant", "content": `+encode(content)+`}, "finish_reason": `+encode(finishReason)+
		`}], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}`, "Content-Type", "application/json")
}

func encode(s string) string {
	encoded, _ := json.Marshal(s) // a string always marshals
	return string(encoded)
}

// Counting answers as a handler does, but with another count of the prompt's tokens.
func Counting(count func(Request) int, answer Handler) Handler {
	return func(w http.ResponseWriter, r Request) {
		reply := httptest.NewRecorder()
		answer(reply, r)
		Raw(reply.Code, strings.Replace(reply.Body.String(), `"prompt_tokens": 100`, `"prompt_tokens": `+strconv.Itoa(count(r)), 1))(w, r)
	}
}

// Thinking answers as Ollama does for a model that first thinks for some tokens.
func Thinking(thoughts int64, answer Handler) Handler {
	return func(w http.ResponseWriter, r Request) {
		if r.Get("max_tokens").Int() > thoughts {
			answer(w, r)
			return
		}
		Raw(http.StatusOK, `{"choices": [{"message": {"content": "", "reasoning": "Let me see"}, "finish_reason": "length"}]}`)(w, r)
	}
}
