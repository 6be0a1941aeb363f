; A program as a CPython function that takes arrays and returns NumPy arrays. It builds on hosted.ll.

; Python's Py_buffer. Only `buf` (0), `ndim` (5), `format` (6) and `shape` (7) are read.
%View = type { ptr, ptr, i64, i64, i32, i32, ptr, ptr, ptr, ptr, ptr }

@toyrt.name = private constant [4 x i8] c"toy\00"
@toyrt.double = private constant [2 x i8] c"d\00"
; A PyMethodDef. 128 is METH_FASTCALL.
@toyrt.method = global { ptr, ptr, i32, ptr } { ptr @toyrt.name, ptr @toyrt.call, i32 128, ptr null }

declare i32 @strcmp(ptr, ptr)
declare ptr @memcpy(ptr, ptr, i64)
declare i32 @PyObject_GetBuffer(ptr, ptr, i32)
declare void @PyBuffer_Release(ptr)
declare void @PyErr_Clear()
declare ptr @PyBool_FromLong(i64)
declare ptr @PyTuple_GetItem(ptr, i64)
declare ptr @PyBytes_AsString(ptr)
declare ptr @PyList_New(i64)
declare i32 @PyList_Append(ptr, ptr)
declare ptr @PyCapsule_New(ptr, ptr, ptr)
declare ptr @PyCapsule_GetPointer(ptr, ptr)

; The entry point, NumPy's table, the number of arguments, and @toyrt.signature of each.
%Program = type { ptr, ptr, i64, [0 x i64] }

; `self` is (a %Program in a bytes object, the Host). Gives the list of results, or False if the
; arguments are not what the code was compiled for.
define internal ptr @toyrt.call(ptr %self, ptr %objects, i64 %count) {
start:
  %bytes = call ptr @PyTuple_GetItem(ptr %self, i64 0)
  %program = call ptr @PyBytes_AsString(ptr %bytes)
  %count_field = getelementptr %Program, ptr %program, i64 0, i32 2
  %wanted_count = load i64, ptr %count_field
  %counts_agree = icmp eq i64 %count, %wanted_count
  br i1 %counts_agree, label %make_room, label %decline
make_room:
  %views = alloca %View, i64 %count
  %arguments = alloca { ptr, ptr }, i64 %count
  br label %next_argument
next_argument:
  %taken = phi i64 [0, %make_room], [%one_more, %describe]
  %has_all = icmp eq i64 %taken, %count
  br i1 %has_all, label %run, label %take
take:
  %slot = getelementptr ptr, ptr %objects, i64 %taken
  %object = load ptr, ptr %slot
  %view = getelementptr %View, ptr %views, i64 %taken
  ; 12 is PyBUF_ND | PyBUF_FORMAT: row-major with no gaps, and say what the elements are.
  %refusal = call i32 @PyObject_GetBuffer(ptr %object, ptr %view, i32 12)
  %refused = icmp ne i32 %refusal, 0
  br i1 %refused, label %misfit, label %describe
describe:
  %elements = load ptr, ptr %view
  %shape_field = getelementptr %View, ptr %view, i64 0, i32 7
  %shape = load ptr, ptr %shape_field
  %pair = getelementptr { ptr, ptr }, ptr %arguments, i64 %taken
  %second = getelementptr ptr, ptr %pair, i64 1
  store ptr %elements, ptr %pair
  store ptr %shape, ptr %second
  %one_more = add i64 %taken, 1
  %wanted_field = getelementptr %Program, ptr %program, i64 0, i32 3, i64 %taken
  %wanted = load i64, ptr %wanted_field
  %signature = call i64 @toyrt.signature(ptr %view)
  %fits = icmp eq i64 %signature, %wanted
  br i1 %fits, label %next_argument, label %misfit
misfit:
  %held = phi i64 [%taken, %take], [%one_more, %describe]
  call void @PyErr_Clear()
  call void @toyrt.let_go(ptr %views, i64 %held)
  br label %decline
decline:
  %false = call ptr @PyBool_FromLong(i64 0)
  ret ptr %false
run:
  %host = call ptr @PyTuple_GetItem(ptr %self, i64 1)
  %results = call ptr @toyrt.results_of(ptr %program, ptr %host, ptr %arguments)
  call void @toyrt.let_go(ptr %views, i64 %count)
  ret ptr %results
}

; A 1, then a bit for each axis that says whether its size is 1. It is 0 for all but aligned f64.
define internal i64 @toyrt.signature(ptr %view) {
start:
  %elements = load ptr, ptr %view
  %address = ptrtoint ptr %elements to i32
  %misalignment = and i32 %address, 7
  %format_field = getelementptr %View, ptr %view, i64 0, i32 6
  %format = load ptr, ptr %format_field
  %difference = call i32 @strcmp(ptr %format, ptr @toyrt.double)
  %fault = or i32 %misalignment, %difference
  %rank_field = getelementptr %View, ptr %view, i64 0, i32 5
  %rank = load i32, ptr %rank_field
  %shape_field = getelementptr %View, ptr %view, i64 0, i32 7
  %shape = load ptr, ptr %shape_field
  %is_f64 = icmp eq i32 %fault, 0
  %is_in_limit = icmp ule i32 %rank, 32
  %is_usable = and i1 %is_f64, %is_in_limit
  br i1 %is_usable, label %next_axis, label %done
next_axis:
  %axis = phi i32 [0, %start], [%following, %measure]
  %bits = phi i64 [1, %start], [%more_bits, %measure]
  %has_all = icmp eq i32 %axis, %rank
  br i1 %has_all, label %done, label %measure
measure:
  %slot = getelementptr i64, ptr %shape, i32 %axis
  %size = load i64, ptr %slot
  %is_one = icmp eq i64 %size, 1
  %bit = zext i1 %is_one to i64
  %shifted = shl i64 %bits, 1
  %more_bits = or i64 %shifted, %bit
  %following = add i32 %axis, 1
  br label %next_axis
done:
  %signature = phi i64 [0, %start], [%bits, %next_axis]
  ret i64 %signature
}

