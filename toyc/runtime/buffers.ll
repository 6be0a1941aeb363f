; Buffers. Each is linked into a ring in the context, so that a failure can free them all.

; Just in front of a buffer's elements: the previous link, the next, and the block it is in.
%Link = type { ptr, ptr, ptr }
; The words that dialects/abi.py describes, the time of the last poll, and the ring.
%Context = type { [97 x i64], i64, %Link }

define internal void @toyrt.open(ptr %context) {
  %last_poll = getelementptr %Context, ptr %context, i64 0, i32 1
  store i64 0, ptr %last_poll
  %ring = getelementptr %Context, ptr %context, i64 0, i32 2
  call void @toyrt.join(ptr %ring, ptr %ring)
  ret void
}

define internal void @toyrt.join(ptr %previous, ptr %next) {
  %forward = getelementptr %Link, ptr %previous, i64 0, i32 1
  store ptr %next, ptr %forward
  store ptr %previous, ptr %next
  ret void
}

define internal ptr @toyrt.next(ptr %link) {
  %forward = getelementptr %Link, ptr %link, i64 0, i32 1
  %next = load ptr, ptr %forward
  ret ptr %next
}

; Elements start on a cache line, so that no vector straddles two.
define ptr @toyrt.allocate(ptr %context, double %bytes, ptr %message) noinline {
  %not_huge = fcmp olt double %bytes, 1.0e18
  %not_negative = fcmp oge double %bytes, 0.0
  %plausible = and i1 %not_huge, %not_negative
  br i1 %plausible, label %ask, label %refuse
ask:
  %size = fptoui double %bytes to i64
  %padded = add i64 %size, 96
  %memory = call ptr @toyrt.obtain(i64 %padded)
  %refused = icmp eq ptr %memory, null
  br i1 %refused, label %refuse, label %granted
granted:
  %past = getelementptr i8, ptr %memory, i64 95
  %elements = call ptr @llvm.ptrmask.p0.i64(ptr %past, i64 -64)
  %link = getelementptr %Link, ptr %elements, i64 -1
  %origin = getelementptr %Link, ptr %link, i64 0, i32 2
  store ptr %memory, ptr %origin
  %ring = getelementptr %Context, ptr %context, i64 0, i32 2
  %first = call ptr @toyrt.next(ptr %ring)
  call void @toyrt.join(ptr %ring, ptr %link)
  call void @toyrt.join(ptr %link, ptr %first)
  ret ptr %elements
refuse:
  call void @toyrt.fail(ptr %context, ptr %message)
  ret ptr null
}

; Take a buffer out of the ring, and give the pointer that frees it.
define internal ptr @toyrt.unlink(ptr %elements) {
  %link = getelementptr %Link, ptr %elements, i64 -1
  %previous = load ptr, ptr %link
  %next = call ptr @toyrt.next(ptr %link)
  call void @toyrt.join(ptr %previous, ptr %next)
  %origin = getelementptr %Link, ptr %link, i64 0, i32 2
  %memory = load ptr, ptr %origin
  ret ptr %memory
}

define void @toyrt.free(ptr %elements) noinline {
  %memory = call ptr @toyrt.unlink(ptr %elements)
  call void @toyrt.release(ptr %memory)
  ret void
}

; Unlink a result if it is in the ring. One that is not is borrowed, and gives null.
define internal ptr @toyrt.claim(ptr %context, ptr %elements) {
start:
  %ring = getelementptr %Context, ptr %context, i64 0, i32 2
  %wanted = getelementptr %Link, ptr %elements, i64 -1
  br label %step
step:
  %previous = phi ptr [%ring, %start], [%link, %compare]
  %link = call ptr @toyrt.next(ptr %previous)
  %around = icmp eq ptr %link, %ring
  br i1 %around, label %borrowed, label %compare
compare:
  %found = icmp eq ptr %link, %wanted
  br i1 %found, label %owned, label %step
owned:
  %memory = call ptr @toyrt.unlink(ptr %elements)
  ret ptr %memory
borrowed:
  ret ptr null
}

; Run the program. After a failure, free whatever it had allocated.
define internal i32 @toyrt.run(ptr %entry, ptr %context, ptr %arguments) {
  call void @toyrt.open(ptr %context)
  %ring = getelementptr %Context, ptr %context, i64 0, i32 2
  %status = call i32 %entry(ptr %context, ptr %arguments)
  %failed = icmp ne i32 %status, 0
  br i1 %failed, label %look, label %done
look:
  %link = call ptr @toyrt.next(ptr %ring)
  %empty = icmp eq ptr %link, %ring
  br i1 %empty, label %done, label %release
release:
  %elements = getelementptr %Link, ptr %link, i64 1
  call void @toyrt.free(ptr %elements)
  br label %look
done:
  call void @toyrt.trim()
  ret i32 %status
}

; What `main` returns is printed, unless arrays.ll takes this hook's place.
define i32 @toyrt.result(ptr %context, ptr %elements, i64 %rank) {
  %status = call i32 @toyrt.print(ptr %context, ptr %elements, i64 %rank)
  %memory = call ptr @toyrt.claim(ptr %context, ptr %elements)
  call void @toyrt.release(ptr %memory)
  ret i32 %status
}
