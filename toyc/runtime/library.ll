; How C calls a library's functions, is given their results, and hears that one has failed.

; 64 MiB, and a page for the header.
@toyrt.most_kept = private constant i64 u0x4001000

; These two are weak, so that all the libraries in one program share them.
@toyc_last_error_text = weak thread_local global [1024 x i8] zeroinitializer

define weak ptr @toyc_last_error() {
  %text = call ptr @llvm.threadlocal.address.p0(ptr @toyc_last_error_text)
  %first = load i8, ptr %text
  %is_empty = icmp eq i8 %first, 0
  %answer = select i1 %is_empty, ptr null, ptr %text
  ret ptr %answer
}

declare ptr @llvm.threadlocal.address.p0(ptr)
declare i32 @snprintf(ptr, i64, ptr, ...)
declare i64 @strlen(ptr)
declare ptr @memcpy(ptr, ptr, i64)
declare ptr @memset(ptr, i32, i64)

; The text is also cleared after a success, since the function may have called C, and C another.
define internal void @toyrt.run_for_c(ptr %entry, ptr %words) {
  %context = alloca %Context
  %status = call i32 @toyrt.run(ptr %entry, ptr %context, ptr %words)
  %has_failed = icmp ne i32 %status, 0
  br i1 %has_failed, label %done, label %clear
clear:
  %text = call ptr @llvm.threadlocal.address.p0(ptr @toyc_last_error_text)
  store i8 0, ptr %text
  br label %done
done:
  ret void
}

; Where the text ends, and how much room is left there.
define internal { ptr, i64 } @toyrt.end_of_text(ptr %text) {
  %length = call i64 @strlen(ptr %text)
  %end = getelementptr i8, ptr %text, i64 %length
  %room = sub i64 1024, %length
  %half = insertvalue { ptr, i64 } poison, ptr %end, 0
  %both = insertvalue { ptr, i64 } %half, i64 %room, 1
  ret { ptr, i64 } %both
}

; The message is never used as a format, because it holds the name of the user's file.
define internal void @toyrt.report(ptr %context, ptr %message) {
start:
  %text = call ptr @llvm.threadlocal.address.p0(ptr @toyc_last_error_text)
  store i8 0, ptr %text
  br label %piece
piece:
  %words = phi ptr [%message, %start], [%rest, %number]
  %numbers = phi ptr [%context, %start], [%other_numbers, %number]
  %length = call i64 @strcspn(ptr %words, ptr @toyrt.mark)
  %short_length = trunc i64 %length to i32
  %free = call { ptr, i64 } @toyrt.end_of_text(ptr %text)
  %at = extractvalue { ptr, i64 } %free, 0
  %room = extractvalue { ptr, i64 } %free, 1
  call i32 (ptr, i64, ptr, ...) @snprintf(
    ptr %at, i64 %room, ptr @toyrt.text, i32 %short_length, ptr %words)
  %end = getelementptr i8, ptr %words, i64 %length
  %stop = load i8, ptr %end
  %is_over = icmp eq i8 %stop, 0
  br i1 %is_over, label %done, label %number
number:
  %value = load double, ptr %numbers
  %still_free = call { ptr, i64 } @toyrt.end_of_text(ptr %text)
  %next_at = extractvalue { ptr, i64 } %still_free, 0
  %next_room = extractvalue { ptr, i64 } %still_free, 1
  call i32 (ptr, i64, ptr, ...) @snprintf(
    ptr %next_at, i64 %next_room, ptr @toyrt.number, double %value)
  %rest = getelementptr i8, ptr %end, i64 1
  %other_numbers = getelementptr double, ptr %numbers, i64 1
  br label %piece
done:
  ret void
}

define void @toyrt.clear(ptr %results, i64 %size) {
  call ptr @memset(ptr %results, i32 0, i64 %size)
  ret void
}

; Elements that are in the ring: these, or a copy if they are borrowed. Null is a failure.
define ptr @toyrt.own(ptr %context, ptr %elements, i64 %size, ptr %message) {
start:
  %is_owned = call i1 @toyrt.is_in_ring(ptr %context, ptr %elements)
  br i1 %is_owned, label %done, label %allocate
allocate:
  %bytes = uitofp i64 %size to double
  %new = call ptr @toyrt.allocate(ptr %context, double %bytes, ptr %message)
  %refused = icmp eq ptr %new, null
  br i1 %refused, label %done, label %copy
copy:
  call ptr @memcpy(ptr %new, ptr %elements, i64 %size)
  br label %done
done:
  %owned = phi ptr [%elements, %start], [null, %allocate], [%new, %copy]
  ret ptr %owned
}

; What C is to free.
define ptr @toyrt.disown(ptr %context, ptr %elements) {
  %memory = call ptr @toyrt.claim(ptr %context, ptr %elements)
  ret ptr %memory
}

; When the program ends or the library is unloaded, no worker may be left in its code.
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 65535, ptr @toyrt.close, ptr null }]

define internal void @toyrt.close() {
  call void @toyrt.dismiss_workers()
  %newer = call ptr @toyrt.exchange(i64 0, ptr null)
  %older = call ptr @toyrt.exchange(i64 1, ptr null)
  call void @free(ptr %newer)
  call void @free(ptr %older)
  ret void
}
