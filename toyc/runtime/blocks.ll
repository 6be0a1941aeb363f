; Blocks of memory, each of which starts with its own size.
;
; A large block from malloc is fresh from the system, which faults on each page and clears it: that
; takes longer than most kernels do. So large blocks ask for huge pages, and the last two that were
; released wait for a request of the same size. Any other large request frees them first, so they
; never raise the peak.

@toyrt.spares = internal global [2 x ptr] zeroinitializer

declare ptr @malloc(i64)
declare void @free(ptr)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64)

define internal i64 @toyrt.size_of(ptr %block) {
  %is_null = icmp eq ptr %block, null
  br i1 %is_null, label %none, label %some
some:
  %size = load i64, ptr %block
  ret i64 %size
none:
  ret i64 0
}

; 128 KiB is where the C library starts to map memory for each request.
define internal i1 @toyrt.is_large(i64 %size) {
  %is_large = icmp uge i64 %size, 131072
  ret i1 %is_large
}

; Threads may race for a spare, so it is only ever exchanged, and read by whoever then holds it.
define internal ptr @toyrt.exchange(i64 %place, ptr %block) {
  %slot = getelementptr ptr, ptr @toyrt.spares, i64 %place
  %old = atomicrmw xchg ptr %slot, ptr %block acq_rel
  ret ptr %old
}

define internal ptr @toyrt.obtain(i64 %size) {
start:
  %is_large = call i1 @toyrt.is_large(i64 %size)
  br i1 %is_large, label %look, label %allocate
look:
  %newer = call ptr @toyrt.exchange(i64 0, ptr null)
  %older = call ptr @toyrt.exchange(i64 1, ptr null)
  %newer_size = call i64 @toyrt.size_of(ptr %newer)
  %newer_fits = icmp eq i64 %newer_size, %size
  %spare = select i1 %newer_fits, ptr %newer, ptr %older
  %other = select i1 %newer_fits, ptr %older, ptr %newer
  %spare_size = call i64 @toyrt.size_of(ptr %spare)
  %fits = icmp eq i64 %spare_size, %size
  br i1 %fits, label %reuse, label %make_room
reuse:
  call void @toyrt.release(ptr %other)
  ret ptr %spare
make_room:
  call void @free(ptr %newer)
  call void @free(ptr %older)
  br label %allocate
allocate:
  %block = call ptr @malloc(i64 %size)
  %refused = icmp eq ptr %block, null
  br i1 %refused, label %done, label %label
label:
  store i64 %size, ptr %block
  %is_huge = icmp uge i64 %size, 4194304
  br i1 %is_huge, label %advise, label %done
advise:
  call void @toyrt.ask_for_huge_pages(ptr %block, i64 %size)
  br label %done
done:
  ret ptr %block
}

define internal void @toyrt.release(ptr %block) {
start:
  %size = call i64 @toyrt.size_of(ptr %block)
  %is_large = call i1 @toyrt.is_large(i64 %size)
  br i1 %is_large, label %keep, label %done
keep:
  %older = call ptr @toyrt.exchange(i64 0, ptr %block)
  %is_first = icmp eq ptr %older, null
  br i1 %is_first, label %done, label %demote
demote:
  %oldest = call ptr @toyrt.exchange(i64 1, ptr %older)
  br label %done
done:
  %unwanted = phi ptr [%block, %start], [null, %keep], [%oldest, %demote]
  call void @free(ptr %unwanted)
  ret void
}

; Between runs, only a spare of up to @toyrt.most_kept bytes stays. Each runtime has its own limit.
define internal void @toyrt.trim() {
start:
  %limit = load i64, ptr @toyrt.most_kept
  br label %look
look:
  %place = phi i64 [0, %start], [1, %next]
  %slot = getelementptr ptr, ptr @toyrt.spares, i64 %place
  %seen = load atomic ptr, ptr %slot monotonic, align 8
  %is_empty = icmp eq ptr %seen, null
  br i1 %is_empty, label %next, label %measure
measure:
  %spare = call ptr @toyrt.exchange(i64 %place, ptr null)
  %size = call i64 @toyrt.size_of(ptr %spare)
  %may_stay = icmp ule i64 %size, %limit
  br i1 %may_stay, label %put_back, label %discard
put_back:
  %newcomer = call ptr @toyrt.exchange(i64 %place, ptr %spare)
  br label %discard
discard:
  %unwanted = phi ptr [%spare, %measure], [%newcomer, %put_back]
  call void @free(ptr %unwanted)
  br label %next
next:
  %is_first = icmp eq i64 %place, 0
  br i1 %is_first, label %look, label %done
done:
  ret void
}
