; The pool's threads and alarms in a library for C.

; A mutex and a condition, each with more room than any system needs, whether the alarm has rung,
; and its thread.
%Alarm = type { [16 x i64], [16 x i64], i64, i64 }

@toyrt.alarms = internal global [$MAX_CHUNKS x %Alarm] zeroinitializer, align 64
@toyrt.last_worker = internal global i64 0
@toyrt.is_closing = internal global i64 0
@toyrt.has_counted = internal global i64 0
@toyrt.variable = private constant [17 x i8] c"TOYC_NUM_THREADS\00"

declare i32 @pthread_mutex_init(ptr, ptr)
declare i32 @pthread_mutex_lock(ptr)
declare i32 @pthread_mutex_unlock(ptr)
declare i32 @pthread_cond_init(ptr, ptr)
declare i32 @pthread_cond_wait(ptr, ptr)
declare i32 @pthread_cond_signal(ptr)
declare i32 @pthread_create(ptr, ptr, ptr, ptr)
declare i32 @pthread_join(i64, ptr)
declare ptr @getenv(ptr)
declare i64 @atoll(ptr)

; Two callers may both do this, with the same outcome.
define internal void @toyrt.count_threads() {
start:
  %counted = load atomic i64, ptr @toyrt.has_counted acquire, align 8
  %has_counted = icmp ne i64 %counted, 0
  br i1 %has_counted, label %done, label %count
count:
  %cores = call i64 @toyrt.usable_cores()
  %text = call ptr @getenv(ptr @toyrt.variable)
  %is_set = icmp ne ptr %text, null
  br i1 %is_set, label %read, label %settle
read:
  %number = call i64 @atoll(ptr %text)
  br label %settle
settle:
  %asked = phi i64 [0, %count], [%number, %read]
  %is_valid = icmp sgt i64 %asked, 0
  %wanted = select i1 %is_valid, i64 %asked, i64 %cores
  %threads = call i64 @llvm.umin.i64(i64 %wanted, i64 $MAX_CHUNKS)
  store i64 %cores, ptr @toyrt.cores
  store i64 %threads, ptr @toyrt.threads
  call void @toyrt.in_each_child(ptr @toyrt.forget_workers)
  store atomic i64 1, ptr @toyrt.has_counted release, align 8
  br label %done
done:
  ret void
}

define internal void @toyrt.forget_workers() {
  store i64 0, ptr @toyrt.state
  store i64 0, ptr @toyrt.last_worker
  ret void
}

define internal i1 @toyrt.make_alarm(i64 %number) {
  %mutex = getelementptr %Alarm, ptr @toyrt.alarms, i64 %number
  %condition = getelementptr %Alarm, ptr %mutex, i64 0, i32 1
  %flag = getelementptr %Alarm, ptr %mutex, i64 0, i32 2
  store i64 0, ptr %flag
  %first = call i32 @pthread_mutex_init(ptr %mutex, ptr null)
  %second = call i32 @pthread_cond_init(ptr %condition, ptr null)
  %error = or i32 %first, %second
  %is_made = icmp eq i32 %error, 0
  ret i1 %is_made
}

define internal i1 @toyrt.start_worker(i64 %number) {
  %thread = getelementptr %Alarm, ptr @toyrt.alarms, i64 %number, i32 3
  %passed = inttoptr i64 %number to ptr
  %error = call i32 @pthread_create(ptr %thread, ptr null, ptr @toyrt.worker, ptr %passed)
  %has_started = icmp eq i32 %error, 0
  br i1 %has_started, label %note, label %done
note:
  store i64 %number, ptr @toyrt.last_worker
  br label %done
done:
  ret i1 %has_started
}

; Gives whether the worker is to go on.
define internal i1 @toyrt.sleep(i64 %number) {
start:
  %mutex = getelementptr %Alarm, ptr @toyrt.alarms, i64 %number
  %condition = getelementptr %Alarm, ptr %mutex, i64 0, i32 1
  %flag = getelementptr %Alarm, ptr %mutex, i64 0, i32 2
  call i32 @pthread_mutex_lock(ptr %mutex)
  br label %look
look:
  %rung = load i64, ptr %flag
  %has_rung = icmp ne i64 %rung, 0
  br i1 %has_rung, label %done, label %wait
wait:
  call i32 @pthread_cond_wait(ptr %condition, ptr %mutex)
  br label %look
done:
  store i64 0, ptr %flag
  %closing = load i64, ptr @toyrt.is_closing
  call i32 @pthread_mutex_unlock(ptr %mutex)
  %goes_on = icmp eq i64 %closing, 0
  ret i1 %goes_on
}

; The caller has no signals to look for, so it sleeps until it is woken.
define internal i1 @toyrt.doze() {
  call i1 @toyrt.sleep(i64 0)
  ret i1 true
}

define internal void @toyrt.wake(i64 %number) {
  %mutex = getelementptr %Alarm, ptr @toyrt.alarms, i64 %number
  %condition = getelementptr %Alarm, ptr %mutex, i64 0, i32 1
  %flag = getelementptr %Alarm, ptr %mutex, i64 0, i32 2
  call i32 @pthread_mutex_lock(ptr %mutex)
  store i64 1, ptr %flag
  call i32 @pthread_cond_signal(ptr %condition)
  call i32 @pthread_mutex_unlock(ptr %mutex)
  ret void
}

; It takes the pool for good, so a later call runs alone. A pool that is in use is left as it is.
define internal void @toyrt.dismiss_workers() {
start:
  %state = atomicrmw or ptr @toyrt.state, i64 1 acquire
  %is_idle = icmp eq i64 %state, 2
  br i1 %is_idle, label %announce, label %done
announce:
  store i64 1, ptr @toyrt.is_closing
  %last = load i64, ptr @toyrt.last_worker
  br label %test
test:
  %number = phi i64 [%last, %announce], [%next, %dismiss]
  %is_worker = icmp ne i64 %number, 0
  br i1 %is_worker, label %dismiss, label %done
dismiss:
  call void @toyrt.wake(i64 %number)
  %field = getelementptr %Alarm, ptr @toyrt.alarms, i64 %number, i32 3
  %thread = load i64, ptr %field
  call i32 @pthread_join(i64 %thread, ptr null)
  %next = sub i64 %number, 1
  br label %test
done:
  ret void
}

define internal i64 @toyrt.nanoseconds() {
  %seconds = call double @toyrt.clock()
  %scaled = fmul double %seconds, 1.0e9
  %now = fptoui double %scaled to i64
  ret i64 %now
}
