; Runs the chunks of a parallel loop, so that one can fail and Ctrl-C can stop them all.
;
; Only the thread that started the program, the caller, may talk to Python. So each chunk gets a
; context of its own, in which @toyrt.fail only notes the error, and @toyrt.poll only asks whether
; the job has been stopped. The caller polls for them all, and reports once every chunk has ended.

; The task, its arguments, the caller's context, whether Ctrl-C has come, a lock for the last two
; fields, the first chunk that has failed, and its message.
%Job = type { ptr, ptr, ptr, i32, i32, i64, ptr }
; The words that dialects/abi.py describes, the job, the chunk, and the number of the thread.
%TaskContext = type { [$CONTEXT_WORDS x i64], ptr, i64, i64 }

define i32 @toyrt.run_tasks(ptr %context, ptr %task, ptr %arguments, i64 %chunks) {
start:
  %job = alloca %Job
  store %Job { ptr null, ptr null, ptr null, i32 0, i32 0, i64 -1, ptr null }, ptr %job
  store ptr %task, ptr %job
  %arguments_field = getelementptr %Job, ptr %job, i64 0, i32 1
  store ptr %arguments, ptr %arguments_field
  %context_field = getelementptr %Job, ptr %job, i64 0, i32 2
  store ptr %context, ptr %context_field
  call void @toyrt.parallel(ptr @toyrt.run_task, ptr %job, i64 %chunks)
  %stopped = call i32 @toyrt.is_stopped(ptr %job)
  %message_field = getelementptr %Job, ptr %job, i64 0, i32 6
  %message = load ptr, ptr %message_field
  %has_failed = icmp ne ptr %message, null
  %has_ended = icmp eq i32 %stopped, 0
  %must_report = and i1 %has_failed, %has_ended
  br i1 %must_report, label %report, label %done
report:
  %fail_field = getelementptr i64, ptr %context, i64 $FAIL_WORD
  %fail = load ptr, ptr %fail_field
  call void %fail(ptr %context, ptr %message)
  ret i32 1
done:
  ret i32 %stopped
}

; What the pool calls for each chunk. Thread 0 is the caller. A chunk after one that has failed is
; left out, and one before it is not: so the error is the same with any number of threads.
define internal i32 @toyrt.run_task(ptr %job, i64 %chunk, i64 %thread) {
start:
  %context = alloca %TaskContext
  %state = getelementptr i64, ptr %context, i64 $NUMBER_WORDS
  store [$STATE_WORDS x i64] zeroinitializer, ptr %state
  %poll = getelementptr i64, ptr %context, i64 $POLL_WORD
  store ptr @toyrt.poll_in_task, ptr %poll
  %fail = getelementptr i64, ptr %context, i64 $FAIL_WORD
  store ptr @toyrt.fail_in_task, ptr %fail
  %job_field = getelementptr %TaskContext, ptr %context, i64 0, i32 1
  store ptr %job, ptr %job_field
  %chunk_field = getelementptr %TaskContext, ptr %context, i64 0, i32 2
  store i64 %chunk, ptr %chunk_field
  %thread_field = getelementptr %TaskContext, ptr %context, i64 0, i32 3
  store i64 %thread, ptr %thread_field
  %is_first = icmp eq i64 %chunk, 0
  br i1 %is_first, label %run, label %look
look:
  %status = call i32 @toyrt.poll_in_task(ptr %context)
  %goes_on = icmp eq i32 %status, 0
  br i1 %goes_on, label %run, label %done
run:
  %task = load ptr, ptr %job
  %arguments_field = getelementptr %Job, ptr %job, i64 0, i32 1
  %arguments = load ptr, ptr %arguments_field
  call i32 %task(ptr %arguments, i64 %chunk, ptr %context)
  br label %done
done:
  ret i32 0
}

define internal i32 @toyrt.poll_in_task(ptr %context) {
start:
  %job_field = getelementptr %TaskContext, ptr %context, i64 0, i32 1
  %job = load ptr, ptr %job_field
  %thread_field = getelementptr %TaskContext, ptr %context, i64 0, i32 3
  %thread = load i64, ptr %thread_field
  %is_caller = icmp eq i64 %thread, 0
  br i1 %is_caller, label %ask_python, label %answer
ask_python:
  call void @toyrt.poll_for_job(ptr %job)
  br label %answer
answer:
  %chunk_field = getelementptr %TaskContext, ptr %context, i64 0, i32 2
  %chunk = load i64, ptr %chunk_field
  %failed_field = getelementptr %Job, ptr %job, i64 0, i32 5
  %failed = load atomic i64, ptr %failed_field monotonic, align 8
  %is_too_late = icmp ugt i64 %chunk, %failed
  %stopped = call i32 @toyrt.is_stopped(ptr %job)
  %status = select i1 %is_too_late, i32 1, i32 %stopped
  ret i32 %status
}

; Only the caller does this. Once Python has raised an exception, it is not asked again.
define internal void @toyrt.poll_for_job(ptr %job) {
start:
  %stopped = call i32 @toyrt.is_stopped(ptr %job)
  %goes_on = icmp eq i32 %stopped, 0
  br i1 %goes_on, label %ask, label %done
ask:
  %context_field = getelementptr %Job, ptr %job, i64 0, i32 2
  %context = load ptr, ptr %context_field
  %poll_field = getelementptr i64, ptr %context, i64 $POLL_WORD
  %poll = load ptr, ptr %poll_field
  %status = call i32 %poll(ptr %context)
  %must_stop = icmp ne i32 %status, 0
  br i1 %must_stop, label %stop, label %done
stop:
  %stopped_field = getelementptr %Job, ptr %job, i64 0, i32 3
  store atomic i32 1, ptr %stopped_field monotonic, align 4
  br label %done
done:
  ret void
}

define internal i32 @toyrt.is_stopped(ptr %job) {
  %field = getelementptr %Job, ptr %job, i64 0, i32 3
  %stopped = load atomic i32, ptr %field monotonic, align 4
  ret i32 %stopped
}

; Keep the message of the first chunk that fails, and move its numbers to the caller's context.
define internal void @toyrt.fail_in_task(ptr %context, ptr %message) {
start:
  %job_field = getelementptr %TaskContext, ptr %context, i64 0, i32 1
  %job = load ptr, ptr %job_field
  %chunk_field = getelementptr %TaskContext, ptr %context, i64 0, i32 2
  %chunk = load i64, ptr %chunk_field
  %lock = getelementptr %Job, ptr %job, i64 0, i32 4
  br label %acquire
acquire:
  %was_held = atomicrmw xchg ptr %lock, i32 1 acquire
  %is_ours = icmp eq i32 %was_held, 0
  br i1 %is_ours, label %compare, label %acquire
compare:
  %failed_field = getelementptr %Job, ptr %job, i64 0, i32 5
  %failed = load atomic i64, ptr %failed_field monotonic, align 8
  %is_earlier = icmp ult i64 %chunk, %failed
  br i1 %is_earlier, label %keep, label %release
keep:
  store atomic i64 %chunk, ptr %failed_field monotonic, align 8
  %message_field = getelementptr %Job, ptr %job, i64 0, i32 6
  store ptr %message, ptr %message_field
  %context_field = getelementptr %Job, ptr %job, i64 0, i32 2
  %callers = load ptr, ptr %context_field
  %bytes = mul i64 $NUMBER_WORDS, $WORD
  call void @llvm.memcpy.p0.p0.i64(ptr %callers, ptr %context, i64 %bytes, i1 false)
  br label %release
release:
  store atomic i32 0, ptr %lock release, align 4
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
