; The hooks of a program that runs inside Python, and the CPython function that calls it.
;
; The GIL is released while compiled code runs, and taken again by a hook that needs Python. If
; Python raises, the hook returns 1, the program unwinds, and the call raises that exception.

; The context, then: the Host object, the saved thread (null while the GIL is held), the list of
; results, and NumPy's table of C functions (null if results are printed instead).
%Call = type { %Context, ptr, ptr, ptr, ptr }
; Python's Py_buffer, of which only `buf` (0) and `shape` (7) are read.
%View = type { ptr, ptr, i64, i64, i32, i32, ptr, ptr, ptr, ptr, ptr }

@toyrt.name = private constant [4 x i8] c"toy\00"
@toyrt.three_sizes = private constant [4 x i8] c"nnn\00"
@toyrt.on_print = private constant [9 x i8] c"on_print\00"
@toyrt.on_integer = private constant [11 x i8] c"on_integer\00"
@toyrt.on_float = private constant [9 x i8] c"on_float\00"
@toyrt.on_failure = private constant [11 x i8] c"on_failure\00"
; A PyMethodDef. 128 is METH_FASTCALL.
@toyrt.method = global { ptr, ptr, i32, ptr } { ptr @toyrt.name, ptr @toyrt.call, i32 128, ptr null }

declare ptr @PyEval_SaveThread()
declare void @PyEval_RestoreThread(ptr)
declare ptr @PyObject_CallMethod(ptr, ptr, ptr, ...)
declare i32 @PyObject_GetBuffer(ptr, ptr, i32)
declare void @PyBuffer_Release(ptr)
declare ptr @PyTuple_GetItem(ptr, i64)
declare ptr @PyLong_AsVoidPtr(ptr)
declare ptr @PyList_New(i64)
declare i32 @PyList_Append(ptr, ptr)
declare ptr @PyCapsule_New(ptr, ptr, ptr)
declare ptr @PyCapsule_GetPointer(ptr, ptr)
declare void @Py_DecRef(ptr)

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

define i32 @toyrt.print_integer(ptr %call, i64 %value) {
  %status = call i32 @toyrt.ask_host(ptr %call, ptr @toyrt.on_integer, i64 %value, i64 0)
  ret i32 %status
}

define i32 @toyrt.print_float(ptr %call, double %value) {
  store double %value, ptr %call
  %status = call i32 @toyrt.ask_host(ptr %call, ptr @toyrt.on_float, i64 0, i64 0)
  ret i32 %status
}

define void @toyrt.fail(ptr %call, ptr %message) {
  %address = ptrtoint ptr %message to i64
  call i32 @toyrt.ask_host(ptr %call, ptr @toyrt.on_failure, i64 %address, i64 0)
  ret void
}

define i32 @toyrt.result(ptr %call, ptr %elements, i64 %rank) {
  %memory = call ptr @toyrt.claim(ptr %call, ptr %elements)
  %numpy_field = getelementptr %Call, ptr %call, i64 0, i32 4
  %numpy = load ptr, ptr %numpy_field
  %is_printed = icmp eq ptr %numpy, null
  br i1 %is_printed, label %print, label %keep
print:
  %printed = call i32 @toyrt.print(ptr %call, ptr %elements, i64 %rank)
  call void @free(ptr %memory)
  ret i32 %printed
keep:
  call void @toyrt.hold_gil(ptr %call)
  %array = call ptr @toyrt.array(ptr %numpy, ptr %elements, i64 %rank, ptr %call, ptr %memory)
  %raised = icmp eq ptr %array, null
  br i1 %raised, label %failed, label %append
append:
  %results_field = getelementptr %Call, ptr %call, i64 0, i32 3
  %results = load ptr, ptr %results_field
  %appended = call i32 @PyList_Append(ptr %results, ptr %array)
  call void @Py_DecRef(ptr %array)
  ret i32 %appended
failed:
  ret i32 1
}

define internal ptr @toyrt.numpy_entry(ptr %numpy, i64 %index) {
  %slot = getelementptr ptr, ptr %numpy, i64 %index
  %entry = load ptr, ptr %slot
  ret ptr %entry
}

