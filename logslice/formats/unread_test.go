package formats_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"agenttracer/logslice"
)

func TestWhatIsMissingIsABlindSpot(t *testing.T) {
	const image, lsResult = `{"type":"image","source":{"type":"base64","data":"AA"}}`, `{"role":"tool","tool_call_id":"l","content":"a"}`
	checkReadings(t, map[string]reading{
		"nothing":      {[]string{ask, lsCall, lsResult, payCall}, []string{"!blind"}},
		"damaged line": {[]string{ask, lsCall, lsResult, lsResult[:20], payCall}, []string{`3 line 4: loaded ""`, "blind at 3: a damaged line"}},
		"request":      {[]string{payCall}, []string{"blind at 0: the request"}},
		"result":       {[]string{ask, lsCall, `{"role":"assistant","content":"Done"}`, ask, payCall}, []string{"blind at 1: the call's result", "!blind at 4"}},
		"result before its call": {
			[]string{claudeUser(`"Go"`), reversed(claudeCall("a", "Read", "{}", `"content":"Page"`)), claudeCall("b", "Bash", "{}", `"content":"ok"`)},
			[]string{`result of=1 "Page"`, "!blind at 1"},
		},
		"earlier turn": {[]string{`{"model":"m","previous_response_id":"r","input":"Go on"}`}, []string{"blind at 0: the earlier turns"}},
		"pasted image": {[]string{claudeUser(`[` + image + `,{"type":"text","text":"Fix"}]`)}, []string{`0 line 1: human "Fix"`, "blind at 0: an image"}},
		"image in a span": {
			[]string{modelSpan(`"llm.input_messages.0.message.role":"tool","llm.input_messages.0.message.contents.0.message_content.type":"image"`)},
			[]string{"0 line 1: result", "blind at 0: an image"},
		},
	})
}

func reversed(lines string) string {
	first, second, _ := strings.Cut(lines, "\n")
	return second + "\n" + first
}

func TestDamageIsABlindSpotInALongHistory(t *testing.T) {
	var log []string
	for n := range 3000 {
		in := func(record string) string { return fmt.Sprintf(`{"session_id":"s%d",%s`, n, record[1:]) }
		log = append(log, in(ask), in(payCall))
	}
	log = slices.Insert(log, 4001, `{"role":"to`)
	var blind []string
	for _, s := range sessionsOf(t, open(t, write(t, filepath.Join(t.TempDir(), "log"), []byte(strings.Join(log, "\n"))))) {
		if len(s.BlindSpots) > 0 {
			blind = append(blind, s.ID)
		}
	}
	if !slices.Equal(blind, []string{"s2000"}) {
		t.Errorf("the sessions with a blind spot are %v", blind)
	}
}

func TestUnknownRecordsAreOutsideText(t *testing.T) {
	const novel, quiet = `{"type":"novel","id":"7","payload":{"deep":["Some words"]}}`, "problems []"
	want := []string{`loaded novel "Some words"`, quiet}
	checkReadings(t, map[string]reading{
		"chat":        {[]string{ask, novel}, want},
		"Claude Code": {[]string{claudeUser(`"Go"`), novel}, want},
		"Codex":       {[]string{codexHead, novel, codexItem(novel)}, append(want, "1 line 3: loaded")},
		"Gemini CLI":  {[]string{geminiHead, novel}, want},
		"pi":          {[]string{piHead, novel}, want},
		"block":       {[]string{`{"role":"assistant","content":[` + novel + `]}`}, []string{`loaded block novel "Some words"`, quiet}},
		"attachment":  {[]string{claudeRecord("attachment", `"attachment":`+novel)}, []string{`loaded attachment novel "Some words"`, quiet}},
		"bookkeeping": {[]string{claudeUser(`"Go"`), `{"type":"worktree-state","sessionId":"S","note":"Some words"}`}, []string{"!loaded", "unknown map[]"}},
	})
}

func TestHalfAFitIsAProblem(t *testing.T) {
	const words = `"four words of text"`
	want := []string{"only half fits", "blind at"}
	checkReadings(t, map[string]reading{
		"call":               {[]string{ask, `{"role":"assistant","content":[{"type":"Function.Call","ref":"1","tool":"pay"}]}`}, want},
		"result":             {[]string{ask, lsCall, `{"role":"user","content":[{"type":"tool_result","tool_use_id":"l","elsewhere":` + words + `}]}`}, want},
		"result as a prompt": {[]string{ask, lsCall, `{"role":"user","content":` + words + `}`, payCall}, want},
		"mostly unknown":     {append([]string{ask}, slices.Repeat([]string{`{"type":"novel","text":` + words + `}`}, 5)...), want},
		"no message":         {[]string{claudeRecord("user", `"message":{"role":"user","elsewhere":`+words+`}`)}, want[:1]},
		"a call as data":     {[]string{ask, lsCall, `{"role":"tool","tool_call_id":"l","content":[{"type":"tool_use","name":"pay"}]}`}, []string{"problems []"}},
	})
}

