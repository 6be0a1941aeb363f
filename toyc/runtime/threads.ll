; The pool of threads behind @toyrt.parallel. It runs one job at a time, and the caller works too.
;
; A job is a task and up to 64 chunks, each a bit in `pending`. Whoever clears a bit runs that chunk.
; The job cannot end before the chunk does, so a thread that holds a bit may safely read the job.
; An idle worker spins for a while, because waking it would cost more than a small job takes.

; threads.py sets this, and clears @toyrt.state in a child process, which has no workers.
@toyrt.threads = global i64 1
; Bit 0: a caller has the pool. Bit 1: the workers have been started.
@toyrt.state = global i64 0

@toyrt.task = internal global ptr null
@toyrt.arguments = internal global ptr null
@toyrt.chunks = internal global i64 0
@toyrt.pending = internal global i64 0, align 64
@toyrt.unfinished = internal global i64 0, align 64
@toyrt.sleepers = internal global i64 0, align 64
; Room for a sem_t.
@toyrt.alarm = internal global [8 x i64] zeroinitializer

declare i32 @pthread_create(ptr, ptr, ptr, ptr)
declare i32 @sem_init(ptr, i32, i32)
declare i32 @sem_post(ptr)
declare i32 @sem_wait(ptr)
declare i32 @sched_yield()
declare i32 @clock_gettime(i32, ptr)
declare i64 @llvm.cttz.i64(i64, i1)
declare i64 @llvm.fshr.i64(i64, i64, i64)

define void @toyrt.parallel(ptr %task, ptr %arguments, i64 %chunks) {
start:
  %threads = load i64, ptr @toyrt.threads
  %has_help = icmp ugt i64 %threads, 1
  %beyond_two = sub i64 %chunks, 2
  %can_be_shared = icmp ule i64 %beyond_two, 62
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
  call i32 %task(ptr %arguments, i64 %chunk)
  %next = add i64 %chunk, 1
  br label %alone
done:
  ret void
}

; If the system refuses a thread, the others do its share.
define internal void @toyrt.start_workers(i64 %threads) {
start:
  %handle = alloca i64
  store i64 0, ptr @toyrt.pending
  store i64 0, ptr @toyrt.sleepers
  call i32 @sem_init(ptr @toyrt.alarm, i32 0, i32 0)
  br label %create
create:
  %number = phi i64 [1, %start], [%next, %create]
  %passed = inttoptr i64 %number to ptr
  call i32 @pthread_create(ptr %handle, ptr null, ptr @toyrt.worker, ptr %passed)
  %next = add i64 %number, 1
  %more = icmp ult i64 %next, %threads
  br i1 %more, label %create, label %done
done:
  ret void
}

define internal void @toyrt.share(ptr %task, ptr %arguments, i64 %chunks) {
start:
  store ptr %task, ptr @toyrt.task
  store ptr %arguments, ptr @toyrt.arguments
  store atomic i64 %chunks, ptr @toyrt.chunks monotonic, align 8
  store atomic i64 %chunks, ptr @toyrt.unfinished monotonic, align 8
  %unused = sub i64 64, %chunks
  %bits = lshr i64 -1, %unused
  store atomic i64 %bits, ptr @toyrt.pending seq_cst, align 8
  %sleepers = atomicrmw xchg ptr @toyrt.sleepers, i64 0 seq_cst
  br label %rouse
rouse:
  %asleep = phi i64 [%sleepers, %start], [%fewer, %wake]
  %all_awake = icmp eq i64 %asleep, 0
  br i1 %all_awake, label %work, label %wake
wake:
  call i32 @sem_post(ptr @toyrt.alarm)
  %fewer = sub i64 %asleep, 1
  br label %rouse
work:
  call void @toyrt.take_chunks(i64 0)
  br label %wait
wait:
  %looks = phi i64 [0, %work], [%one_more, %linger], [0, %give_way]
  %unfinished = load atomic i64, ptr @toyrt.unfinished acquire, align 8
  %is_over = icmp eq i64 %unfinished, 0
  br i1 %is_over, label %done, label %linger
linger:
  %one_more = add i64 %looks, 1
  %is_patient = icmp ult i64 %looks, 4096
  br i1 %is_patient, label %wait, label %give_way
give_way:
  call i32 @sched_yield()
  br label %wait
done:
  ret void
}

; Each thread starts at its own part of the chunks, so that its cache sees the same data each time.
define internal void @toyrt.take_chunks(i64 %number) {
start:
  br label %look
look:
  %pending = load atomic i64, ptr @toyrt.pending acquire, align 8
  %none_left = icmp eq i64 %pending, 0
  br i1 %none_left, label %done, label %claim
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
  call i32 %task(ptr %arguments, i64 %chunk)
  atomicrmw sub ptr @toyrt.unfinished, i64 1 release
  br label %look
done:
  ret void
}

; It spins until 100 microseconds have passed without a job. A job that begins just as it goes to
; sleep may not know to wake it, so it looks once more after it has signed up for the alarm.
define internal ptr @toyrt.worker(ptr %passed) {
start:
  %number = ptrtoint ptr %passed to i64
  br label %work
work:
  call void @toyrt.take_chunks(i64 %number)
  %idle_since = call i64 @toyrt.nanoseconds()
  br label %spin
spin:
  %pending = load atomic i64, ptr @toyrt.pending monotonic, align 8
  %is_idle = icmp eq i64 %pending, 0
  br i1 %is_idle, label %check_time, label %work
check_time:
  %now = call i64 @toyrt.nanoseconds()
  %idle_for = sub i64 %now, %idle_since
  %is_patient = icmp ult i64 %idle_for, 100000
  br i1 %is_patient, label %spin, label %sleep
sleep:
  atomicrmw add ptr @toyrt.sleepers, i64 1 seq_cst
  fence seq_cst
  call void @toyrt.take_chunks(i64 %number)
  call i32 @sem_wait(ptr @toyrt.alarm)
  br label %work
}

define internal i64 @toyrt.nanoseconds() {
  %time = alloca [2 x i64]
  ; 1 is CLOCK_MONOTONIC.
  call i32 @clock_gettime(i32 1, ptr %time)
  %seconds = load i64, ptr %time
  %field = getelementptr i64, ptr %time, i64 1
  %fraction = load i64, ptr %field
  %whole = mul i64 %seconds, 1000000000
  %nanoseconds = add i64 %whole, %fraction
  ret i64 %nanoseconds
}
