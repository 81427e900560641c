package rawjson

const (
	MaxDepth  = maxDepth
	MaxValues = maxValues
)

var ErrTooMany = errTooMany
