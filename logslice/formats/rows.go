package formats

import "agenttracer/logslice"

// groupBy sorts records by the value of a member, keeping their order.
func groupBy(records []value, key string) [][]value {
	var groups [][]value
	places := map[string]int{}
	for _, record := range records {
		name := record.Word(key)
		i, known := places[name]
		if !known {
			i, places[name], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], record)
	}
	return groups
}

// column returns one member of each row. A row whose member is no object is
// damaged, and stands for itself, as a record of no known type.
func column(rows []value, key string) []value {
	values := make([]value, len(rows))
	for i, row := range rows {
		if values[i] = row.Get(key); !values[i].IsObject() {
			values[i] = row
		}
	}
	return values
}

// documents returns the records that are whole sessions. Any other is a Problem.
func documents(in *logslice.Input, isSession func(value) bool) []value {
	var found []value
	for _, record := range in.Records {
		if isSession(record) {
			found = append(found, record)
		} else {
			in.Problem(record.Line(), "the record is not a session like the others of the file")
		}
	}
	return found
}

func hasMessages(record value) bool { return record.Has("messages") }
