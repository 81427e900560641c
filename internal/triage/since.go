package triage

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"time"
)

// ParseSince reads a duration before now, such as 36h, 7d or 2w3d, or a date with
// an optional time and zone. Without a zone, that of now applies.
func ParseSince(s string, now time.Time) (time.Time, error) {
	s = strings.TrimSpace(s)
	if d, ok := parseDuration(s); ok {
		return now.Add(-d), nil
	}
	for _, layout := range []string{time.DateOnly, "2006-01-02T15:04", "2006-01-02T15:04:05", "2006-01-02T15:04Z07:00", time.RFC3339} {
		if t, err := time.ParseInLocation(layout, strings.Replace(s, " ", "T", 1), now.Location()); err == nil {
			return t, nil
		}
	}
	return time.Time{}, errors.New("neither a duration nor a date\nhint: give 36h, 7d, 2w, 2026-05-12 or 2026-05-12T09:00:00Z")
}

// parseDuration is [time.ParseDuration] with weeks and days, and without a sign.
func parseDuration(s string) (time.Duration, bool) {
	if s == "" || strings.ContainsAny(s, "+-") {
		return 0, false
	}
	var hours float64
	for _, unit := range []struct {
		suffix string
		hours  float64
	}{{"w", 7 * 24}, {"d", 24}} {
		if number, rest, found := strings.Cut(s, unit.suffix); found {
			n, err := strconv.ParseFloat(number, 64)
			if err != nil {
				return 0, false
			}
			hours, s = hours+n*unit.hours, rest
		}
	}
	if s == "" {
		s = "0"
	}
	d, err := time.ParseDuration(s)
	total := float64(d) + hours*float64(time.Hour)
	return time.Duration(total), err == nil && total < math.MaxInt64
}
