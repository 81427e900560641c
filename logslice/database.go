package logslice

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/vfs"
)

// walSuffix makes the name of a database's write-ahead log, which holds its
// latest rows.
const walSuffix = "-wal"

// database is a SQLite connection together with the only file system that it
// sees: the evidence and its write-ahead log, through readers. SQLite thus has no
// means to lock, change or create a file.
type database struct {
	*sqlite3.Conn
	name      string
	main, wal *io.SectionReader
	stream    *stream
}

func (f *file) openDatabase(ctx context.Context) (_ *database, err error) {
	db := &database{}
	defer func() {
		if err != nil {
			db.close()
		}
	}()
	// The log is copied first: a running agent may move its pages into the database.
	if db.wal, err = f.writeAheadLog(ctx); err != nil {
		return nil, err
	}
	if db.stream, err = f.text(); err != nil {
		return nil, err
	}
	if db.main = io.NewSectionReader(db.stream.at, 0, f.size); db.stream.at == nil {
		if db.main, err = pack(ctx, db.stream); err != nil {
			return nil, err
		}
	}
	db.name = fmt.Sprintf("evidence-%p", db)
	vfs.Register(db.name, db)
	if db.Conn, err = sqlite3.OpenContext(sqlite3.WithMaxMemory(ctx, maxDatabaseMemory), "file:evidence?mode=ro&vfs="+db.name); err != nil {
		return nil, err
	}
	db.SetInterrupt(ctx)
	// In exclusive mode the log's index is on the heap, not in a shared file.
	return db, db.Exec(`PRAGMA locking_mode = exclusive; PRAGMA temp_store = memory;
		PRAGMA trusted_schema = off; PRAGMA ignore_check_constraints = on; PRAGMA cell_size_check = on`)
}

// writeAheadLog returns a copy of the database's log, which is empty if it has none.
func (f *file) writeAheadLog(ctx context.Context) (*io.SectionReader, error) {
	wal := io.MultiReader()
	if f.within != nil {
		if log := f.within.byPath[f.path+walSuffix]; log != nil {
			return io.NewSectionReader(log.spool, 0, log.spool.size), nil
		}
	} else if info, err := os.Stat(f.real + walSuffix); err == nil && info.Mode().IsRegular() {
		log, err := os.Open(f.real + walSuffix)
		if err == nil {
			defer func() { _ = log.Close() }()
			wal = io.LimitReader(log, info.Size())
		} else if !errors.Is(err, fs.ErrNotExist) {
			f.report(0, errors.New("its write-ahead log, which holds the latest rows: "+describe(err)))
		}
	}
	return pack(ctx, wal)
}

func pack(ctx context.Context, r io.Reader) (*io.SectionReader, error) {
	var p packed
	_, err := io.Copy(&p, interruptible{ctx, r})
	return io.NewSectionReader(&p, 0, p.size), err
}

func (db *database) close() {
	_ = db.Close() // only ever read
	vfs.Unregister(db.name)
	if db.stream != nil {
		db.stream.close()
	}
}

func (db *database) Open(_ string, flags vfs.OpenFlag) (vfs.File, vfs.OpenFlag, error) {
	switch {
	case flags&vfs.OPEN_MAIN_DB != 0:
		return readOnlyFile{db.main}, flags, nil
	case flags&vfs.OPEN_WAL != 0:
		return readOnlyFile{db.wal}, flags, nil
	}
	return nil, flags, sqlite3.CANTOPEN
}

func (db *database) Access(name string, _ vfs.AccessFlag) (bool, error) {
	return name == "evidence"+walSuffix && db.wal.Size() > 0, nil
}

func (*database) Delete(string, bool) error                { return sqlite3.IOERR_DELETE }
func (*database) FullPathname(name string) (string, error) { return name, nil }

// readOnlyFile grants every lock without taking one, and refuses every change.
type readOnlyFile struct{ *io.SectionReader }

func (f readOnlyFile) Size() (int64, error)                          { return f.SectionReader.Size(), nil }
func (readOnlyFile) WriteAt([]byte, int64) (int, error)              { return 0, sqlite3.READONLY }
func (readOnlyFile) Truncate(int64) error                            { return sqlite3.READONLY }
func (readOnlyFile) Sync(vfs.SyncFlag) error                         { return nil }
func (readOnlyFile) Lock(vfs.LockLevel) error                        { return nil }
func (readOnlyFile) Unlock(vfs.LockLevel) error                      { return nil }
func (readOnlyFile) CheckReservedLock() (bool, error)                { return false, nil }
func (readOnlyFile) SectorSize() int                                 { return 0 }
func (readOnlyFile) DeviceCharacteristics() vfs.DeviceCharacteristic { return 0 }
func (readOnlyFile) Close() error                                    { return nil }
