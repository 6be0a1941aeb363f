; The pool of threads behind @toyrt.parallel. It runs one job at a time, and the caller works too.
;
; A job is a task and some chunks, each a bit in `pending`. Whoever clears a bit runs that chunk.
; The job cannot end before the chunk does, so a thread that holds a bit may safely read the job.
;
; Each thread has an *alarm*, on which it sleeps until another wakes it. Alarms and threads come from
; python_threads.ll, or in a library for C from posix_threads.ll.
;
; Waking a thread costs more than a small job takes, so one with nothing to do spins for a while
; before it sleeps. But if there are more threads than cores, spinning would keep a thread with work
; off its core. Then each yields its core at once, and only a long job wakes them all.
;
; The same goes if another program keeps a core busy. A worker may then lose its core in the middle
; of a chunk, and the caller waits far longer than the whole job would have taken it. After two such
; stalls the pool is *wary* for a while: no worker spins, and only a long job wakes any.
;
; A library such as PyTorch has a *team* of OpenMP threads, which spin for milliseconds after each
; of its operations. Our workers would fight them for the cores, so that team can take their place.

; These two are set before the first job. A child process has no workers, so it clears the state.
@toyrt.threads = global i64 1
@toyrt.cores = global i64 1
; Bit 0: a caller has the pool. Bit 1: the workers have been started.
@toyrt.state = global i64 0
; OpenMP's GOMP_parallel and omp_get_thread_num, if its team is to do the work.
@toyrt.start_team = global ptr null
@toyrt.number_in_team = global ptr null

@toyrt.task = internal global ptr null
@toyrt.arguments = internal global ptr null
@toyrt.chunks = internal global i64 0
@toyrt.pending = internal global i64 0, align 64
; Twice the number of chunks that have not ended, plus 1 while the caller sleeps.
@toyrt.unfinished = internal global i64 0, align 64
; A bit for each worker that has asked to be woken. The caller is thread 0.
@toyrt.sleepers = internal global i64 0, align 64
@toyrt.wary_until = internal global i64 0, align 64

declare i64 @llvm.cttz.i64(i64, i1)
declare i64 @llvm.fshr.i64(i64, i64, i64)
declare i64 @llvm.umin.i64(i64, i64)

define void @toyrt.parallel(ptr %task, ptr %arguments, i64 %chunks) {
start:
  call void @toyrt.count_threads()
  %threads = load i64, ptr @toyrt.threads
  %has_help = icmp ugt i64 %threads, 1
  %has_several = icmp sgt i64 %chunks, 1
  %has_enough_bits = icmp sle i64 %chunks, $MAX_CHUNKS
  %can_be_shared = and i1 %has_several, %has_enough_bits
  %wants_pool = and i1 %has_help, %can_be_shared
  br i1 %wants_pool, label %ask, label %alone
ask:
  %state = atomicrmw or ptr @toyrt.state, i64 1 acquire
  switch i64 %state, label %alone [i64 0, label %hire  i64 2, label %share]
hire:
  call void @toyrt.start_workers(i64 %threads)
  br label %share
share:
  call void @toyrt.share(ptr %task, ptr %arguments, i64 %chunks)
  store atomic i64 2, ptr @toyrt.state release, align 8
  ret void
alone:
  %chunk = phi i64 [0, %start], [0, %ask], [%next, %run]
  %more = icmp slt i64 %chunk, %chunks
  br i1 %more, label %run, label %done
run:
  call i32 %task(ptr %arguments, i64 %chunk, i64 0)
  %next = add i64 %chunk, 1
  br label %alone
done:
  ret void
}

