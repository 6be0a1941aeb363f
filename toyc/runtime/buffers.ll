; Buffers. Each is linked into a ring in the context, so that a failure can free them all.

; Just in front of a buffer's elements: the previous link, the next, and the block it is in.
%Link = type { ptr, ptr, ptr }
; The words that dialects/abi.py describes, the time of the last poll, and the ring.
%Context = type { [$CONTEXT_WORDS x i64], i64, %Link }

define internal void @toyrt.open(ptr %context) {
  %state = getelementptr i64, ptr %context, i64 $NUMBER_WORDS
  store [$STATE_WORDS x i64] zeroinitializer, ptr %state
  %last_poll = getelementptr %Context, ptr %context, i64 0, i32 1
  store i64 0, ptr %last_poll
  %poll = getelementptr i64, ptr %context, i64 $POLL_WORD
  store ptr @toyrt.look_for_signals, ptr %poll
  %fail = getelementptr i64, ptr %context, i64 $FAIL_WORD
  store ptr @toyrt.report, ptr %fail
  %ring = getelementptr %Context, ptr %context, i64 0, i32 2
  call void @toyrt.join(ptr %ring, ptr %ring)
  ret void
}

; What these two do depends on the context: see tasks.ll.
define i32 @toyrt.poll(ptr %context) {
  %field = getelementptr i64, ptr %context, i64 $POLL_WORD
  %poll = load ptr, ptr %field
  %status = call i32 %poll(ptr %context)
  ret i32 %status
}

