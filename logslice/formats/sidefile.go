package formats

import (
	"os"

	"agenttracer/logslice"
)

// sideFile returns the text of a file that an agent keeps beside its logs, or ""
// if there is none. A link could lead anywhere and a pipe could block, so only a
// regular file is read.
func sideFile(path string) string {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() || info.Size() > logslice.MaxRecordBytes {
		return ""
	}
	data, _ := os.ReadFile(path) // the log itself is whole without it
	return string(data)
}
