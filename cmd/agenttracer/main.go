// Agenttracer tells whether an indirect prompt injection caused an agent's call,
// where the attacker's text entered, and what else it made the agent do.
//
// The commands only turn flags into calls of the library, and its answers into
// reports. Run "agenttracer help" for their use.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// exitStatus is an error that ends the program with that status and no message.
type exitStatus int

// The exit statuses, on which scripts depend.
const (
	exitOK     exitStatus = 0
	exitFound  exitStatus = 1 // scan found an injection, or eval got worse
	exitError  exitStatus = 2
	exitUnread exitStatus = 3 // scan found nothing, but could not read everything
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// grace is how long an interrupted command has to clean up. It may be stuck on
// a pipe that nobody reads.
const grace = time.Second

func main() {
	tuneCollector()
	// A closed pipe must be an error from Write, so that temporary files are removed.
	signal.Ignore(syscall.SIGPIPE)
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	done := make(chan exitStatus)
	go func() { done <- run(ctx, newConsole(os.Stdout, os.Stderr), os.Args[1:]) }()
	status := exitError
	select {
	case status = <-done:
	case <-ctx.Done():
		stop() // a second signal ends the process at once
		select {
		case status = <-done:
		case <-time.After(grace):
		}
	}
	if status == exitError && ctx.Err() != nil {
		// Standard error may be the pipe that is stuck.
		time.AfterFunc(grace, func() { os.Exit(int(exitError)) })
		fmt.Fprintln(os.Stderr, "agenttracer: interrupted")
	}
	os.Exit(int(status))
}

// run executes a command line, and reports its error.
func run(ctx context.Context, c *console, args []string) exitStatus {
	root := newRoot(c)
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	var status exitStatus
	switch {
	case err == nil || errors.As(err, &status):
		return status
	case ctx.Err() != nil: // main says so
	case errors.Is(err, syscall.EPIPE): // the reader has seen enough, as head does
	default:
		c.fail(err)
	}
	return exitError
}