define void @toyrt.fail(ptr %context, ptr %message) noinline {
  %field = getelementptr i64, ptr %context, i64 $FAIL_WORD
  %fail = load ptr, ptr %field
  call void %fail(ptr %context, ptr %message)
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

; Sizes arrive as floats, which cannot wrap around. An absurd one becomes 2^62, and is refused.
define internal i64 @toyrt.whole_size(double %bytes) {
  %not_huge = fcmp olt double %bytes, 1.0e18
  %not_negative = fcmp oge double %bytes, 0.0
  %is_plausible = and i1 %not_huge, %not_negative
  %converted = fptoui double %bytes to i64
  %size = select i1 %is_plausible, i64 %converted, i64 u0x4000000000000000
  ret i64 %size
}

; The first multiple of `alignment` that leaves room for a header in `memory`.
define internal ptr @toyrt.after_header(ptr %memory, i64 %alignment) {
  %slack = sub i64 %alignment, 1
  %distance = add i64 %slack, $BUFFER_HEADER
  %past = getelementptr i8, ptr %memory, i64 %distance
  %mask = sub i64 0, %alignment
  %elements = call ptr @llvm.ptrmask.p0.i64(ptr %past, i64 %mask)
  ret ptr %elements
}

define internal i64 @toyrt.padded(i64 %size, i64 %alignment) {
  %with_header = add i64 %size, $BUFFER_HEADER
  %padded = add i64 %with_header, %alignment
  ret i64 %padded
}

; The elements of a buffer that is in no ring yet, or null.
define internal ptr @toyrt.new_buffer(i64 %size, i64 %alignment) {
  %padded = call i64 @toyrt.padded(i64 %size, i64 %alignment)
  %memory = call ptr @toyrt.obtain(i64 %padded)
  %refused = icmp eq ptr %memory, null
  br i1 %refused, label %refuse, label %granted
granted:
  %elements = call ptr @toyrt.after_header(ptr %memory, i64 %alignment)
  %origin = getelementptr %Link, ptr %elements, i64 -1, i32 2
  store ptr %memory, ptr %origin
  ret ptr %elements
refuse:
  ret ptr null
}

define internal ptr @toyrt.block_of(ptr %elements) {
  %origin = getelementptr %Link, ptr %elements, i64 -1, i32 2
  %memory = load ptr, ptr %origin
  ret ptr %memory
}

define ptr @toyrt.allocate(ptr %context, double %bytes, ptr %message) noinline {
  %elements = call ptr @toyrt.allocate_aligned(
    ptr %context, double %bytes, ptr %message, i64 $BUFFER_ALIGNMENT)
  ret ptr %elements
}

define ptr @toyrt.allocate_aligned(ptr %context, double %bytes, ptr %message, i64 %alignment) {
  %size = call i64 @toyrt.whole_size(double %bytes)
  %elements = call ptr @toyrt.new_buffer(i64 %size, i64 %alignment)
  %refused = icmp eq ptr %elements, null
  br i1 %refused, label %refuse, label %granted
granted:
  %link = getelementptr %Link, ptr %elements, i64 -1
  %ring = getelementptr %Context, ptr %context, i64 0, i32 2
  %first = call ptr @toyrt.next(ptr %ring)
  call void @toyrt.join(ptr %ring, ptr %link)
  call void @toyrt.join(ptr %link, ptr %first)
  ret ptr %elements
refuse:
  call void @toyrt.fail(ptr %context, ptr %message)
  ret ptr null
}

; What a function reserves is a linked list: each block starts with the address of the one before.
define ptr @toyrt.reserve(ptr %chain, double %bytes, i64 %alignment) noinline {
  %size = call i64 @toyrt.whole_size(double %bytes)
  %padded = call i64 @toyrt.padded(i64 %size, i64 %alignment)
  %memory = call ptr @malloc(i64 %padded)
  %refused = icmp eq ptr %memory, null
  br i1 %refused, label %refuse, label %granted
granted:
  %previous = load ptr, ptr %chain
  store ptr %previous, ptr %memory
  store ptr %memory, ptr %chain
  %elements = call ptr @toyrt.after_header(ptr %memory, i64 %alignment)
  ret ptr %elements
refuse:
  ret ptr null
}

define void @toyrt.unreserve(ptr %chain) noinline {
start:
  %latest = load ptr, ptr %chain
  br label %test
test:
  %memory = phi ptr [%latest, %start], [%previous, %release]
  %is_end = icmp eq ptr %memory, null
  br i1 %is_end, label %done, label %release
release:
  %previous = load ptr, ptr %memory
  call void @free(ptr %memory)
  br label %test
done:
  ret void
}

; Take a buffer out of the ring, and give the pointer that frees it.
define internal ptr @toyrt.unlink(ptr %elements) {
  %link = getelementptr %Link, ptr %elements, i64 -1
  %previous = load ptr, ptr %link
  %next = call ptr @toyrt.next(ptr %link)
  call void @toyrt.join(ptr %previous, ptr %next)
  %memory = call ptr @toyrt.block_of(ptr %elements)
  ret ptr %memory
}

define void @toyrt.free(ptr %elements) noinline {
  ; The poison of quarantine.ll must not reach the next owner. Padding gives every buffer this word.
  store volatile i64 0, ptr %elements
  %memory = call ptr @toyrt.unlink(ptr %elements)
  call void @toyrt.release(ptr %memory)
  ret void
}

define internal i1 @toyrt.is_in_ring(ptr %context, ptr %elements) {
start:
  %ring = getelementptr %Context, ptr %context, i64 0, i32 2
  %wanted = getelementptr %Link, ptr %elements, i64 -1
  br label %step
step:
  %previous = phi ptr [%ring, %start], [%link, %step]
  %link = call ptr @toyrt.next(ptr %previous)
  %around = icmp eq ptr %link, %ring
  %found = icmp eq ptr %link, %wanted
  %is_over = or i1 %around, %found
  br i1 %is_over, label %done, label %step
done:
  %is_in_ring = xor i1 %around, true
  ret i1 %is_in_ring
}

; Unlink a result if it is in the ring. One that is not is borrowed, and gives null.
define internal ptr @toyrt.claim(ptr %context, ptr %elements) {
  %is_owned = call i1 @toyrt.is_in_ring(ptr %context, ptr %elements)
  br i1 %is_owned, label %owned, label %borrowed
owned:
  %memory = call ptr @toyrt.unlink(ptr %elements)
  ret ptr %memory
borrowed:
  ret ptr null
}

; Run the program. After a failure, free whatever it had allocated.
define internal i32 @toyrt.run(ptr %entry, ptr %context, ptr %arguments) {
  call void @toyrt.open(ptr %context)
  %status = call i32 %entry(ptr %context, ptr %arguments)
  %failed = icmp ne i32 %status, 0
  br i1 %failed, label %release, label %done
release:
  call void @toyrt.free_rest(ptr %context)
  br label %done
done:
  call void @toyrt.trim()
  ret i32 %status
}

define void @toyrt.free_rest(ptr %context) {
  %ring = getelementptr %Context, ptr %context, i64 0, i32 2
  br label %look
look:
  %link = call ptr @toyrt.next(ptr %ring)
  %empty = icmp eq ptr %link, %ring
  br i1 %empty, label %done, label %release
release:
  %elements = getelementptr %Link, ptr %link, i64 1
  call void @toyrt.free(ptr %elements)
  br label %look
done:
  ret void
}

; What `main` returns is printed, in whichever way this runtime prints.
define i32 @toyrt.result(ptr %context, ptr %elements, i64 %rank) {
  %status = call i32 @toyrt.print(ptr %context, ptr %elements, i64 %rank)
  %memory = call ptr @toyrt.claim(ptr %context, ptr %elements)
  call void @toyrt.release(ptr %memory)
  ret i32 %status
}
