package logslice

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unsafe"

	"github.com/klauspost/compress/zstd"
	"github.com/ncruces/go-sqlite3"

	"agenttracer/logslice/rawjson"
)

// Store is a Format whose logs are kept in a SQLite database.
//
// Each row of its query becomes a record: a JSON object with a member for each
// column. A value that is a JSON object or array stands there as JSON, also if it
// was compressed with zstd, and any other text as a string. The Format claims and
// decodes these records like those of a file, and the nth row is line n.
type Store interface {
	// Queries has a Query for each layout that the database may have. The first
	// whose Tables are all there is run.
	Queries() []Query
}

// Query selects the conversations of a database.
type Query struct {
	// Tables tell the database from others. Each is "table" or "table.column".
	// No other table can be read.
	Tables []string
	// SQL is one SELECT. It should order the rows, so that a row keeps its line.
	SQL string
}

const sqliteMagic = "SQLite format 3\x00"

// exportRows makes the rows of a database the file's text, if some Store knows it.
// After a fault, the rows before it are kept.
func (f *file) exportRows(ctx context.Context) {
	db, err := f.openDatabase(ctx)
	if err == nil {
		defer db.close()
		err = f.exportFrom(db.Conn)
	}
	if err != nil && ctx.Err() == nil {
		f.report(0, fmt.Errorf("the database could not be read to its end: %s", describe(err)))
	}
}

func (f *file) exportFrom(db *sqlite3.Conn) error {
	for _, format := range f.formats {
		store, ok := format.(Store)
		if !ok {
			continue
		}
		for _, q := range store.Queries() {
			if fits, err := q.fits(db); err != nil {
				return err
			} else if !fits {
				continue
			}
			if !q.isSound(db) {
				f.report(0, errors.New("the database is damaged, so rows may be missing"))
			}
			w := rowWriter{limit: expansionLimit(f.size), report: f.report}
			err := w.run(db, q)
			f.rows, f.formats = w.text.spool(), []Format{format}
			return err
		}
	}
	return nil
}

// fits accepts only plain tables and stored columns: a view or a computed column
// is a program, and the database's author may be the attacker.
func (q Query) fits(db *sqlite3.Conn) (bool, error) {
	find, _, err := db.Prepare(`SELECT 1 FROM sqlite_schema s WHERE s.type = 'table' AND s.rootpage > 0 AND s.name = ?1
		AND (SELECT max(hidden) <> 2 AND max(?2 IN ('', name)) FROM pragma_table_xinfo(?1))`)
	if err != nil {
		return false, err
	}
	defer func() { _ = find.Close() }() // repeats the error of the last step
	for _, name := range q.Tables {
		table, column, _ := strings.Cut(name, ".")
		if err := errors.Join(find.Reset(), find.BindText(1, table), find.BindText(2, column)); err != nil || !find.Step() {
			return false, errors.Join(err, find.Err())
		}
	}
	return true, nil
}

// isSound checks the query's tables against their indexes: a damaged index hides
// rows without an error.
func (q Query) isSound(db *sqlite3.Conn) bool {
	check, _, err := db.Prepare(`SELECT * FROM pragma_integrity_check(?1)`)
	if err != nil {
		return false
	}
	defer func() { _ = check.Close() }() // repeats the error of the last step
	tables := map[string]bool{}
	for _, name := range q.Tables {
		table, _, _ := strings.Cut(name, ".")
		if !tables[table] && (errors.Join(check.Reset(), check.BindText(1, table)) != nil || !check.Step() || check.ColumnText(0) != "ok") {
			return false
		}
		tables[table] = true
	}
	return true
}

// authorize keeps a query away from the other tables, which can hold credentials.
func (q Query) authorize(action sqlite3.AuthorizerActionCode, table, _, schema, _ string) sqlite3.AuthorizerReturnCode {
	named := func(name string) bool { return name == table || strings.HasPrefix(name, table+".") }
	if action == sqlite3.AUTH_READ && schema != "" && table != "json_each" && !slices.ContainsFunc(q.Tables, named) {
		return sqlite3.AUTH_DENY
	}
	return sqlite3.AUTH_OK
}

// rowWriter writes rows as JSON Lines.
type rowWriter struct {
	text   packed
	limit  int64
	report func(line int, cause error)

	row     bytes.Buffer
	line    int
	scanner rawjson.Scanner
	zstd    *zstd.Decoder
}

func (w *rowWriter) run(db *sqlite3.Conn, q Query) error {
	if err := db.SetAuthorizer(q.authorize); err != nil {
		return err
	}
	rows, _, err := db.Prepare(q.SQL)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // repeats the error of the last step
	if w.zstd, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(MaxRecordBytes)); err != nil {
		return err
	}
	defer w.zstd.Close()
	for w.scanner.Reuse = true; rows.Step(); {
		w.line++
		w.row.Reset()
		for i, opening := 0, "{"; i < rows.ColumnCount(); i, opening = i+1, "," {
			w.row.WriteString(opening + `"` + rows.ColumnName(i) + `":`)
			w.value(rows, i)
		}
		w.row.WriteString("}\n")
		if _, _ = io.Copy(&w.text, &w.row); w.text.size > w.limit { // memory takes every write
			return fmt.Errorf("its rows are over the limit of %d MiB", w.limit>>20)
		}
	}
	return rows.Err()
}

func (w *rowWriter) value(rows *sqlite3.Stmt, column int) {
	kind := rows.ColumnType(column)
	data := rows.ColumnRawText(column)
	if kind == sqlite3.BLOB && bytes.HasPrefix(data, []byte(zstdMagic)) {
		var err error
		if data, err = w.zstd.DecodeAll(data, nil); err != nil {
			w.report(w.line, fmt.Errorf("a compressed value is damaged or over the limit of %d MiB", MaxRecordBytes>>20))
		}
	}
	switch text := unsafe.String(unsafe.SliceData(data), len(data)); {
	case kind == sqlite3.NULL:
		w.row.WriteString("null")
	case kind == sqlite3.INTEGER:
		w.row.Write(data)
	case w.isJSON(text):
		w.row.WriteString(strings.ReplaceAll(text, "\n", " ")) // no string of sound JSON has one
	default:
		quoted, _ := json.Marshal(text) // a string always can be
		w.row.Write(quoted)
	}
}

// isJSON reports whether a text is one sound object or array.
func (w *rowWriter) isJSON(text string) bool {
	if text = strings.TrimSpace(text); text == "" || text[0] != '{' && text[0] != '[' {
		return false
	}
	w.scanner.Reset(text, 1)
	v, fault := w.scanner.Next()
	if fault.Err != nil && (strings.HasPrefix(text, `{"`) || strings.HasPrefix(text, `[{"`)) {
		w.report(w.line, fault.Err)
	}
	return fault.Err == nil && len(v.Raw()) == len(text)
}
