; A program as a CPython function that takes arrays. It builds on hosted.ll and results.ll.

; Room for Python's Py_buffer.
%View = type [$VIEW.size x i8]

@toyrt.name = private constant [4 x i8] c"toy\00"

; A PyMethodDef.
@toyrt.method = global { ptr, ptr, i32, ptr }
  { ptr @toyrt.name, ptr @toyrt.call, i32 $METH_FASTCALL, ptr null }


declare i32 @PyObject_GetBuffer(ptr, ptr, i32)
declare void @PyBuffer_Release(ptr)
declare void @PyErr_Clear()
declare ptr @PyBool_FromLong(i$LONG_BITS)
declare ptr @PyTuple_GetItem(ptr, i64)
declare ptr @PyBytes_AsString(ptr)
declare ptr @PyList_New(i64)
declare i32 @PyType_IsSubtype(ptr, ptr)
declare i32 @memcmp(ptr, ptr, i64)

; The entry point, the number of arguments, a flag, @toyrt.signature of each argument, and then a
; size for each of their axes. The flag says whether the arguments must have those sizes, or must not.
%Program = type { ptr, i64, i64, [0 x i64] }

; `self` is (a %Program in a bytes object, the Host). Gives the list of results, or False if the
; arguments are not what the code was compiled for.
define internal ptr @toyrt.call(ptr %self, ptr %objects, i64 %count) {
start:
  %bytes = call ptr @PyTuple_GetItem(ptr %self, i64 0)
  %program = call ptr @PyBytes_AsString(ptr %bytes)
  %count_field = getelementptr %Program, ptr %program, i64 0, i32 1
  %wanted_count = load i64, ptr %count_field
  %counts_agree = icmp eq i64 %count, %wanted_count
  br i1 %counts_agree, label %make_room, label %decline
make_room:
  %views = alloca %View, i64 %count, align 8
  %arguments = alloca { ptr, ptr }, i64 %count
  br label %next_argument
next_argument:
  %taken = phi i64 [0, %make_room], [%one_more, %describe]
  %has_all = icmp eq i64 %taken, %count
  br i1 %has_all, label %compare_sizes, label %take
take:
  %slot = getelementptr ptr, ptr %objects, i64 %taken
  %object = load ptr, ptr %slot
  %is_special = call i1 @toyrt.is_special_array(ptr %object)
  br i1 %is_special, label %misfit, label %view_it
view_it:
  %view = getelementptr %View, ptr %views, i64 %taken
  %refusal = call i32 @PyObject_GetBuffer(ptr %object, ptr %view, i32 $VIEW_REQUEST)
  %refused = icmp ne i32 %refusal, 0
  br i1 %refused, label %misfit, label %describe
describe:
  %elements = load ptr, ptr %view
  %shape_field = getelementptr i8, ptr %view, i64 $VIEW.shape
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
compare_sizes:
  %flag_field = getelementptr %Program, ptr %program, i64 0, i32 2
  %flag = load i64, ptr %flag_field
  %sizes = getelementptr %Program, ptr %program, i64 0, i32 3, i64 %count
  %has_them = call i64 @toyrt.have_sizes(ptr %views, i64 %count, ptr %sizes)
  %is_as_wanted = icmp eq i64 %has_them, %flag
  br i1 %is_as_wanted, label %run, label %misfit
misfit:
  %held = phi i64 [%taken, %take], [%taken, %view_it], [%one_more, %describe], [%count, %compare_sizes]
  call void @PyErr_Clear()
  call void @toyrt.let_go(ptr %views, i64 %held)
  br label %decline
decline:
  %false = call ptr @PyBool_FromLong(i$LONG_BITS 0)
  ret ptr %false
run:
  %host = call ptr @PyTuple_GetItem(ptr %self, i64 1)
  %results = call ptr @toyrt.results_of(ptr %program, ptr %host, ptr %arguments)
  call void @toyrt.let_go(ptr %views, i64 %count)
  ret ptr %results
}

