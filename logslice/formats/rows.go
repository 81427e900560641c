package formats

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
