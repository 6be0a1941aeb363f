; Tells a recursion how much of its thread's stack it may use. The context lies on that stack.
;
; Reporting the error takes stack too, so half of what is left, and at most 256 KiB, is kept back.
; A stack without a limit counts as 1 GiB, and one that the system does not describe as 256 KiB.
define void @toyrt.measure_stack(ptr %context) {
  %here = ptrtoint ptr %context to i64
  %assumed = sub i64 %here, 262144
  %end = call i64 @toyrt.end_of_stack(i64 %assumed)
  %left = sub i64 %here, %end
  %is_huge = icmp ugt i64 %left, 1073741824
  %room = select i1 %is_huge, i64 1073741824, i64 %left
  %half = lshr i64 %room, 1
  %is_ample = icmp ugt i64 %half, 262144
  %kept = select i1 %is_ample, i64 262144, i64 %half
  %allowed = sub i64 %room, %kept
  %field = getelementptr i64, ptr %context, i64 $STACK_WORD
  store i64 %allowed, ptr %field
  ret void
}
