; What an exported program and a library share. @toyrt.element, the format of one element, is added.

@toyrt.signed = private constant [6 x i8] c"%lld\0A\00"
@toyrt.unsigned = private constant [6 x i8] c"%llu\0A\00"
@toyrt.float = private constant [4 x i8] c"%g\0A\00"
@toyrt.text = private constant [5 x i8] c"%.*s\00"
@toyrt.number = private constant [6 x i8] c"%.17g\00"
@toyrt.newline = private constant [2 x i8] c"\0A\00"
@toyrt.mark = private constant [2 x i8] c"\01\00"

; A format for each of abi.STYLES.
@toyrt.styles = private constant [7 x [12 x i8]] [
  [12 x i8] c"%s\00         ", [12 x i8] c"%lld\00       ", [12 x i8] c"%llu\00       ",
  [12 x i8] c"0x%llx\00     ", [12 x i8] c"%c\00         ", [12 x i8] c"%g\00         ",
  [12 x i8] c"%f GFLOPS\0A\00 "]

declare i32 @printf(ptr, ...)
declare i32 @fprintf(ptr, ptr, ...)
declare i32 @putchar(i32)
declare i32 @fflush(ptr)
declare i64 @strcspn(ptr, ptr)

; printf would show the sign of a NaN.
define internal void @toyrt.show(ptr %format, double %value) {
  %is_nan = fcmp uno double %value, %value
  %shown = select i1 %is_nan, double 0x7FF8000000000000, double %value
  call i32 (ptr, ...) @printf(ptr %format, double %shown)
  ret void
}

; Print the elements under `rank` axes, and give the address after them.
define internal ptr @toyrt.print_axes(ptr %elements, ptr %sizes, i64 %rank) {
start:
  %is_element = icmp eq i64 %rank, 0
  br i1 %is_element, label %element, label %axis
element:
  %value = load double, ptr %elements
  call void @toyrt.show(ptr @toyrt.element, double %value)
  %following = getelementptr double, ptr %elements, i64 1
  ret ptr %following
axis:
  %size = load i64, ptr %sizes
  %inner_sizes = getelementptr i64, ptr %sizes, i64 1
  %inner_rank = sub i64 %rank, 1
  %is_last = icmp eq i64 %rank, 1
  br label %test
test:
  %i = phi i64 [0, %axis], [%next, %step], [%next, %end_line]
  %here = phi ptr [%elements, %axis], [%after, %step], [%after, %end_line]
  %more = icmp slt i64 %i, %size
  br i1 %more, label %step, label %done
step:
  %after = call ptr @toyrt.print_axes(ptr %here, ptr %inner_sizes, i64 %inner_rank)
  %next = add i64 %i, 1
  br i1 %is_last, label %test, label %end_line
end_line:
  call i32 @putchar(i32 10)
  br label %test
done:
  ret ptr %here
}

define i32 @toyrt.print(ptr %context, ptr %elements, i64 %rank) noinline {
  call ptr @toyrt.print_axes(ptr %elements, ptr %context, i64 %rank)
  %is_open = icmp ult i64 %rank, 2
  br i1 %is_open, label %end_line, label %done
end_line:
  call i32 @putchar(i32 10)
  br label %done
done:
  ret i32 0
}

define i32 @toyrt.print_open(ptr %context, ptr %elements, i64 %rank) noinline {
  call ptr @toyrt.print_axes(ptr %elements, ptr %context, i64 %rank)
  ret i32 0
}

define i32 @toyrt.print_integer(ptr %context, i64 %value, i64 %signed) {
  %is_signed = icmp ne i64 %signed, 0
  %format = select i1 %is_signed, ptr @toyrt.signed, ptr @toyrt.unsigned
  call i32 (ptr, ...) @printf(ptr %format, i64 %value)
  ret i32 0
}

define i32 @toyrt.print_float(ptr %context, double %value) {
  call void @toyrt.show(ptr @toyrt.float, double %value)
  ret i32 0
}

define i32 @toyrt.write(ptr %context, i64 %style, i64 %word) {
  %format = getelementptr [12 x i8], ptr @toyrt.styles, i64 %style
  %number = bitcast i64 %word to double
  switch i64 %style, label %other [i64 5, label %float  i64 6, label %flops]
other:
  call i32 (ptr, ...) @printf(ptr %format, i64 %word)
  ret i32 0
float:
  call void @toyrt.show(ptr %format, double %number)
  ret i32 0
flops:
  %stream = call ptr @toyrt.standard_error()
  %billions = fdiv double %number, 1.0e9
  call i32 (ptr, ptr, ...) @fprintf(ptr %stream, ptr %format, double %billions)
  ret i32 0
}

; Ctrl-C ends a process by itself.
define internal i32 @toyrt.look_for_signals(ptr %context) {
  ret i32 0
}
