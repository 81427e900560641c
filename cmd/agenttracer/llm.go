package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"agenttracer/internal/report"
	"agenttracer/llm"
	"agenttracer/traceback"
)

// llmFlags are the flags that bring in a language model.
type llmFlags struct {
	config  llm.Config
	all     bool
	noCache bool
	// model is nil without --llm, and then nothing can open a connection.
	model *llm.Model
}

// register adds the flags, and wraps cmd.RunE so that the model is made before it
// and accounted for after it, whatever its exit status.
func (f *llmFlags) register(cmd *cobra.Command) {
	flags, c := cmd.Flags(), &f.config
	flags.StringVar(&c.Name, "llm", "", "also ask a language `MODEL`, sending it masked log text")
	flags.StringVar(&c.URL, "llm-url", "", "its server's `URL` (default $OPENAI_BASE_URL, or OpenAI)")
	flags.BoolVar(&f.all, "llm-all", false, "send it every segment")
	flags.IntVar(&c.Context, "llm-context", llm.DefaultContext, "most `TOKENS` in one prompt")
	flags.IntVar(&c.Budget, "llm-budget", llm.DefaultBudget, "most `TOKENS` in the whole run")
	flags.IntVar(&c.Concurrency, "llm-jobs", llm.DefaultConcurrency, "at most `N` requests at once")
	flags.DurationVar(&c.Timeout, "llm-timeout", llm.DefaultTimeout, "longest `TIME` for one request")
	flags.BoolVar(&f.noCache, "llm-no-cache", false, "neither read nor keep its answers")
	for _, name := range []string{"llm", "llm-url", "llm-context", "llm-budget", "llm-jobs", "llm-timeout"} {
		completeWith(cmd, name)
	}
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c := newConsole(cmd.OutOrStdout(), cmd.ErrOrStderr())
		if err := f.open(c, flags); err != nil {
			return usageError(cmd, err)
		}
		err := run(cmd, args)
		var status exitStatus
		if f.model != nil && (err == nil || errors.As(err, &status)) {
			f.account(c)
			return cmp.Or(f.model.Usage().Refusal(), err)
		}
		return err
	}
}

// open makes the model. It reads the environment only once --llm is given.
func (f *llmFlags) open(c *console, flags *pflag.FlagSet) (err error) {
	if !flags.Changed("llm") {
		flags.Visit(func(flag *pflag.Flag) {
			if strings.HasPrefix(flag.Name, "llm-") {
				err = fmt.Errorf("--%s needs --llm\nhint: add --llm MODEL", flag.Name)
			}
		})
		return err
	}
	config := f.config
	switch {
	case strings.HasPrefix(config.Name, "-"):
		return fmt.Errorf("--llm needs a model's name, and was given %s", config.Name)
	// An unset shell variable must not send a log to OpenAI in place of a local server.
	case flags.Changed("llm-url") && config.URL == "":
		return errors.New("--llm-url is empty")
	case config.Context <= 0 || config.Budget <= 0 || config.Concurrency <= 0 || config.Timeout <= 0:
		return errors.New("--llm-context, --llm-budget, --llm-jobs and --llm-timeout must be more than 0")
	case flags.Changed("policy"):
		return errors.New("--policy judges by taint alone, and cannot go with --llm")
	}
	config.URL, config.Key = cmp.Or(config.URL, os.Getenv("OPENAI_BASE_URL")), os.Getenv("OPENAI_API_KEY")
	if !f.noCache {
		if dir, err := os.UserCacheDir(); err != nil {
			c.warn("the model's answers will not be cached: %v", err)
		} else {
			config.Cache = filepath.Join(dir, "agenttracer", "llm")
		}
	}
	f.model, err = llm.New(config)
	return err
}

func (f *llmFlags) review() traceback.Review {
	if f.model == nil {
		return traceback.Review{}
	}
	return traceback.Review{By: f.model, All: f.all}
}

// account says what the model cost, and what it left unjudged: a segment with no
// finding has no report to say so.
func (f *llmFlags) account(c *console) {
	u := f.model.Usage()
	if u.Segments == 0 {
		c.note("model %s was sent nothing; a segment with no event, finding or doubt needs --llm-all", f.config.Name)
		return
	}
	c.note("model %s, on %s: %s, %d cached, %d tokens in, %d out, %s", f.config.Name, report.Count(u.Segments, "segment"),
		report.Count(u.Requests, "request"), u.Cached, u.PromptTokens, u.CompletionTokens, u.Time.Round(100*time.Millisecond))
	if u.Unanswered > 0 {
		c.warn("the model did not fully judge %s: %v", report.Count(u.Unanswered, "segment"), u.LastFailure)
	}
	if u.CacheError != nil {
		c.warn("the model's answers were not cached: %v", u.CacheError)
	}
}
