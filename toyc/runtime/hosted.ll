; The hooks of a program that runs inside Python.
;
; The GIL is released while compiled code runs, and taken again by a hook that needs Python. If
; Python raises, the hook returns 1, the program unwinds, and its caller raises that exception.

; The context, the Host object, the saved thread (null while the GIL is held), and the list that
; results.ll adds to.
%Call = type { %Context, ptr, ptr, ptr }

; 64 MiB, which is as much as the C library's own heap holds on to, and a page for the header.
@toyrt.most_kept = private constant i64 u0x4001000

@toyrt.three_sizes = private constant [4 x i8] c"nnn\00"
@toyrt.on_print = private constant [9 x i8] c"on_print\00"
@toyrt.on_print_open = private constant [14 x i8] c"on_print_open\00"
@toyrt.on_save = private constant [8 x i8] c"on_save\00"
@toyrt.on_integer = private constant [11 x i8] c"on_integer\00"
@toyrt.on_float = private constant [9 x i8] c"on_float\00"
@toyrt.on_write = private constant [9 x i8] c"on_write\00"
@toyrt.on_failure = private constant [11 x i8] c"on_failure\00"

declare ptr @PyEval_SaveThread()
declare void @PyEval_RestoreThread(ptr)
declare ptr @PyObject_CallMethod(ptr, ptr, ptr, ...)
declare void @Py_DecRef(ptr)
declare i32 @PyErr_CheckSignals()
declare i32 @fflush(ptr)

; Run a program. The GIL is held on the way in and on the way out.
define i32 @toyrt.launch(ptr %entry, ptr %host, ptr %arguments, ptr %results) {
  %call = alloca %Call
  %host_field = getelementptr %Call, ptr %call, i64 0, i32 1
  %results_field = getelementptr %Call, ptr %call, i64 0, i32 3
  store ptr %host, ptr %host_field
  store ptr %results, ptr %results_field
  call void @toyrt.release_gil(ptr %call)
  %status = call i32 @toyrt.run(ptr %entry, ptr %call, ptr %arguments)
  call void @toyrt.hold_gil(ptr %call)
  ret i32 %status
}

define internal void @toyrt.release_gil(ptr %call) {
  %thread = call ptr @PyEval_SaveThread()
  %saved = getelementptr %Call, ptr %call, i64 0, i32 2
  store ptr %thread, ptr %saved
  ret void
}

define internal void @toyrt.hold_gil(ptr %call) {
  %saved = getelementptr %Call, ptr %call, i64 0, i32 2
  %thread = load ptr, ptr %saved
  %held = icmp eq ptr %thread, null
  br i1 %held, label %done, label %take
take:
  call void @PyEval_RestoreThread(ptr %thread)
  store ptr null, ptr %saved
  br label %done
done:
  ret void
}

; Call `host.method(context, a, b)`.
define internal i32 @toyrt.ask_host(ptr %call, ptr %method, i64 %a, i64 %b) {
  call i32 @fflush(ptr null)  ; What a library of C has printed comes first.
  call void @toyrt.hold_gil(ptr %call)
  %field = getelementptr %Call, ptr %call, i64 0, i32 1
  %host = load ptr, ptr %field
  %answer = call ptr (ptr, ptr, ptr, ...) @PyObject_CallMethod(
    ptr %host, ptr %method, ptr @toyrt.three_sizes, ptr %call, i64 %a, i64 %b)
  call void @Py_DecRef(ptr %answer)
  call void @toyrt.release_gil(ptr %call)
  %raised = icmp eq ptr %answer, null
  %status = zext i1 %raised to i32
  ret i32 %status
}

define i32 @toyrt.print(ptr %call, ptr %elements, i64 %rank) {
  %address = ptrtoint ptr %elements to i64
  %status = call i32 @toyrt.ask_host(ptr %call, ptr @toyrt.on_print, i64 %address, i64 %rank)
  ret i32 %status
}

define i32 @toyrt.print_open(ptr %call, ptr %elements, i64 %rank) {
  %address = ptrtoint ptr %elements to i64
  %status = call i32 @toyrt.ask_host(ptr %call, ptr @toyrt.on_print_open, i64 %address, i64 %rank)
  ret i32 %status
}