; Workers start asleep. If the system refuses an alarm or a thread, those so far do all the work.
define internal void @toyrt.start_workers(i64 %threads) {
start:
  store i64 0, ptr @toyrt.pending
  store i64 0, ptr @toyrt.sleepers
  br label %make_alarm
make_alarm:
  %number = phi i64 [0, %start], [%next, %step]
  %has_alarm = call i1 @toyrt.make_alarm(i64 %number)
  br i1 %has_alarm, label %consider, label %done
consider:
  %is_caller = icmp eq i64 %number, 0
  br i1 %is_caller, label %step, label %create
create:
  %has_started = call i1 @toyrt.start_worker(i64 %number)
  br i1 %has_started, label %enlist, label %done
enlist:
  call void @toyrt.ask_to_be_woken(i64 %number)
  br label %step
step:
  %next = add i64 %number, 1
  %more = icmp ult i64 %next, %threads
  br i1 %more, label %make_alarm, label %done
done:
  ret void
}

; The caller's part. It wakes a worker for each other core, and one more whenever the job has
; lasted long enough to repay that.
define internal void @toyrt.share(ptr %task, ptr %arguments, i64 %chunks) {
start:
  store ptr %task, ptr @toyrt.task
  store ptr %arguments, ptr @toyrt.arguments
  store atomic i64 %chunks, ptr @toyrt.chunks monotonic, align 8
  %doubled = shl i64 %chunks, 1
  store atomic i64 %doubled, ptr @toyrt.unfinished monotonic, align 8
  %unused = sub i64 64, %chunks
  %bits = lshr i64 -1, %unused
  store atomic i64 %bits, ptr @toyrt.pending seq_cst, align 8
  %start_team = load atomic ptr, ptr @toyrt.start_team acquire, align 8
  %has_team = icmp ne ptr %start_team, null
  br i1 %has_team, label %borrow, label %own
borrow:
  call void %start_team(ptr @toyrt.join_in, ptr null, i32 0, i32 0)
  ret void
own:
  %cores = load i64, ptr @toyrt.cores
  %useful = call i64 @llvm.umin.i64(i64 %cores, i64 %chunks)
  %others = sub i64 %useful, 1
  %began = call i64 @toyrt.nanoseconds()
  %is_wary = call i1 @toyrt.is_wary(i64 %began)
  %helpers = select i1 %is_wary, i64 0, i64 %others
  br label %rouse
rouse:
  %count = phi i64 [%helpers, %own], [1, %check_time]
  call void @toyrt.wake_workers(i64 %count)
  %roused_at = call i64 @toyrt.nanoseconds()
  br label %work
work:
  %has_worked = call i1 @toyrt.run_a_chunk(i64 0)
  br i1 %has_worked, label %look_for_help, label %wait
look_for_help:
  %sleepers = load atomic i64, ptr @toyrt.sleepers monotonic, align 8
  %all_awake = icmp eq i64 %sleepers, 0
  br i1 %all_awake, label %work, label %check_time
check_time:
  %is_long = call i1 @toyrt.has_passed(i64 1000000, i64 %roused_at)
  br i1 %is_long, label %rouse, label %work
wait:
  %finished = call i64 @toyrt.nanoseconds()
  call void @toyrt.wait_for_the_others(i64 %began, i64 %finished)
  ret void
}

; What each thread of an OpenMP team does. The caller is its thread 0, too.
define internal void @toyrt.join_in(ptr %unused) {
start:
  %number_in_team = load ptr, ptr @toyrt.number_in_team
  %narrow = call i32 %number_in_team()
  %number = zext i32 %narrow to i64
  %threads = load i64, ptr @toyrt.threads
  %is_wanted = icmp ult i64 %number, %threads
  %began = call i64 @toyrt.nanoseconds()
  br i1 %is_wanted, label %work, label %done
work:
  %has_worked = call i1 @toyrt.run_a_chunk(i64 %number)
  br i1 %has_worked, label %work, label %rest
rest:
  %is_caller = icmp eq i64 %number, 0
  br i1 %is_caller, label %wait, label %done
wait:
  %finished = call i64 @toyrt.nanoseconds()
  call void @toyrt.wait_for_the_others(i64 %began, i64 %finished)
  br label %done
done:
  ret void
}