; A subclass of ndarray may mean more than its buffer shows, as a masked array does.
define internal i1 @toyrt.is_special_array(ptr %object) {
  %type_field = getelementptr i8, ptr %object, i64 $OBJECT.type
  %type = load ptr, ptr %type_field
  %is_plain = icmp eq ptr %type, @PyArray_Type
  br i1 %is_plain, label %plain, label %other
other:
  %answer = call i32 @PyType_IsSubtype(ptr %type, ptr @PyArray_Type)
  %is_subclass = icmp ne i32 %answer, 0
  ret i1 %is_subclass
plain:
  ret i1 false
}

; A 1, the letter of the elements' format, and a bit for each axis that says whether its size is 1.
; It is 0 unless the elements are aligned, and their format is one letter.
define internal i64 @toyrt.signature(ptr %view) {
start:
  %elements = load ptr, ptr %view
  %address = ptrtoint ptr %elements to i64
  %size_field = getelementptr i8, ptr %view, i64 $VIEW.itemsize
  %bytes_each = load i64, ptr %size_field
  %low_bits = sub i64 %bytes_each, 1
  %misalignment = and i64 %address, %low_bits
  %format_field = getelementptr i8, ptr %view, i64 $VIEW.format
  %format = load ptr, ptr %format_field
  %first_two = load i16, ptr %format, align 1
  %letters = zext i16 %first_two to i64
  %second_letter = lshr i64 %letters, 8
  %fault = or i64 %misalignment, %second_letter
  %first_bits = add i64 %letters, 256
  %rank_field = getelementptr i8, ptr %view, i64 $VIEW.ndim
  %rank = load i32, ptr %rank_field
  %shape_field = getelementptr i8, ptr %view, i64 $VIEW.shape
  %shape = load ptr, ptr %shape_field
  %is_plain = icmp eq i64 %fault, 0
  %is_in_limit = icmp ule i32 %rank, $MAX_RANK
  %is_usable = and i1 %is_plain, %is_in_limit
  br i1 %is_usable, label %next_axis, label %done
next_axis:
  %axis = phi i32 [0, %start], [%following, %measure]
  %bits = phi i64 [%first_bits, %start], [%more_bits, %measure]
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

; 1 if the shapes of the views, end to end, are the list of sizes. Otherwise 0.
define internal i64 @toyrt.have_sizes(ptr %views, i64 %count, ptr %sizes) {
start:
  br label %test
test:
  %compared = phi i64 [0, %start], [%one_more, %compare]
  %wanted = phi ptr [%sizes, %start], [%rest, %compare]
  %has_all = icmp eq i64 %compared, %count
  br i1 %has_all, label %same, label %compare
compare:
  %view = getelementptr %View, ptr %views, i64 %compared
  %rank_field = getelementptr i8, ptr %view, i64 $VIEW.ndim
  %short_rank = load i32, ptr %rank_field
  %rank = zext i32 %short_rank to i64
  %shape_field = getelementptr i8, ptr %view, i64 $VIEW.shape
  %shape = load ptr, ptr %shape_field
  %bytes = mul i64 %rank, 8
  %order = call i32 @memcmp(ptr %shape, ptr %wanted, i64 %bytes)
  %one_more = add i64 %compared, 1
  %rest = getelementptr i64, ptr %wanted, i64 %rank
  %is_equal = icmp eq i32 %order, 0
  br i1 %is_equal, label %test, label %different
same:
  ret i64 1
different:
  ret i64 0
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
  %status = call i32 @toyrt.launch(ptr %entry, ptr %host, ptr %arguments, ptr %results)
  %failed = icmp ne i32 %status, 0
  br i1 %failed, label %raise, label %give
give:
  ret ptr %results
raise:
  call void @Py_DecRef(ptr %results)
  ret ptr null
}