; A NumPy array of the elements. It takes over `memory` if that is large. If it is small, or null
; because the elements are borrowed, the array is a copy. The indices are fixed by NumPy's ABI.
define internal ptr @toyrt.array(ptr %numpy, ptr %elements, i64 %rank, ptr %sizes, ptr %memory) {
start:
  %PyArray_Type = call ptr @toyrt.numpy_entry(ptr %numpy, i64 2)
  %PyArray_Size = call ptr @toyrt.numpy_entry(ptr %numpy, i64 59)
  %PyArray_NewCopy = call ptr @toyrt.numpy_entry(ptr %numpy, i64 85)
  %PyArray_New = call ptr @toyrt.numpy_entry(ptr %numpy, i64 93)
  %PyArray_SetBaseObject = call ptr @toyrt.numpy_entry(ptr %numpy, i64 282)
  %short_rank = trunc i64 %rank to i32
  ; 12 is NPY_DOUBLE, and 1281 is NPY_ARRAY_CARRAY.
  %view = call ptr %PyArray_New(ptr %PyArray_Type, i32 %short_rank, ptr %sizes, i32 12, ptr null,
                                ptr %elements, i32 0, i32 1281, ptr null)
  %no_view = icmp eq ptr %view, null
  br i1 %no_view, label %done, label %decide
decide:
  %count = call i64 %PyArray_Size(ptr %view)
  %is_large = icmp sgt i64 %count, 4096
  %is_owned = icmp ne ptr %memory, null
  %take_over = and i1 %is_large, %is_owned
  br i1 %take_over, label %wrap, label %copy
wrap:
  %owner = call ptr @PyCapsule_New(ptr %memory, ptr null, ptr @toyrt.drop)
  %no_owner = icmp eq ptr %owner, null
  br i1 %no_owner, label %done, label %attach
attach:
  call i32 %PyArray_SetBaseObject(ptr %view, ptr %owner)
  ret ptr %view
copy:
  %duplicate = call ptr %PyArray_NewCopy(ptr %view, i32 0)
  br label %done
done:
  %array = phi ptr [null, %start], [null, %wrap], [%duplicate, %copy]
  call void @Py_DecRef(ptr %view)
  call void @free(ptr %memory)
  ret ptr %array
}

define internal void @toyrt.drop(ptr %owner) {
  %memory = call ptr @PyCapsule_GetPointer(ptr %owner, ptr null)
  call void @free(ptr %memory)
  ret void
}

define internal ptr @toyrt.address_in(ptr %tuple, i64 %index) {
  %number = call ptr @PyTuple_GetItem(ptr %tuple, i64 %index)
  %address = call ptr @PyLong_AsVoidPtr(ptr %number)
  ret ptr %address
}

; `self` is (entry point, NumPy's table, Host). The arguments are C-contiguous arrays of f64 with
; the ranks that the code was compiled for. Gives the list of results.
define internal ptr @toyrt.call(ptr %self, ptr %objects, i64 %count) {
start:
  %call = alloca %Call
  %views = alloca %View, i64 %count
  %arguments = alloca { ptr, ptr }, i64 %count
  %results = call ptr @PyList_New(i64 0)
  %no_list = icmp eq ptr %results, null
  br i1 %no_list, label %raise, label %next_argument
next_argument:
  %taken = phi i64 [0, %start], [%one_more, %describe]
  %has_all = icmp eq i64 %taken, %count
  br i1 %has_all, label %run, label %take
take:
  %slot = getelementptr ptr, ptr %objects, i64 %taken
  %object = load ptr, ptr %slot
  %view = getelementptr %View, ptr %views, i64 %taken
  ; 8 is PyBUF_ND: a shape, and no gaps.
  %refusal = call i32 @PyObject_GetBuffer(ptr %object, ptr %view, i32 8)
  %refused = icmp ne i32 %refusal, 0
  br i1 %refused, label %let_go, label %describe
describe:
  %elements = load ptr, ptr %view
  %shape_field = getelementptr %View, ptr %view, i64 0, i32 7
  %shape = load ptr, ptr %shape_field
  %pair = getelementptr { ptr, ptr }, ptr %arguments, i64 %taken
  %second = getelementptr ptr, ptr %pair, i64 1
  store ptr %elements, ptr %pair
  store ptr %shape, ptr %second
  %one_more = add i64 %taken, 1
  br label %next_argument
run:
  %entry = call ptr @toyrt.address_in(ptr %self, i64 0)
  %numpy = call ptr @toyrt.address_in(ptr %self, i64 1)
  %host = call ptr @PyTuple_GetItem(ptr %self, i64 2)
  %host_field = getelementptr %Call, ptr %call, i64 0, i32 1
  %results_field = getelementptr %Call, ptr %call, i64 0, i32 3
  %numpy_field = getelementptr %Call, ptr %call, i64 0, i32 4
  store ptr %host, ptr %host_field
  store ptr %results, ptr %results_field
  store ptr %numpy, ptr %numpy_field
  call void @toyrt.release_gil(ptr %call)
  %ran = call i32 @toyrt.run(ptr %entry, ptr %call, ptr %arguments)
  call void @toyrt.hold_gil(ptr %call)
  br label %let_go
let_go:
  %held = phi i64 [%taken, %take], [%taken, %run], [%last, %release]
  %status = phi i32 [1, %take], [%ran, %run], [%status, %release]
  %holds_none = icmp eq i64 %held, 0
  br i1 %holds_none, label %finish, label %release
release:
  %last = sub i64 %held, 1
  %last_view = getelementptr %View, ptr %views, i64 %last
  call void @PyBuffer_Release(ptr %last_view)
  br label %let_go
finish:
  %failed = icmp ne i32 %status, 0
  br i1 %failed, label %raise, label %give
give:
  ret ptr %results
raise:
  call void @Py_DecRef(ptr %results)
  ret ptr null
}
