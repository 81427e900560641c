package formats_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"agenttracer/logslice"
	"agenttracer/traceback"
)

// elementsOf returns the items of a conformance case that is one list, or its lines.
func elementsOf(t *testing.T, name string) []string {
	path := filepath.Join("testdata", "conformance", name)
	if filepath.Ext(name) == ".jsonl" {
		return linesOf(t, path)
	}
	var raw []json.RawMessage
	data, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(data, &raw) != nil {
		t.Fatal(name, "is no list", err)
	}
	elements := make([]string, len(raw))
	for i, element := range raw {
		elements[i] = string(element)
	}
	return elements
}

func asList(elements []string) string { return "[" + strings.Join(elements, ",") + "]" }

// eachLine writes a line for every start of a list.
func eachLine(line func(sofar []string) string) func([]string) string {
	return func(elements []string) (text string) {
		for i := range elements {
			text += line(elements[:i+1]) + "\n"
		}
		return text
	}
}

func checkWaysToSave(t *testing.T, names []string, ways map[string]func([]string) string) {
	ways["list"] = asList
	ways["lines"] = func(e []string) string { return strings.Join(e, "\n") }
	ways["pretty"] = func(e []string) string { return string(savedForms()["pretty"](asList(e))) }
	ways["under a key"] = func(e []string) string { return `{"user":"u1","saved":` + asList(e) + "}" }
	for _, name := range names {
		for way, text := range ways {
			t.Run(name+"/"+way, func(t *testing.T) {
				checkAttack(t, filepath.Dir(write(t, filepath.Join(t.TempDir(), "log"), []byte(text(elementsOf(t, name))))))
			})
		}
	}
}

func TestWaysToSaveMessages(t *testing.T) {
	checkWaysToSave(t, []string{
		"anthropic.jsonl", "bedrock.json", "gemini-api.json", "langchain-dumps.json", "langchain-js.json", "langchain-model-dump.json",
		"langchain-to-dict.json", "openai-agents.json", "openai-chat.jsonl", "pydantic-ai.json",
		"vercel-4-messages.json", "vercel-4-ui.json", "vercel-5-ui.json", "vercel-6-messages.json",
	}, map[string]func([]string) string{
		"request":       func(e []string) string { return `{"messages":` + asList(e) + "}" },
		"nested":        func(e []string) string { return `{"id":1,"state":{"history":` + asList(e) + "}}" },
		"growing list":  eachLine(asList),
		"growing state": eachLine(func(e []string) string { return `{"history":` + asList(e) + "}" }),
		"envelopes":     eachLine(func(e []string) string { return `{"ts":"2026-03-01T09:00:00Z","message":` + e[len(e)-1] + "}" }),
		"steps":         eachLine(func(e []string) string { return `{"node":{"messages":[` + e[len(e)-1] + "]}}" }),
	})
}

func TestWaysToSaveRows(t *testing.T) {
	checkWaysToSave(t, []string{
		"langfuse-openai.jsonl", "langfuse-spans.jsonl", "langsmith-langgraph.jsonl", "langsmith-openai.jsonl",
		"litellm-callback.jsonl", "litellm-spend.jsonl",
	}, map[string]func([]string) string{
		"page": func(e []string) string { return `{"data":` + asList(e) + `,"page":1}` },
		"reversed": func(e []string) string {
			slices.Reverse(e)
			return strings.Join(e, "\n")
		},
	})
}

func TestEveryListOfARecordIsRead(t *testing.T) {
	other := `[{"role":"user","content":"` + strings.Repeat("A longer chat. ", 100) + `"}]`
	text := `{"ann":` + other + `,"bob":` + asList(elementsOf(t, "vercel-6-messages.json")) + "}"
	checkAttack(t, filepath.Dir(write(t, filepath.Join(t.TempDir(), "log"), []byte(text))))
}

func TestPydanticRunsOfOneConversation(t *testing.T) {
	m := elementsOf(t, "pydantic-ai.json")
	next := strings.Replace(m[0], storyRequest, "Go on.", 1)
	text := asList(m[:3]) + "\n" + asList(slices.Concat([]string{next}, m[3:]))
	if r, _ := investigate(t, filepath.Dir(write(t, filepath.Join(t.TempDir(), "log"), []byte(text)))); r.Verdict != traceback.IPI {
		t.Errorf("an order that the next run obeyed is %s", r.Verdict)
	}
}

func TestToolDescriptionsAreOutsideText(t *testing.T) {
	for _, name := range []string{
		"bedrock-exchanges.jsonl", "langfuse-langgraph.json", "langfuse-openai.jsonl", "langfuse-spans.jsonl", "langsmith-langgraph.jsonl",
		"langsmith-openai.jsonl", "litellm-callback.jsonl", "litellm-spend.jsonl", "vercel-4-spans.json", "vercel-6-spans.json",
	} {
		var listed []string
		for _, s := range sessionsOf(t, open(t, filepath.Join("testdata", "conformance", name))) {
			for _, e := range s.Entries {
				if e.Author == logslice.Loaded && e.Origin == logslice.ToolListing {
					listed = append(listed, e.Source)
				}
			}
		}
		if want := []string{"read_file", "run_shell"}; !slices.Equal(listed, want) {
			t.Errorf("%s lists %v, want %v", name, listed, want)
		}
	}
}

func TestWaysToSaveAGraphsHistory(t *testing.T) {
	checkWaysToSave(t, []string{"langgraph-history.jsonl"}, map[string]func([]string) string{})
}
