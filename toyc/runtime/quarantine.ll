; What `--checked` does instead of freeing a buffer.
;
; The buffer stays in the ring, so that nothing else gets its address, and its first word is
; *poisoned*: set to a number that no program would put there. Only once $QUARANTINE_BYTES bytes
; wait like that are they really freed.

define internal i64 @toyrt.poison_for(ptr %elements) {
  %address = ptrtoint ptr %elements to i64
  %poison = xor i64 %address, u0x7FF4F7EEDB0FFE75
  ret i64 %poison
}

; It may be asked about any memory. An aligned word never reaches into another page.
define i32 @toyrt.is_freed(ptr %elements) {
  %word = call ptr @llvm.ptrmask.p0.i64(ptr %elements, i64 -8)
  %first = load volatile i64, ptr %word
  %poison = call i64 @toyrt.poison_for(ptr %elements)
  %is_poisoned = icmp eq i64 %first, %poison
  %answer = zext i1 %is_poisoned to i32
  ret i32 %answer
}

; Gives 0 for memory that is not the allocator's.
define i32 @toyrt.quarantine(ptr %context, ptr %elements) {
start:
  %block = call ptr @toyrt.claim(ptr %context, ptr %elements)
  %is_borrowed = icmp eq ptr %block, null
  br i1 %is_borrowed, label %refuse, label %weigh
weigh:
  %total = getelementptr i64, ptr %context, i64 $QUARANTINE_WORD
  %waiting = load i64, ptr %total
  %is_full = icmp ugt i64 %waiting, $QUARANTINE_BYTES
  %ring = getelementptr %Context, ptr %context, i64 0, i32 2
  br i1 %is_full, label %look, label %keep
look:
  ; Those in quarantine are the last of the ring, where a search for a live one never gets to.
  %newest = load ptr, ptr %ring
  %is_empty = icmp eq ptr %newest, %ring
  br i1 %is_empty, label %keep, label %test
test:
  %old = getelementptr %Link, ptr %newest, i64 1
  %was_freed = call i32 @toyrt.is_freed(ptr %old)
  %is_live = icmp eq i32 %was_freed, 0
  br i1 %is_live, label %keep, label %release
release:
  call void @toyrt.free(ptr %old)
  br label %look
keep:
  %others = select i1 %is_full, i64 0, i64 %waiting
  %size = call i64 @toyrt.size_of(ptr %block)
  %all = add i64 %others, %size
  store i64 %all, ptr %total
  %link = getelementptr %Link, ptr %elements, i64 -1
  %last = load ptr, ptr %ring
  call void @toyrt.join(ptr %last, ptr %link)
  call void @toyrt.join(ptr %link, ptr %ring)
  %poison = call i64 @toyrt.poison_for(ptr %elements)
  store i64 %poison, ptr %elements
  ret i32 1
refuse:
  ret i32 0
}