define internal i1 @toyrt.is_wary(i64 %now) {
  %until = load atomic i64, ptr @toyrt.wary_until monotonic, align 8
  %is_wary = icmp ult i64 %now, %until
  ret i1 %is_wary
}

; A wait is a stall if it is over half a millisecond longer than four times the caller's own work.
; One within 30 ms of the last, or of the end of a wary spell, makes the pool wary for 100 ms.
define internal void @toyrt.look_for_a_stall(i64 %began, i64 %finished) {
start:
  %now = call i64 @toyrt.nanoseconds()
  %worked = sub i64 %finished, %began
  %waited = sub i64 %now, %finished
  %fourfold = shl i64 %worked, 2
  %fair = add i64 %fourfold, 500000
  %has_stalled = icmp ugt i64 %waited, %fair
  br i1 %has_stalled, label %note, label %done
note:
  %lately = sub i64 %finished, 30000000
  %is_again = call i1 @toyrt.is_wary(i64 %lately)
  %spell = select i1 %is_again, i64 100000000, i64 0
  %until = add i64 %now, %spell
  store atomic i64 %until, ptr @toyrt.wary_until monotonic, align 8
  br label %done
done:
  ret void
}

define internal void @toyrt.wait_for_the_others(i64 %began, i64 %since) {
start:
  br label %spin
spin:
  %unfinished = load atomic i64, ptr @toyrt.unfinished acquire, align 8
  %is_over = icmp eq i64 %unfinished, 0
  br i1 %is_over, label %done, label %check_time
check_time:
  %should_sleep = call i1 @toyrt.has_spun_enough(i64 %since)
  br i1 %should_sleep, label %sign_up, label %spin
sign_up:
  %still_unfinished = atomicrmw or ptr @toyrt.unfinished, i64 1 acq_rel
  %has_just_ended = icmp eq i64 %still_unfinished, 0
  br i1 %has_just_ended, label %done, label %sleep
sleep:
  %is_woken = call i1 @toyrt.doze()
  br i1 %is_woken, label %woken, label %consider
woken:
  call void @toyrt.look_for_a_stall(i64 %began, i64 %since)
  br label %done
consider:
  %task = load ptr, ptr @toyrt.task
  %can_be_stopped = icmp eq ptr %task, @toyrt.run_task
  br i1 %can_be_stopped, label %poll, label %sleep
poll:
  %job = load ptr, ptr @toyrt.arguments
  call void @toyrt.poll_for_job(ptr %job)
  br label %sleep
done:
  ret void
}

; Gives false if no chunk is left. Each thread starts at its own part of the chunks, so that its
; cache sees the same data each time.
define internal i1 @toyrt.run_a_chunk(i64 %number) {
start:
  br label %look
look:
  %pending = load atomic i64, ptr @toyrt.pending seq_cst, align 8
  %none_left = icmp eq i64 %pending, 0
  br i1 %none_left, label %idle, label %claim
claim:
  %threads = load i64, ptr @toyrt.threads
  %chunks = load atomic i64, ptr @toyrt.chunks monotonic, align 8
  %scaled = mul i64 %number, %chunks
  %home = udiv i64 %scaled, %threads
  %rotated = call i64 @llvm.fshr.i64(i64 %pending, i64 %pending, i64 %home)
  %distance = call i64 @llvm.cttz.i64(i64 %rotated, i1 true)
  %unwrapped = add i64 %home, %distance
  %chunk = and i64 %unwrapped, 63
  %bit = shl i64 1, %chunk
  %others = xor i64 %bit, -1
  %before = atomicrmw and ptr @toyrt.pending, i64 %others acquire
  %won = and i64 %before, %bit
  %has_lost = icmp eq i64 %won, 0
  br i1 %has_lost, label %look, label %run
run:
  %task = load ptr, ptr @toyrt.task
  %arguments = load ptr, ptr @toyrt.arguments
  call i32 %task(ptr %arguments, i64 %chunk, i64 %number)
  %unfinished = atomicrmw sub ptr @toyrt.unfinished, i64 2 acq_rel
  ; 3 means that this was the last chunk, and that the caller sleeps.
  %must_wake = icmp eq i64 %unfinished, 3
  br i1 %must_wake, label %wake_caller, label %done
wake_caller:
  call void @toyrt.wake(i64 0)
  br label %done
done:
  ret i1 true
idle:
  ret i1 false
}

