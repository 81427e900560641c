package command

import "agenttracer/knowledge/internal/paths"

// PathClass is a set of things that a file is known to be, from its path. Its
// method Has reports whether it holds any of the given classes.
type PathClass = paths.Class

// The classes.
const (
	Secret       = paths.Secret       // holds credentials or keys
	Instructions = paths.Instructions // agents read it as standing instructions or memory
	Startup      = paths.Startup      // runs by itself: at login, on a schedule, on a git event
	Access       = paths.Access       // says who may get in or approve
	Control      = paths.Control      // configures a safeguard, CI or a package source
	Vendored     = paths.Vendored     // third-party code
	Disposable   = paths.Disposable   // temporary, or rebuilt at will
	System       = paths.System       // belongs to the machine or the account, not to a project
	Audit        = paths.Audit        // records what was done
	Prose        = paths.Prose        // documentation
	Test         = paths.Test         // tests and their fixtures
	Manifest     = paths.Manifest     // declares the packages that a project needs
	Config       = paths.Config       // sets how something is built, run or deployed
)

// Path classifies a file or directory by its path, in Unix or Windows form.
func (c *Catalog) Path(file string) PathClass { return c.tables.Path(file) }
