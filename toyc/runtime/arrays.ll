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

; The entry point, what to ask of each argument's buffer, and a guard: see `Linked.function`.
%Program = type { ptr, i64, %Guard }
; The number of arguments, or -1 if anything goes. How many pairs of them must lie apart. Whether a
; second pattern follows the first. Then come the pairs, and the patterns.
%Guard = type { i64, i64, i64, [0 x i64] }

; `self` is (a %Program in a bytes object, the Host). Gives the list of results, or False if the
; guard does not let the arguments in.
define internal ptr @toyrt.call(ptr %self, ptr %objects, i64 %count) {
start:
  %bytes = call ptr @PyTuple_GetItem(ptr %self, i64 0)
  %program = call ptr @PyBytes_AsString(ptr %bytes)
  %request_field = getelementptr %Program, ptr %program, i64 0, i32 1
  %request = load i32, ptr %request_field
  %guard = getelementptr %Program, ptr %program, i64 0, i32 2
  %wanted_count = load i64, ptr %guard
  %is_unguarded = icmp eq i64 %wanted_count, -1
  %counts_agree = icmp eq i64 %count, %wanted_count
  %may_fit = or i1 %is_unguarded, %counts_agree
  br i1 %may_fit, label %make_room, label %decline
make_room:
  %views = alloca %View, i64 %count, align 8
  br label %next_argument
next_argument:
  %taken = phi i64 [0, %make_room], [%one_more, %view_it]
  %has_all = icmp eq i64 %taken, %count
  br i1 %has_all, label %decide, label %take
take:
  %slot = getelementptr ptr, ptr %objects, i64 %taken
  %object = load ptr, ptr %slot
  %is_special = call i1 @toyrt.is_special_array(ptr %object)
  br i1 %is_special, label %misfit, label %view_it
view_it:
  %view = getelementptr %View, ptr %views, i64 %taken
  %refusal = call i32 @PyObject_GetBuffer(ptr %object, ptr %view, i32 %request)
  %one_more = add i64 %taken, 1
  %refused = icmp ne i32 %refusal, 0
  br i1 %refused, label %misfit, label %next_argument
decide:
  br i1 %is_unguarded, label %run, label %ask_the_guard
ask_the_guard:
  %is_let_in = call i1 @toyrt.lets_in(ptr %guard, ptr %views)
  br i1 %is_let_in, label %run, label %misfit
misfit:
  call void @PyErr_Clear()
  call void @toyrt.let_go(ptr %views, i64 %taken)
  br label %decline
decline:
  %false = call ptr @PyBool_FromLong(i$LONG_BITS 0)
  ret ptr %false
run:
  %host = call ptr @PyTuple_GetItem(ptr %self, i64 1)
  %results = call ptr @toyrt.results_of(ptr %program, ptr %host, ptr %views)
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

; No listed pair may overlap, the first pattern must match, and the second must not.
define internal i1 @toyrt.lets_in(ptr %guard, ptr %views) {
start:
  %header = load { i64, i64, i64 }, ptr %guard
  %count = extractvalue { i64, i64, i64 } %header, 0
  %pairs = extractvalue { i64, i64, i64 } %header, 1
  %patterns_after_first = extractvalue { i64, i64, i64 } %header, 2
  %words = getelementptr %Guard, ptr %guard, i64 0, i32 3
  br label %next_pair
next_pair:
  %compared = phi i64 [0, %start], [%one_more, %compare]
  %pair = getelementptr [2 x i64], ptr %words, i64 %compared
  %has_all = icmp eq i64 %compared, %pairs
  br i1 %has_all, label %first_pattern, label %compare
compare:
  %a = load i64, ptr %pair
  %b_field = getelementptr i64, ptr %pair, i64 1
  %b = load i64, ptr %b_field
  %a_is_first = call i1 @toyrt.ends_before(ptr %views, i64 %a, i64 %b)
  %b_is_first = call i1 @toyrt.ends_before(ptr %views, i64 %b, i64 %a)
  %are_apart = or i1 %a_is_first, %b_is_first
  %one_more = add i64 %compared, 1
  br i1 %are_apart, label %next_pair, label %no
first_pattern:
  %second = call ptr @toyrt.match(ptr %pair, ptr %views, i64 %count)
  %misfits = icmp eq ptr %second, null
  br i1 %misfits, label %no, label %fits
fits:
  %has_second = icmp ne i64 %patterns_after_first, 0
  br i1 %has_second, label %second_pattern, label %yes
second_pattern:
  %end = call ptr @toyrt.match(ptr %second, ptr %views, i64 %count)
  %differs = icmp eq ptr %end, null
  ret i1 %differs
yes:
  ret i1 true
no:
  ret i1 false
}

define internal i1 @toyrt.ends_before(ptr %views, i64 %first, i64 %second) {
  %first_view = getelementptr %View, ptr %views, i64 %first
  %start = load ptr, ptr %first_view
  %length_field = getelementptr i8, ptr %first_view, i64 $VIEW.len
  %length = load i64, ptr %length_field
  %end = getelementptr i8, ptr %start, i64 %length
  %second_view = getelementptr %View, ptr %views, i64 %second
  %other_start = load ptr, ptr %second_view
  %answer = icmp ule ptr %end, %other_start
  ret i1 %answer
}

; For each view, a pattern has the letter of its format, whether it must be writable, its rank, and
; a word for each size. Gives the end of the pattern, or null if the views do not match it.
define internal ptr @toyrt.match(ptr %pattern, ptr %views, i64 %count) {
start:
  br label %next_view
next_view:
  %matched = phi i64 [0, %start], [%one_more, %next_axis]
  %part = phi ptr [%pattern, %start], [%wanted_field, %next_axis]
  %has_all = icmp eq i64 %matched, %count
  br i1 %has_all, label %yes, label %look
look:
  %view = getelementptr %View, ptr %views, i64 %matched
  %one_more = add i64 %matched, 1
  %wanted = load { i16, i64, i32 }, ptr %part
  %letter = extractvalue { i16, i64, i32 } %wanted, 0
  %is_written = extractvalue { i16, i64, i32 } %wanted, 1
  %wanted_rank = extractvalue { i16, i64, i32 } %wanted, 2
  %format_field = getelementptr i8, ptr %view, i64 $VIEW.format
  %format = load ptr, ptr %format_field
  %letter_and_end = load i16, ptr %format, align 1
  %has_format = icmp eq i16 %letter_and_end, %letter
  %rank_field = getelementptr i8, ptr %view, i64 $VIEW.ndim
  %rank = load i32, ptr %rank_field
  %has_rank = icmp eq i32 %rank, %wanted_rank
  %read_only_field = getelementptr i8, ptr %view, i64 $VIEW.readonly
  %read_only_word = load i32, ptr %read_only_field
  %read_only = zext i32 %read_only_word to i64
  %would_be_spoilt = and i64 %read_only, %is_written
  %address = load i64, ptr %view
  %size_field = getelementptr i8, ptr %view, i64 $VIEW.itemsize
  %bytes_each = load i64, ptr %size_field
  %low_bits = sub i64 %bytes_each, 1
  %misalignment = and i64 %address, %low_bits
  %faults = or i64 %would_be_spoilt, %misalignment
  %is_usable = icmp eq i64 %faults, 0
  %has_type = and i1 %has_format, %has_rank
  %may_fit = and i1 %has_type, %is_usable
  %shape_field = getelementptr i8, ptr %view, i64 $VIEW.shape
  %shape = load ptr, ptr %shape_field
  %wanted_sizes = getelementptr i64, ptr %part, i64 3
  br i1 %may_fit, label %next_axis, label %no
next_axis:
  %axis = phi i32 [0, %look], [%following, %measure]
  %wanted_field = getelementptr i64, ptr %wanted_sizes, i32 %axis
  %is_past_the_last = icmp eq i32 %axis, %rank
  br i1 %is_past_the_last, label %next_view, label %measure
measure:
  %slot = getelementptr i64, ptr %shape, i32 %axis
  %size = load i64, ptr %slot
  %wanted_size = load i64, ptr %wanted_field
  %is_that = icmp eq i64 %wanted_size, %size
  %takes_any = icmp eq i64 %wanted_size, $ANY_SIZE
  %takes_most = icmp eq i64 %wanted_size, $ANY_SIZE_BUT_ONE
  %is_not_one = icmp ne i64 %size, 1
  %is_among_most = and i1 %takes_most, %is_not_one
  %is_free = or i1 %takes_any, %is_among_most
  %fits = or i1 %is_that, %is_free
  %following = add i32 %axis, 1
  br i1 %fits, label %next_axis, label %no
yes:
  ret ptr %part
no:
  ret ptr null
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
