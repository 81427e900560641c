package main

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"agenttracer/internal/inert"
	"agenttracer/internal/mask"
)

// console is where a command speaks. Its messages can quote a log, so they are
// masked and made inert like a report.
type console struct {
	stdout, stderr io.Writer
	showSecrets    bool
	// secrets is shared with the reports, so that a secret has one mask in both.
	secrets *mask.Masker
}

func newConsole(stdout, stderr io.Writer) *console {
	return &console{stdout: stdout, stderr: stderr, secrets: mask.New()}
}

// masker returns nil, which masks nothing, if secrets are to be shown.
func (c *console) masker() *mask.Masker {
	if c.showSecrets {
		return nil
	}
	return c.secrets
}

// note writes one line to standard error. If that fails, there is nowhere to say so.
func (c *console) note(format string, args ...any) {
	_, _ = fmt.Fprintln(c.stderr, inert.Line(c.masker().String(fmt.Sprintf(format, args...))))
}

func (c *console) warn(format string, args ...any) { c.note("warning: "+format, args...) }

// fail writes an error: the fact, and on later lines its hints.
func (c *console) fail(err error) {
	_, _ = fmt.Fprintln(c.stderr, "agenttracer:", inert.Text(c.masker().String(err.Error())))
}

// terminalWidth returns the columns of w, or 0 if it is no terminal.
func terminalWidth(w io.Writer) int {
	const usual = 80
	f, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(f.Fd())) {
		return 0
	}
	if width, _, err := term.GetSize(int(f.Fd())); err == nil && width > 0 {
		return width
	}
	return usual
}

// takesColor reports whether w is a terminal on which colour is wanted.
func takesColor(w io.Writer) bool {
	return terminalWidth(w) > 0 && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}