define internal void @toyrt.let_go(ptr %views, i64 %count) {
start:
  br label %test
test:
  %held = phi i64 [%count, %start], [%last, %release]
  %holds_none = icmp eq i64 %held, 0
  br i1 %holds_none, label %done, label %release
release:
  %last = sub i64 %held, 1
  %view = getelementptr %View, ptr %views, i64 %last
  call void @PyBuffer_Release(ptr %view)
  br label %test
done:
  ret void
}

define internal ptr @toyrt.results_of(ptr %program, ptr %host, ptr %arguments) {
  %results = call ptr @PyList_New(i64 0)
  %no_list = icmp eq ptr %results, null
  br i1 %no_list, label %raise, label %run
run:
  %entry = load ptr, ptr %program
  %numpy_field = getelementptr %Program, ptr %program, i64 0, i32 1
  %numpy = load ptr, ptr %numpy_field
  %status = call i32 @toyrt.launch(ptr %entry, ptr %host, ptr %arguments, ptr %results, ptr %numpy)
  %failed = icmp ne i32 %status, 0
  br i1 %failed, label %raise, label %give
give:
  ret ptr %results
raise:
  call void @Py_DecRef(ptr %results)
  ret ptr null
}

; Takes the place of @toyrt.result. Results come last, so it keeps the GIL once it has it.
define i32 @toyrt.keep_result(ptr %call, ptr %elements, i64 %rank) {
  call void @toyrt.hold_gil(ptr %call)
  %memory = call ptr @toyrt.claim(ptr %call, ptr %elements)
  %numpy_field = getelementptr %Call, ptr %call, i64 0, i32 4
  %numpy = load ptr, ptr %numpy_field
  %array = call ptr @toyrt.array(ptr %numpy, ptr %elements, i64 %rank, ptr %call, ptr %memory)
  %raised = icmp eq ptr %array, null
  br i1 %raised, label %failed, label %append
append:
  %results_field = getelementptr %Call, ptr %call, i64 0, i32 3
  %results = load ptr, ptr %results_field
  %status = call i32 @PyList_Append(ptr %results, ptr %array)
  call void @Py_DecRef(ptr %array)
  ret i32 %status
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
  %PyArray_New = call ptr @toyrt.numpy_entry(ptr %numpy, i64 93)
  %short_rank = trunc i64 %rank to i32
  %size = call i64 @toyrt.size_of(ptr %memory)
  %take_over = icmp ugt i64 %size, 32768
  ; Without elements NumPy allocates. 12 is NPY_DOUBLE, and 1281 is NPY_ARRAY_CARRAY.
  %given = select i1 %take_over, ptr %elements, ptr null
  %flags = select i1 %take_over, i32 1281, i32 0
  %array = call ptr %PyArray_New(ptr %PyArray_Type, i32 %short_rank, ptr %sizes, i32 12, ptr null,
                                 ptr %given, i32 0, i32 %flags, ptr null)
  %no_array = icmp eq ptr %array, null
  br i1 %no_array, label %done, label %decide
decide:
  br i1 %take_over, label %wrap, label %copy
wrap:
  %owner = call ptr @PyCapsule_New(ptr %memory, ptr null, ptr @toyrt.drop)
  %no_owner = icmp eq ptr %owner, null
  br i1 %no_owner, label %give_up, label %attach
attach:
  %PyArray_SetBaseObject = call ptr @toyrt.numpy_entry(ptr %numpy, i64 282)
  call i32 %PyArray_SetBaseObject(ptr %array, ptr %owner)
  ret ptr %array
give_up:
  call void @Py_DecRef(ptr %array)
  br label %done
copy:
  %PyArray_MultiplyList = call ptr @toyrt.numpy_entry(ptr %numpy, i64 158)
  %count = call i64 %PyArray_MultiplyList(ptr %sizes, i32 %short_rank)
  %bytes = mul i64 %count, 8
  ; An array's `data` follows the two words that every object starts with.
  %data_field = getelementptr ptr, ptr %array, i64 2
  %data = load ptr, ptr %data_field
  call ptr @memcpy(ptr %data, ptr %elements, i64 %bytes)
  br label %done
done:
  %result = phi ptr [null, %start], [null, %give_up], [%array, %copy]
  call void @toyrt.release(ptr %memory)
  ret ptr %result
}

define internal void @toyrt.drop(ptr %owner) {
  %memory = call ptr @PyCapsule_GetPointer(ptr %owner, ptr null)
  call void @toyrt.release(ptr %memory)
  call void @toyrt.trim()
  ret void
}
