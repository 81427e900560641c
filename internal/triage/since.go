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
	start, _, err := parseTime(s, now)
	return start, err
}

// ParseUntil is ParseSince for the end of a window, which takes in the whole of
// the day, minute or second that is named.
func ParseUntil(s string, now time.Time) (time.Time, error) {
	_, next, err := parseTime(s, now)
	return next.Add(-time.Nanosecond), err
}

// ParseExpiry reads a duration after now, or a date.
func ParseExpiry(s string, now time.Time) (time.Time, error) {
	if d, ok := parseDuration(strings.TrimSpace(s)); ok {
		return now.Add(d), nil
	}
	return ParseSince(s, now)
}

// parseTime returns the start of the time that s names, and that of the next one.
func parseTime(s string, now time.Time) (start, next time.Time, err error) {
	s = strings.TrimSpace(s)
	if d, ok := parseDuration(s); ok {
		return now.Add(-d), now.Add(-d), nil
	}
	if day, err := time.ParseInLocation(time.DateOnly, s, now.Location()); err == nil {
		return day, day.AddDate(0, 0, 1), nil
	}
	s = strings.ReplaceAll(strings.Replace(strings.Replace(s, " UTC", "Z", 1), " ", "T", 1), " ", "")
	for layout, unit := range map[string]time.Duration{"2006-01-02T15:04": time.Minute, "2006-01-02T15:04:05": time.Second} {
		for _, zone := range []string{"", "Z07:00", "Z0700"} {
			if t, err := time.ParseInLocation(layout+zone, s, now.Location()); err == nil {
				return t, t.Add(unit), nil
			}
		}
	}
	return time.Time{}, time.Time{}, errors.New("neither a duration nor a date\nhint: give 36h, 7d, 2w, 2026-05-12 or 2026-05-12T09:00:00Z")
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
