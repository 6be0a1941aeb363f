; The start of an exported program, and how it fails.

@toyrt.most_kept = private constant i64 0

define i32 @main() {
  %context = alloca %Context
  %status = call i32 @toyrt.run(ptr @toyrt.entry, ptr %context, ptr null)
  ret i32 %status
}

; The message is never used as a format, because it holds the name of the user's file.
define internal void @toyrt.report(ptr %context, ptr %message) {
start:
  call i32 @fflush(ptr null)
  %stream = call ptr @toyrt.standard_error()
  br label %piece
piece:
  %text = phi ptr [%message, %start], [%rest, %number]
  %numbers = phi ptr [%context, %start], [%other_numbers, %number]
  %length = call i64 @strcspn(ptr %text, ptr @toyrt.mark)
  %short_length = trunc i64 %length to i32
  call i32 (ptr, ptr, ...) @fprintf(ptr %stream, ptr @toyrt.text, i32 %short_length, ptr %text)
  %end = getelementptr i8, ptr %text, i64 %length
  %stop = load i8, ptr %end
  %is_over = icmp eq i8 %stop, 0
  br i1 %is_over, label %done, label %number
number:
  %value = load double, ptr %numbers
  call i32 (ptr, ptr, ...) @fprintf(ptr %stream, ptr @toyrt.number, double %value)
  %rest = getelementptr i8, ptr %end, i64 1
  %other_numbers = getelementptr double, ptr %numbers, i64 1
  br label %piece
done:
  call i32 (ptr, ptr, ...) @fprintf(ptr %stream, ptr @toyrt.newline)
  ret void
}

; An exported program has one thread.
define void @toyrt.parallel(ptr %task, ptr %arguments, i64 %chunks) {
start:
  br label %test
test:
  %chunk = phi i64 [0, %start], [%next, %run]
  %more = icmp slt i64 %chunk, %chunks
  br i1 %more, label %run, label %done
run:
  call i32 %task(ptr %arguments, i64 %chunk, i64 0)
  %next = add i64 %chunk, 1
  br label %test
done:
  ret void
}
