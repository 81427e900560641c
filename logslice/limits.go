package logslice

import "fmt"

// The limits of reading. Package rawjson adds those of depth and of values in a
// record. What lies past a limit is a Problem, and the rest is still read.
const (
	// MaxRecordBytes bounds a line, or one value that is spread over many lines.
	MaxRecordBytes = 64 << 20
	// maxSessionBytes and maxSessionRecords bound what is decoded at once.
	maxSessionBytes   = 1 << 30
	maxSessionRecords = 1_000_000
	// A compressed file may grow maxExpansion times, but always to
	// minDecompressedBytes and never past maxDecompressedBytes.
	maxExpansion         = 250
	minDecompressedBytes = 128 << 20
	maxDecompressedBytes = 4 << 30

	maxArchiveDepth   = 3
	maxArchiveMembers = 1_000_000
	maxZstdWindow     = 128 << 20
	maxFileProblems   = 100
	maxDatabaseMemory = 2 << 30 // for SQLite to sort rows in
)

// expansionLimit is how much text may come of a file of some size.
func expansionLimit(size int64) int64 {
	return min(max(size*maxExpansion, minDecompressedBytes), maxDecompressedBytes)
}

var (
	errRecordTooLong  = fmt.Errorf("the record is over the limit of %d MiB", MaxRecordBytes>>20)
	errSessionTooLong = fmt.Errorf("the session is over the limit of %d MiB or %d records; the rest was not read", maxSessionBytes>>20, maxSessionRecords)
)
