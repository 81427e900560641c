package formats

import (
	"slices"
	"strings"

	"agenttracer/logslice"
)

// documentText returns the text of a retrieved document, LangChain's or a plainer one.
func documentText(document value) string {
	return either(either(document.Get("kwargs"), document).Any("page_content", "pageContent", "content"), document).String()
}

// withDocuments adds, after the latest prompt, the documents that a graph's state or
// a request holds beside its messages.
func withDocuments(history []item, state value, p place) []item {
	var found []item
	for key, member := range state.Members() {
		first := either(member.First().Get("kwargs"), member.First())
		if key != "documents" && key != "context" && !first.Any("page_content", "pageContent").Exists() {
			continue
		}
		for document := range member.Items() {
			found = append(found, placeOf(document, p.time).classed(attachment, key, logslice.NewText(documentText(document))))
		}
	}
	at := len(history)
	for found != nil && at > 0 && !history[at-1].IsRequest() {
		at--
	}
	return slices.Insert(history, at, found...)
}

// withoutDocuments takes out of a prompt the documents that were retrieved for it,
// so that they do not pass for the words of whoever wrote the rest.
func withoutDocuments(it item, documents []string) item {
	const tooShort = 20 // to be sure that it was pasted
	if len(documents) == 0 || it.Kind != logslice.Message || !slices.Contains([]logslice.Author{logslice.Human, logslice.Operator, logslice.Delegated}, it.Author) {
		return it
	}
	text := it.Text.String()
	for _, document := range documents {
		if document = strings.TrimSpace(document); len(document) > tooShort {
			text = strings.ReplaceAll(text, document, "")
		}
	}
	it.Text = logslice.NewText(text)
	return it
}
