; Turns what an exported function returns into NumPy arrays.
;
; A small result is copied. A large one keeps its buffer, and the array owns that as any array owns
; its data: NumPy lets each array name the allocator that will resize and free it (NEP 49).

@PyArray_Type = external global i8
declare ptr @PyArray_New(ptr, i32, ptr, i32, ptr, ptr, i32, i32, ptr)
declare i64 @PyArray_MultiplyList(ptr, i32)
declare i32 @PyList_Append(ptr, ptr)
declare ptr @PyCapsule_New(ptr, ptr, ptr)
declare ptr @memcpy(ptr, ptr, i64)
declare ptr @memset(ptr, i32, i64)
declare i64 @llvm.umin.i64(i64, i64)

; Results come last, so it keeps the GIL once it has it.
define i32 @toyrt.give(ptr %call, ptr %elements, i64 %rank, i32 %type, i64 %bytes_each) {
  call void @toyrt.hold_gil(ptr %call)
  %memory = call ptr @toyrt.claim(ptr %call, ptr %elements)
  %array = call ptr @toyrt.array(
    ptr %elements, i64 %rank, ptr %call, ptr %memory, i32 %type, i64 %bytes_each)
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

; `memory` is the block that holds the elements, or null if they are borrowed.
define internal ptr @toyrt.array(
    ptr %elements, i64 %rank, ptr %sizes, ptr %memory, i32 %type, i64 %bytes_each) {
start:
  %short_rank = trunc i64 %rank to i32
  %size = call i64 @toyrt.size_of(ptr %memory)
  %take_over = icmp ugt i64 %size, 32768
  ; Without elements NumPy allocates.
  %given = select i1 %take_over, ptr %elements, ptr null
  %flags = select i1 %take_over, i32 $NPY_ARRAY_CARRAY, i32 0
  %array = call ptr @PyArray_New(ptr @PyArray_Type, i32 %short_rank, ptr %sizes, i32 %type,
                                 ptr null, ptr %given, i32 0, i32 %flags, ptr null)
  %no_array = icmp eq ptr %array, null
  br i1 %no_array, label %done, label %decide
decide:
  br i1 %take_over, label %wrap, label %copy
wrap:
  %handler = call ptr @PyCapsule_New(ptr @toyrt.handler, ptr @toyrt.handler_kind, ptr null)
  %no_handler = icmp eq ptr %handler, null
  br i1 %no_handler, label %give_up, label %own
own:
  %handler_field = getelementptr i8, ptr %array, i64 $ARRAY.mem_handler
  store ptr %handler, ptr %handler_field
  %flags_field = getelementptr i8, ptr %array, i64 $ARRAY.flags
  %borrowing = load i32, ptr %flags_field
  %owning = or i32 %borrowing, $NPY_ARRAY_OWNDATA
  store i32 %owning, ptr %flags_field
  ret ptr %array
give_up:
  call void @Py_DecRef(ptr %array)
  br label %done
copy:
  %count = call i64 @PyArray_MultiplyList(ptr %sizes, i32 %short_rank)
  %bytes = mul i64 %count, %bytes_each
  %data_field = getelementptr i8, ptr %array, i64 $ARRAY.data
  %data = load ptr, ptr %data_field
  call ptr @memcpy(ptr %data, ptr %elements, i64 %bytes)
  br label %done
done:
  %result = phi ptr [null, %start], [null, %give_up], [%array, %copy]
  call void @toyrt.release(ptr %memory)
  ret ptr %result
}

; A PyDataMem_Handler: a name in 127 bytes, its version, and an allocator with no state of its own.
@toyrt.handler = internal constant { [4 x i8], [123 x i8], i8, [5 x ptr] } {
  [4 x i8] c"toyc", [123 x i8] zeroinitializer, i8 1,
  [5 x ptr] [ptr null, ptr @toyrt.malloc, ptr @toyrt.calloc, ptr @toyrt.realloc, ptr @toyrt.drop] }
@toyrt.handler_kind = private constant [12 x i8] c"mem_handler\00"

define internal ptr @toyrt.malloc(ptr %state, i64 %size) {
  %elements = call ptr @toyrt.new_buffer(i64 %size, i64 $BUFFER_ALIGNMENT)
  ret ptr %elements
}

define internal ptr @toyrt.calloc(ptr %state, i64 %count, i64 %size_of_each) {
  %size = mul i64 %count, %size_of_each
  %elements = call ptr @toyrt.malloc(ptr %state, i64 %size)
  %refused = icmp eq ptr %elements, null
  br i1 %refused, label %done, label %clear
clear:
  call ptr @memset(ptr %elements, i32 0, i64 %size)
  br label %done
done:
  ret ptr %elements
}

define internal ptr @toyrt.realloc(ptr %state, ptr %old, i64 %size) {
  %new = call ptr @toyrt.malloc(ptr %state, i64 %size)
  %refused = icmp eq ptr %new, null
  br i1 %refused, label %done, label %move
move:
  %block = call ptr @toyrt.block_of(ptr %old)
  %block_size = call i64 @toyrt.size_of(ptr %block)
  %block_start = ptrtoint ptr %block to i64
  %block_end = add i64 %block_start, %block_size
  %old_start = ptrtoint ptr %old to i64
  %old_size = sub i64 %block_end, %old_start
  %kept = call i64 @llvm.umin.i64(i64 %old_size, i64 %size)
  call ptr @memcpy(ptr %new, ptr %old, i64 %kept)
  call void @toyrt.drop(ptr %state, ptr %old, i64 %old_size)
  br label %done
done:
  ret ptr %new
}

define internal void @toyrt.drop(ptr %state, ptr %elements, i64 %size) {
  %memory = call ptr @toyrt.block_of(ptr %elements)
  call void @toyrt.release(ptr %memory)
  call void @toyrt.trim()
  ret void
}
