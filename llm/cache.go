package llm

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"
	"path/filepath"
	"sync"

	"agenttracer/internal/report"
)

// cache keeps checked answers, one a file, for their owner alone.
type cache struct {
	dir    string // empty for no cache
	failed firstError
	claims sync.Map // of *claim, by name
}

// claim lets one goroutine at a time ask a question. Two replies to it could
// differ, and the report that rests on the one not kept could not be repeated.
type claim struct {
	held chan struct{}
	// hopeless is why the question got no answer. It is not worth paying for again
	// in this run, but may be in the next.
	hopeless error
}

func (c *cache) claim(ctx context.Context, name string) (*claim, error) {
	stored, _ := c.claims.LoadOrStore(name, &claim{held: make(chan struct{}, 1)})
	select {
	case stored.(*claim).held <- struct{}{}:
		return stored.(*claim), nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (c *claim) release() { <-c.held }

// cacheName hashes a request, which names its model, with the server it goes to.
func cacheName(url string, request []byte) string {
	sum := sha256.Sum256(append([]byte(url+"\x00"), request...))
	return hex.EncodeToString(sum[:]) + ".json"
}

// get returns nil where there is no answer to be read.
func (c *cache) get(name string) []byte {
	if c.dir == "" {
		return nil
	}
	answer, _ := os.ReadFile(filepath.Join(c.dir, name))
	return answer
}

// put only notes a failure: the answer has been paid for, and is still good.
func (c *cache) put(ctx context.Context, name string, answer []byte) {
	if c.dir == "" {
		return
	}
	err := os.MkdirAll(c.dir, 0o700)
	if err == nil {
		err = os.Chmod(c.dir, 0o700)
	}
	if err == nil {
		err = report.WriteFile(ctx, filepath.Join(c.dir, name), nil, func(w io.Writer) error {
			_, err := w.Write(answer)
			return err
		})
	}
	c.failed.set(err)
}