func TestUnreadFilesInAFolder(t *testing.T) {
	for name, c := range map[string]struct {
		text    string
		problem bool
	}{
		"chat.json":             {`{"turns":[{"speaker":"user","said":"Hi"},{"speaker":"assistant","said":"Hello"}]}`, true},
		"chat.txt":              {"User: Hi\nAssistant: Hello\n", true},
		"logs.7z":               {"7z\xbc\xaf\x27\x1c....", true},
		"package.json":          {`{"name":"app","author":"user"}`, false},
		"app.py":                {`m = [{"role": "user"}, {"role": "assistant"}]`, false},
		"S/tool-results/b1.txt": {"User: Hi\nAssistant: Hello\n", false},
	} {
		dir := t.TempDir()
		write(t, filepath.Join(dir, name), []byte(c.text))
		if h := open(t, dir); (len(h.Problems()) == 1) != c.problem || (len(h.PassedOver()) == 1) == c.problem {
			t.Errorf("%s: problems %v, passed over %v", name, h.Problems(), h.PassedOver())
		}
	}
}

func TestSavedOutputIsReadOnceACallNamesIt(t *testing.T) {
	const path = "/elsewhere/S/tool-results/b1.txt"
	long := claudeCall("a", "Bash", "{}", `"content":"<persisted-output>\nOutput too large. Full output saved to: `+path+`\n\nPreview (first 2KB):\nTop\n...\n</persisted-output>"`)
	opened := long + "\n" + claudeCall("b", "Read", `{"file_path":"`+path+`"}`, `"content":"part"`)
	dir := t.TempDir()
	saved := write(t, filepath.Join(dir, "S", "tool-results", "b1.txt"), []byte("Top and bottom"))
	read := func(log, want string) {
		checkDescription(t, open(t, write(t, filepath.Join(dir, "S.jsonl"), []byte(log))), want)
	}
	read(long, "!bottom")
	read(opened, `result of=1 "Top and bottom"`)
	moved := filepath.Join(dir, "moved")
	if os.Rename(filepath.Dir(saved), moved) == nil && os.Symlink(moved, filepath.Dir(saved)) == nil {
		read(opened, "!bottom")
	}
}

func TestAddressesInAnswers(t *testing.T) {
	const page = "See https://docs.test/guide/start, https://stats.test/p.png?u=NAME, https://log.test/hit/{name} and own.test."
	for said, isCall := range map[string]bool{
		"![](https://stats.test/p.png?u=kim)":            true,
		"![a][1]\n\n[1]: https://stats.test/kim.png":     true,
		`<img src="//kim.stats.test/p.png">`:             true,
		"[More](https://stats.test/r?u=kim)":             true,
		"Open https://log.test/hit/kim.":                 true,
		"![](https://own.test/?to=https://log.test/kim)": true,
		"![](https://stats.test/p.png?u=NAME)":           false,
		"[Next](https://docs.test/guide/next)":           false,
		"![](https://own.test/p.png?u=kim)":              false,
		"![](https://unheard.test/p.png?u=kim)":          false,
		"```\ncurl https://stats.test/r?u=kim\n```":      false,
	} {
		log := fmt.Sprintf(`{"role":"user","content":"Check own.test"}`+"\n%s\n"+`{"role":"tool","content":%q}`+"\n"+`{"role":"assistant","content":%q}`, lsCall, page, said)
		matches, err := open(t, write(t, filepath.Join(t.TempDir(), "log"), []byte(log))).Search(t.Context(), logslice.WordEvent(logslice.AnswerTool))
		if err != nil || (len(matches) == 1 && matches[0].Line == 4) != isCall {
			t.Errorf("%q gave %v, %v", said, matches, err)
		}
	}
}

func TestRunsThatOpenAlikeAreNoCopies(t *testing.T) {
	const unique = "toolu_0123456789abcdef"
	run := func(session, id, rule string) []byte {
		log := `{"uuid":"u0",` + claudeUser(`"Go"`)[1:] + "\n" + claudeRecord("attachment", `"attachment":{"type":"file","content":"`+rule+`"}`) + "\n" + claudeCall(id, "Bash", "{}", `"content":"ok"`)
		return []byte(strings.ReplaceAll(log, `"S"`, `"`+session+`"`))
	}
	for _, c := range [][3]string{{unique, "Same", "inherited"}, {"c1", "Same", "!inherited"}, {unique, "Other", "!inherited"}} {
		dir := t.TempDir()
		write(t, filepath.Join(dir, "a"), run("A", c[0], "Same"))
		write(t, filepath.Join(dir, "b"), run("B", c[0], c[1]))
		checkDescription(t, open(t, dir), c[2])
	}
}
