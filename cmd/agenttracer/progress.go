package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"agenttracer/logslice"
)

// progressBar redraws one line of a terminal. Anywhere else it draws nothing.
type progressBar struct {
	w     io.Writer
	width int // of the terminal, or 0
	drawn int // the columns that erase must blank
	last  time.Time
}

func newProgressBar(w io.Writer) *progressBar {
	if os.Getenv("TERM") == "dumb" {
		return &progressBar{}
	}
	return &progressBar{w: w, width: terminalWidth(w)}
}

func (b *progressBar) show(p logslice.Progress) {
	const cells, interval = 30, 100 * time.Millisecond
	if b.width == 0 || p.TotalBytes == 0 || time.Since(b.last) < interval {
		return
	}
	percent := int(100 * p.Bytes / p.TotalBytes)
	line := fmt.Sprintf("%3d%% [%-*s] %d/%d logs", percent, cells, strings.Repeat("=", cells*percent/100), p.Files, p.TotalFiles)
	line = line[:min(len(line), b.width-1)] // a line that wraps cannot be redrawn
	b.drawn, b.last = len(line), time.Now()
	_, _ = fmt.Fprint(b.w, "\r", line)
}

// erase must come before any other output, which may go to the same terminal.
func (b *progressBar) erase() {
	if b.drawn > 0 {
		_, _ = fmt.Fprintf(b.w, "\r%*s\r", b.drawn, "")
		b.drawn = 0
	}
}
