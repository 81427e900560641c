package evalreport

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"agenttracer/eval"
	"agenttracer/internal/inert"
	"agenttracer/logslice/rawjson"
)

// asJSON gives each score, breakdown and case one line, so that a baseline is
// small and its changes read well in a diff.
func asJSON(card *eval.Scorecard) (string, error) {
	data, err := json.Marshal(card)
	if err != nil {
		return "", err
	}
	doc, ok := rawjson.Parse(string(data))
	if !ok {
		return "", errors.New("the scorecard has too many misses to be written as JSON")
	}
	var out strings.Builder
	spread(&out, doc, "\n")
	return string(inert.JSON([]byte(out.String()))) + "\n", nil
}

// spread writes a value with one member or item a line. A rate stays on one
// line, and so does every item of a list but a run or a set.
func spread(out *strings.Builder, v rawjson.Value, margin string) {
	raw, inner, comma := v.Raw(), margin+"  ", ""
	if !v.IsObject() && !v.IsArray() || len(raw) == len("{}") || v.Has("value") {
		out.WriteString(raw)
		return
	}
	out.WriteString(raw[:1])
	if v.IsObject() {
		for key, member := range v.Members() {
			out.WriteString(comma + inner + strconv.Quote(key) + ": ") // keys are this program's own words
			spread(out, member, inner)
			comma = ","
		}
	} else {
		for item := range v.Items() {
			out.WriteString(comma + inner)
			if comma = ","; item.Has("sets") || item.Has("digest") {
				spread(out, item, inner)
			} else {
				out.WriteString(item.Raw())
			}
		}
	}
	out.WriteString(margin + raw[len(raw)-1:])
}
