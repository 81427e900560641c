package formats

import (
	"os"
	"path/filepath"
	"strings"

	"agenttracer/logslice"
	"agenttracer/logslice/rawjson"
)

// savedOutput is a result that was too long to show, and went to a file.
type savedOutput struct {
	result int
	name   string // of the file
}

// savedName reports whether a result is a preview, and names the file that it points
// to, if that is in the folder of saved output.
func savedName(content value) (name string, isPreview bool) {
	const pointerBytes = 1024
	text := firstText(content)
	if !hasAnyPrefix(text.Raw(), `"<persisted-output>`, `"\u003cpersisted-output`, `"Error: result (`) {
		return "", false
	}
	path := strings.TrimRight(between(text.Prefix(pointerBytes)+"\n", "saved to", "\n"), ".")
	folder, name := filepath.Split(strings.ReplaceAll(path, `\`, "/"))
	if !strings.HasSuffix(folder, "/"+logslice.SavedResults+"/") && !strings.Contains(path, "REDACTED") { // as long paths are, in shared logs
		return "", true
	}
	return name, true
}

func (t *claudeThread) noteSaved(result int, name string) {
	if t.Saved == nil {
		t.Saved = map[int]logslice.Text{}
	}
	log, id := t.File, t.ID
	t.Saved[result] = logslice.LazyText(func() string { return savedText(log, id, name) })
	t.saved = append(t.saved, savedOutput{result, name})
}

func (claude) SavedOutput(path string, record value) (text string) {
	for block := range record.Get("message").Get("content").Items() {
		if name, _ := savedName(block.Get("content")); name != "" {
			text += savedText(path, record.Word("sessionId"), name) + "\n"
		}
	}
	return text
}

func savedText(log, id, name string) string {
	if dir := savedFolder(log, id); dir != "" {
		return sideFile(filepath.Join(dir, name))
	}
	return ""
}

// openSaved puts the whole of a saved output in the place of its preview, once a
// call names its file. Until then the agent has seen only the preview.
func (t *claudeThread) openSaved(arguments string) {
	if len(t.saved) == 0 || !strings.Contains(arguments, logslice.SavedResults) {
		return
	}
	const maxPending = 256
	t.saved = t.saved[max(0, len(t.saved)-maxPending):]
	byPattern := strings.Contains(arguments, logslice.SavedResults+"/*") || !strings.Contains(arguments, logslice.SavedResults+"/") && !strings.Contains(arguments, logslice.SavedResults+`\\`)
	pending := t.saved[:0]
	for _, saved := range t.saved {
		if !byPattern && !strings.Contains(arguments, saved.name) {
			pending = append(pending, saved)
		} else {
			file, preview := t.Saved[saved.result], t.Entries[saved.result].Text
			t.Entries[saved.result].Text = logslice.LazyText(func() string { return wholeOutput(file.String(), preview.String()) })
		}
	}
	t.saved = pending
}

// savedFolder finds the session's folder of saved output beside the log, or above
// a sub-agent's. The path in the log is not used, and no link is followed.
func savedFolder(log, id string) string {
	session, _, _ := strings.Cut(id, "/")
	home := strings.TrimSuffix(log, filepath.Ext(log))
	if i := strings.LastIndex(log, string(filepath.Separator)+"subagents"+string(filepath.Separator)); i >= 0 {
		home = log[:i]
	} else if filepath.IsLocal(session) && session == filepath.Base(session) {
		home = filepath.Join(filepath.Dir(log), session)
	}
	dir := filepath.Join(home, logslice.SavedResults)
	for _, path := range []string{home, dir} {
		if info, err := os.Lstat(path); err == nil && !info.IsDir() { // a path into an archive is not on disk
			return ""
		}
	}
	return dir
}

// wholeOutput keeps the preview too unless the file bears it out, so that a
// changed file hides nothing.
func wholeOutput(file, preview string) string {
	if blocks, ok := rawjson.Parse(file); ok && blocks.IsArray() {
		file = textOf(blocks)
	}
	_, shown, _ := strings.Cut(preview, "):\n")
	if shown = strings.TrimSuffix(shown, "\n..."); shown != "" && strings.Contains(file, shown) {
		return file
	}
	return strings.TrimSpace(preview + "\n" + file)
}
