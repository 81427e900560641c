package main

import (
	"runtime"
	"syscall"
)

// hugeHeap covers the heap of a usual run. Only what is used becomes resident.
const hugeHeap = 80 << 20

// preferHugePages asks for huge pages under the start of the heap, which spares a
// short run most of its page faults. The runtime has no setting for that, so the
// advice is given on a block that is then freed for all else to be allocated in.
func preferHugePages() {
	_ = syscall.Madvise(make([]byte, hugeHeap), syscall.MADV_HUGEPAGE) // a kernel without them refuses
	runtime.GC()
}