define i32 @toyrt.print_integer(ptr %call, i64 %value, i64 %signed) {
  %status = call i32 @toyrt.ask_host(ptr %call, ptr @toyrt.on_integer, i64 %value, i64 %signed)
  ret i32 %status
}

define i32 @toyrt.print_float(ptr %call, double %value) {
  store double %value, ptr %call
  %status = call i32 @toyrt.ask_host(ptr %call, ptr @toyrt.on_float, i64 0, i64 0)
  ret i32 %status
}

define i32 @toyrt.write(ptr %call, i64 %style, i64 %word) {
  %status = call i32 @toyrt.ask_host(ptr %call, ptr @toyrt.on_write, i64 %style, i64 %word)
  ret i32 %status
}

define double @toyrt.clock() {
  %now = call i64 @toyrt.nanoseconds()
  %nanoseconds = sitofp i64 %now to double
  %seconds = fmul double %nanoseconds, 1.0e-9
  ret double %seconds
}

define internal void @toyrt.report(ptr %call, ptr %message) {
  %address = ptrtoint ptr %message to i64
  call i32 @toyrt.ask_host(ptr %call, ptr @toyrt.on_failure, i64 %address, i64 0)
  ret void
}

define i32 @toyrt.save(ptr %call, ptr %elements, i64 %rank) {
  %address = ptrtoint ptr %elements to i64
  %status = call i32 @toyrt.ask_host(ptr %call, ptr @toyrt.on_save, i64 %address, i64 %rank)
  ret i32 %status
}

; Run Python's signal handlers, but only once in 2^26 ns, because the GIL can be slow to come by.
; The first poll of a call only notes the time.
;
; A loop over tensors of unknown size has to assume that they are large, and so to poll in every
; iteration. While its polls turn out to come within a millisecond, it may skip up to 15 of them.
define internal i32 @toyrt.look_for_signals(ptr %call) {
  %now = call i64 @toyrt.nanoseconds()
  %last_field = getelementptr %Context, ptr %call, i64 0, i32 1
  %last = load i64, ptr %last_field
  store i64 %now, ptr %last_field
  %elapsed = sub i64 %now, %last
  %is_soon = icmp ult i64 %elapsed, 1000000
  %credit_field = getelementptr i64, ptr %call, i64 $CREDIT_WORD
  %credit = load i64, ptr %credit_field
  %most = mul i64 $POLL_BUDGET, 15
  %has_most = icmp eq i64 %credit, %most
  %raise = select i1 %has_most, i64 0, i64 $POLL_BUDGET
  %raised = add i64 %credit, %raise
  %new_credit = select i1 %is_soon, i64 %raised, i64 0
  store i64 %new_credit, ptr %credit_field
  %changed_bits = xor i64 %now, %last
  %is_recent = icmp ult i64 %changed_bits, u0x4000000
  %is_first = icmp eq i64 %last, 0
  %can_wait = or i1 %is_recent, %is_first
  br i1 %can_wait, label %done, label %look
look:
  call void @toyrt.hold_gil(ptr %call)
  %status = call i32 @PyErr_CheckSignals()
  call void @toyrt.release_gil(ptr %call)
  ret i32 %status
done:
  ret i32 0
}

@toyrt.crashed = private constant [97 x i8] c"toyc: error: the program crashed; run it with --checked, which may find the cause and its place\0A\00"

declare ptr @signal(i32, ptr)
declare i32 @fputs(ptr, ptr)
declare void @_Exit(i32)

define void @toyrt.report_crashes(i32 %signal) {
  call ptr @signal(i32 %signal, ptr @toyrt.on_crash)
  ret void
}

; After a crash any memory may be spoilt, so Python is not asked for anything.
define internal void @toyrt.on_crash(i32 %signal) {
  %stream = call ptr @toyrt.standard_error()
  call i32 @fputs(ptr @toyrt.crashed, ptr %stream)
  call void @_Exit(i32 1)
  unreachable
}
