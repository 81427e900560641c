package logslice

const (
	MaxSessionRecords    = maxSessionRecords
	MinDecompressedBytes = minDecompressedBytes
)
