package logslice_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"agenttracer/logslice"

	"github.com/ncruces/go-sqlite3"
)

const eventsTable = `CREATE TABLE transcript_events (session_id TEXT, seq INTEGER, event_json TEXT, event_zstd BLOB);`

// newDatabase runs a script, and leaves the database open as a running agent would.
func newDatabase(t *testing.T, script string) (*sqlite3.Conn, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "agent.sqlite")
	db, err := sqlite3.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	if err := db.Exec(script); err != nil {
		t.Fatal(err)
	}
	return db, path
}

func callEvent(command string) string {
	return `{"type":"message","message":{"role":"assistant","content":[{"type":"toolCall","name":"exec","arguments":{"command":"` + command + `"}}]}}`
}

func insertEvent(session string, seq int, event string) string {
	return fmt.Sprintf("INSERT INTO transcript_events VALUES ('%s', %d, '%s', NULL);", session, seq, event)
}

func folderContents(t *testing.T, dir string) map[string]string {
	entries, _ := os.ReadDir(dir)
	contents := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			t.Fatal(err)
		}
		contents[entry.Name()] = string(data)
	}
	return contents
}

// lineOf returns the line of the one call that holds a word, and checks that the line finds it.
func lineOf(t *testing.T, h *logslice.History, word string) int {
	t.Helper()
	matches, err := h.Find(t.Context(), logslice.WordEvent(word))
	if err != nil || len(matches) != 1 {
		t.Fatalf("%s: matches %v, error %v, problems %v", word, matches, err, h.Problems())
	}
	byLine, err := h.Find(t.Context(), logslice.Event{File: matches[0].Session.File, Line: matches[0].Line})
	if err != nil || len(byLine) != 1 || byLine[0] != matches[0] {
		t.Errorf("%s: its line finds %v, error %v", word, byLine, err)
	}
	return matches[0].Line
}

func TestALiveDatabaseIsReadWithItsLogAndLeftAlone(t *testing.T) {
	db, path := newDatabase(t, "PRAGMA journal_mode = wal;"+eventsTable+insertEvent("s", 1, callEvent("settled"))+
		"PRAGMA wal_checkpoint(truncate);"+insertEvent("s", 2, callEvent("recent"))+"BEGIN EXCLUSIVE;"+insertEvent("s", 3, callEvent("pending")))
	before := folderContents(t, filepath.Dir(path))
	if strings.Contains(before["agent.sqlite"], "recent") {
		t.Fatal("the row is not only in the write-ahead log")
	}
	for _, given := range []string{path, filepath.Dir(path)} {
		h := open(t, given)
		if lineOf(t, h, "settled") != 1 || lineOf(t, h, "recent") != 2 || h.Stats().Calls != 2 || len(h.Problems()) > 0 {
			t.Errorf("stats %+v, problems %v", h.Stats(), h.Problems())
		}
		if !h.IsInput(path + "-wal") {
			t.Error("a report could overwrite the write-ahead log")
		}
	}
	if !maps.Equal(before, folderContents(t, filepath.Dir(path))) {
		t.Error("the evidence has changed")
	}
	if err := db.Exec("COMMIT; PRAGMA wal_checkpoint(truncate)"); err != nil {
		t.Errorf("the agent cannot go on: %v", err)
	}
	if err := db.Close(); err != nil { // which removes the log
		t.Fatal(err)
	}
	lineOf(t, open(t, path), "pending")
	if left := folderContents(t, filepath.Dir(path)); len(left) != 1 {
		t.Errorf("%d files lie in the folder", len(left))
	}
}

func TestRowsOfEveryKind(t *testing.T) {
	script := eventsTable + "BEGIN;" + insertEvent("a", 1, strings.ReplaceAll(callEvent("spread"), ",", ",\r\n")) +
		fmt.Sprintf("INSERT INTO transcript_events VALUES ('a', 2, NULL, x'%x');", compressed(callEvent("packed"))) +
		insertEvent("a", 3, callEvent("cut")[:40])
	for i := range 3000 { // enough to be read a session at a time
		script += insertEvent(fmt.Sprintf("b%04d", i), 1, callEvent(fmt.Sprint("job", i, "x")))
	}
	_, path := newDatabase(t, script+"COMMIT")
	zipped := write(t, t.TempDir(), "agent.sqlite.zst", compressed(folderContents(t, filepath.Dir(path))["agent.sqlite"]))
	for _, h := range []*logslice.History{open(t, path), open(t, zipped)} {
		for word, want := range map[string]int{"spread": 1, "packed": 2, "job2999x": 3003} {
			if got := lineOf(t, h, word); got != want {
				t.Errorf("%s is on line %d, want %d", word, got, want)
			}
		}
		if problems := h.Problems(); len(problems) == 0 || problems[0].Line != 3 {
			t.Errorf("problems %v, want the cut row", problems)
		}
	}
}

func TestOtherDatabasesArePassedOver(t *testing.T) {
	for _, script := range []string{
		"CREATE TABLE cookies (name, value)",
		"CREATE VIEW transcript_events AS WITH RECURSIVE n(seq) AS (SELECT 1 UNION ALL SELECT seq + 1 FROM n) SELECT '' session_id, seq, '' event_json FROM n",
		"CREATE TABLE transcript_events (session_id, seq, event_json AS (zeroblob(1e9)))",
	} {
		_, path := newDatabase(t, script)
		if h := open(t, filepath.Dir(path)); len(h.Files()) > 0 || (len(h.Problems()) > 0) != strings.HasPrefix(script, "CREATE TABLE transcript") {
			t.Errorf("%s: logs %v, problems %v", script, h.Files(), h.Problems())
		}
	}
}

func TestADamagedIndexIsAProblem(t *testing.T) {
	_, path := newDatabase(t, eventsTable+"CREATE INDEX by_session ON transcript_events (session_id, seq);"+insertEvent("marked", 1, callEvent("first")))
	sound := folderContents(t, filepath.Dir(path))["agent.sqlite"]
	at := strings.LastIndex(sound, "marked")
	if h := openText(t, sound[:at]+"M"+sound[at+1:]); len(h.Problems()) != 1 || len(open(t, path).Problems()) > 0 {
		t.Errorf("problems %v", h.Problems())
	}
}

// prying is a Store whose query reads a table that it does not name.
type prying struct{ logslice.Format }

func (prying) Queries() []logslice.Query {
	return []logslice.Query{{Tables: []string{"transcript_events"}, SQL: "SELECT token FROM account"}}
}

func TestAQueryReadsOnlyItsTables(t *testing.T) {
	_, path := newDatabase(t, eventsTable+"CREATE TABLE account (token)")
	if _, err := logslice.Open(t.Context(), []string{path}, []logslice.Format{prying{}}); err == nil || !strings.Contains(err.Error(), "prohibited") {
		t.Errorf("error %v", err)
	}
}

func TestALogSavedAsOneArray(t *testing.T) {
	lines := []string{`{"type":"system","subtype":"init"}`, `{"type":"session","id":"s","cwd":"/"}`, callEvent("first"), callEvent("second")}
	h := openText(t, "[\n"+strings.Join(lines, ",\n")+"\n]")
	if lineOf(t, h, "first") != 4 || lineOf(t, h, "second") != 5 {
		t.Error("the calls are not on their lines")
	}
}