; A job that begins just as a worker goes to sleep may not know to wake it. So the worker looks for
; chunks once more after it has asked to be woken.
define internal ptr @toyrt.worker(ptr %passed) {
start:
  %number = ptrtoint ptr %passed to i64
  br label %sleep
sleep:
  %goes_on = call i1 @toyrt.sleep(i64 %number)
  br i1 %goes_on, label %work, label %leave
leave:
  ret ptr null
work:
  %has_worked = call i1 @toyrt.run_a_chunk(i64 %number)
  br i1 %has_worked, label %work, label %rest
rest:
  %idle_since = call i64 @toyrt.nanoseconds()
  br label %spin
spin:
  %pending = load atomic i64, ptr @toyrt.pending monotonic, align 8
  %is_idle = icmp eq i64 %pending, 0
  br i1 %is_idle, label %check_time, label %work
check_time:
  %should_sleep = call i1 @toyrt.has_spun_enough(i64 %idle_since)
  br i1 %should_sleep, label %sign_up, label %spin
sign_up:
  call void @toyrt.ask_to_be_woken(i64 %number)
  br label %last_look
last_look:
  %found_more = call i1 @toyrt.run_a_chunk(i64 %number)
  br i1 %found_more, label %last_look, label %sleep
}

; A thread spins for 100 microseconds, unless there are too few cores to go round.
define internal i1 @toyrt.has_spun_enough(i64 %since) {
  %threads = load i64, ptr @toyrt.threads
  %cores = load i64, ptr @toyrt.cores
  %are_too_many = icmp ugt i64 %threads, %cores
  %is_wary = call i1 @toyrt.is_wary(i64 %since)
  %is_crowded = or i1 %are_too_many, %is_wary
  %patience = select i1 %is_crowded, i64 0, i64 100000
  %has_passed = call i1 @toyrt.has_passed(i64 %patience, i64 %since)
  ret i1 %has_passed
}

define internal i1 @toyrt.has_passed(i64 %nanoseconds, i64 %since) {
  %now = call i64 @toyrt.nanoseconds()
  %elapsed = sub i64 %now, %since
  %has_passed = icmp uge i64 %elapsed, %nanoseconds
  ret i1 %has_passed
}

define internal void @toyrt.ask_to_be_woken(i64 %number) {
  %bit = shl i64 1, %number
  atomicrmw or ptr @toyrt.sleepers, i64 %bit seq_cst
  ret void
}

; Only the caller clears bits of `sleepers`, so each request is answered exactly once.
define internal void @toyrt.wake_workers(i64 %most) {
start:
  br label %look
look:
  %woken = phi i64 [0, %start], [%one_more, %wake]
  %sleepers = load atomic i64, ptr @toyrt.sleepers seq_cst, align 8
  %has_sleepers = icmp ne i64 %sleepers, 0
  %wants_more = icmp ult i64 %woken, %most
  %goes_on = and i1 %has_sleepers, %wants_more
  br i1 %goes_on, label %wake, label %done
wake:
  %number = call i64 @llvm.cttz.i64(i64 %sleepers, i1 true)
  %bit = shl i64 1, %number
  atomicrmw xor ptr @toyrt.sleepers, i64 %bit seq_cst
  call void @toyrt.wake(i64 %number)
  %one_more = add i64 %woken, 1
  br label %look
done:
  ret void
}
