; The pool's threads and alarms inside Python. They are CPython's, which exist on every system.
;
; An alarm is a lock that starts out held. A thread sleeps by acquiring it, and is woken by its release.

@toyrt.alarms = internal global [$MAX_CHUNKS x ptr] zeroinitializer

declare ptr @PyThread_allocate_lock()
declare i32 @PyThread_acquire_lock(ptr, i32)
declare i32 @PyThread_acquire_lock_timed(ptr, i64, i32)
declare void @PyThread_release_lock(ptr)
declare i$LONG_BITS @PyThread_start_new_thread(ptr, ptr)
declare i32 @PyGILState_Ensure()
declare void @PyGILState_Release(i32)

; threads.py has done that.
define internal void @toyrt.count_threads() {
  ret void
}

define internal i1 @toyrt.make_alarm(i64 %number) {
  %alarm = call ptr @PyThread_allocate_lock()
  %is_made = icmp ne ptr %alarm, null
  br i1 %is_made, label %set, label %done
set:
  %slot = getelementptr ptr, ptr @toyrt.alarms, i64 %number
  store ptr %alarm, ptr %slot
  call i32 @PyThread_acquire_lock(ptr %alarm, i32 1)
  br label %done
done:
  ret i1 %is_made
}

; The GIL is held because CPython looks up the size of the new stack in the current interpreter.
define internal i1 @toyrt.start_worker(i64 %number) {
  %gil = call i32 @PyGILState_Ensure()
  %passed = inttoptr i64 %number to ptr
  %identity = call i$LONG_BITS @PyThread_start_new_thread(ptr @toyrt.worker, ptr %passed)
  call void @PyGILState_Release(i32 %gil)
  %has_started = icmp ne i$LONG_BITS %identity, -1
  ret i1 %has_started
}

; Gives whether the worker is to go on, which here it always is.
define internal i1 @toyrt.sleep(i64 %number) {
  %slot = getelementptr ptr, ptr @toyrt.alarms, i64 %number
  %alarm = load ptr, ptr %slot
  call i32 @PyThread_acquire_lock(ptr %alarm, i32 1)
  ret i1 true
}

; The caller sleeps for at most 50 ms, or Ctrl-C would have to wait for the last chunk.
define internal i1 @toyrt.doze() {
  %alarm = load ptr, ptr @toyrt.alarms
  %outcome = call i32 @PyThread_acquire_lock_timed(ptr %alarm, i64 50000, i32 0)
  %is_woken = icmp eq i32 %outcome, 1
  ret i1 %is_woken
}

define internal void @toyrt.wake(i64 %number) {
  %slot = getelementptr ptr, ptr @toyrt.alarms, i64 %number
  %alarm = load ptr, ptr %slot
  call void @PyThread_release_lock(ptr %alarm)
  ret void
}
