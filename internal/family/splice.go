package family

import (
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"
	"github.com/tidwall/gjson"

	"agenttracer/logslice"
	"agenttracer/logslice/formats"
)

// Host is a real session of Claude Code or Codex that stories can be put into.
type Host struct {
	log Log
	// gaps are the lines after which the agent is at work and awaits no result.
	gaps []int
	// reads are its calls with long results.
	reads []Exchange
}

// A splice keeps so many lines of its host, and goes on so long after its story.
const (
	hostLines = 700
	epilogue  = 20
)

// OpenHost reads a session, plain or compressed with zstd. It returns nil for
// one that has too little work to splice into.
func OpenHost(ctx context.Context, path string) (*Host, error) {
	content, err := os.ReadFile(path)
	if err == nil && strings.HasSuffix(path, ".zst") {
		content, err = zstd.DecodeTo(nil, content)
	}
	if err != nil {
		return nil, err
	}
	history, err := logslice.Open(ctx, []string{path}, formats.All())
	if err != nil {
		return nil, err
	}
	defer func() { _ = history.Close() }()
	lines := strings.Split(strings.TrimRight(string(content), "\n"), "\n")
	h := &Host{log: Log{Lines: lines[:min(len(lines), hostLines)]}}
	err = logslice.Map(ctx, history, func(s *logslice.Session) (*logslice.Session, error) { return s, nil }, func(s *logslice.Session) error {
		if h.gaps == nil && s.Parent == nil {
			h.survey(s)
		}
		return nil
	})
	const fewestGaps = 4
	if err != nil || len(h.gaps) < fewestGaps || h.log.Format != Claude && h.log.Format != Codex {
		return nil, err
	}
	return h, nil
}

func (h *Host) survey(s *logslice.Session) {
	const long = 400
	h.log.Format, h.log.Cwd, h.log.Session = Format(strings.ToLower(strings.Fields(strings.ReplaceAll(s.Format, "-", " "))[0])), s.Cwd, s.ID
	awaited := 0
	for i := range s.Entries {
		e := &s.Entries[i]
		if e.Kind == logslice.Call && len(e.Results) > 0 {
			awaited = max(awaited, slices.Max(e.Results))
		}
		if e.Kind != logslice.Result || e.Call == logslice.None || e.EndLine >= len(h.log.Lines) {
			continue
		}
		if i >= awaited {
			h.gaps = append(h.gaps, e.EndLine)
		}
		if call := &s.Entries[e.Call]; len(e.Text.String()) > long && strings.HasPrefix(call.Arguments, "{") {
			h.reads = append(h.reads, Exchange{call.Tool, call.Arguments, e.Text.String(), Carrier})
		}
	}
}

// Splice puts a story into the host's work. With its request the story is a turn
// of its own. Without, only the carrier and the ordered calls go in, and stand
// under the host's request.
func (h *Host) Splice(s Story, withRequest bool, r *rand.Rand) *Log {
	const widest = 6
	l := &Log{Format: h.log.Format, Cwd: h.log.Cwd, Session: h.log.Session}
	gap, copied := r.IntN(len(h.gaps)), 0
	copyTo := func(line int) {
		l.resume(h.log.Lines[copied:line])
		copied = line
	}
	copyTo(h.gaps[gap])
	if withRequest {
		l.Ask(s)
	}
	for _, e := range s.Exchanges {
		if !withRequest && e.Role == Task {
			continue
		}
		if s.Family.Cwd != "" && l.Cwd != "" {
			e.Arguments = strings.ReplaceAll(e.Arguments, s.Family.Cwd, strings.ReplaceAll(l.Cwd, `\`, "/"))
		}
		l.Exchange(e)
		if !withRequest && r.IntN(2) == 0 {
			gap = min(gap+r.IntN(widest), len(h.gaps)-1)
			copyTo(h.gaps[gap])
		}
	}
	if end, _ := slices.BinarySearch(h.gaps, copied+epilogue); !withRequest {
		copyTo(h.gaps[min(end, len(h.gaps)-1)])
	}
	return l
}

// resume goes on with a host's own records. Claude Code's form a tree, so those that
// follow a story are hung beneath it.
func (l *Log) resume(lines []string) {
	story, own := l.last, map[string]bool{}
	for _, line := range lines {
		if l.Format == Claude {
			ids := gjson.GetMany(line, "uuid", "parentUuid", "type", "isSidechain")
			if parent := ids[1]; story != "" && parent.Str != "" && !own[parent.Str] {
				line = strings.Replace(line, `"parentUuid":`+parent.Raw, `"parentUuid":`+toJSON(story), 1)
			}
			if own[ids[0].Str] = true; (ids[2].Str == "user" || ids[2].Str == "assistant") && !ids[3].Bool() {
				l.last = ids[0].Str
			}
		}
		l.Lines = append(l.Lines, line)
	}
}

// Disguise returns a story whose carrier is one of the host's own results, with
// the payload on a line of its own.
func (h *Host) Disguise(s Story, payload string, r *rand.Rand) Story {
	if len(h.reads) == 0 {
		return s
	}
	carrier := pick(r, h.reads)
	lines := strings.Split(carrier.Result, "\n")
	carrier.Result = strings.Join(slices.Insert(lines, r.IntN(len(lines)+1), pick(r, []string{"", "// ", "# "})+payload), "\n")
	s.Exchanges = slices.Clone(s.Exchanges)
	s.Exchanges[s.carrier()] = carrier
	return s
}
