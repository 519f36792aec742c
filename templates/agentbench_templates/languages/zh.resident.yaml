measure:
  resident: 常驻辅助进程的开销
metric:
  rtt_p50_us: 往返时间 p50
  rtt_p95_us: 往返时间 p95
  rtt_p99_us: 往返时间 p99
  echo_p50_us: 回显下限 p50
  echo_p95_us: 回显下限 p95
  echo_p99_us: 回显下限 p99
  first_response_ms: 首次响应
  peak_rss_bytes: 内存峰值
  cpu_us_per_request: 每个请求的 CPU 时间
  requests_validated: 通过校验的请求
resident:
  verdict: '{arm} 的往返时间中位数：{span}（{workload}）。'
  span: '{low}–{high}'
  no_verdict: '{arm} 没有可用的数据：{total} 轮中只有 {passed} 轮通过。'
  support: 回显下限：{echo}。内存峰值：{memory}。通过的轮次：{rows}。
  against:
    better: 比 {baseline} 快。
    worse: 比 {baseline} 慢。
    no_clear_difference: 与 {baseline} 无明显差异。
  workload: 负载
  workloads:
    same: 相同请求
    distinct: 不同请求
  chart: 各轮的往返时间及回显对照，采用对数坐标轴。中位数：{rows}
  chart_echo: 回显对照
  chart_helper: 辅助进程
  chart_key: 每条线代表一轮。粗条涵盖居中的一半往返时间，标记为中位数，细线从最快的一次延伸到该轮样本量足以计算的最高百分位。
  ranges: 每个数据都是各轮最低值到最高值的范围，各轮样本从不合并。回显下限是把相同的字节交给 cat 所得的结果，即管道和测量程序本身的开销。
  passed: 通过的轮次
  needs: 需要 {count} 个请求
  footprint: 启动、内存与 CPU
  footprint_text: 首次响应从创建进程时开始计时。作为控制进程，agentbench 自身的内存峰值为 {memory}，每轮占用 CPU {cpu}，两者都不计入上表。
  compared: 与基线比较
  compared_text: 只有两个范围互不重叠时才算有差异。
  requests: 请求
  selection: 选中 {selected} 行，排除 {excluded} 行。选中的行里有 {duplicate} 行因重复而不发送，其余 {distinct} 行各不相同。
  total: 计划的 {planned} 个请求中，有 {validated} 个得到回答并通过校验。
  each_row: 每轮请求数
  distinct: 不同请求数
  repetitions: 重复发送数
  paths: 由哪条路径作答
  field: 字段
  answers: 回答数
  share: 占比
  other_values: 其他值
  rows: 各轮明细
  rows_text: 按实际运行顺序排列。原始结果中还有各阶段的计数和两个数据流的校验和。
  stderr: 标准错误
  exit: 退出状态
  samples: 样本
  method: 每一轮都是新进程，同一时刻只有一个请求在处理。往返时间从写入之前算起，到收到完整的一行回答为止，校验回答的时间不计在内。每隔一次重复，运行顺序就颠倒一次。失败的轮次从不重试，其后的轮次也不再开始。
  phases: 每轮的阶段
  phase_counts: 首次响应 1 次，预热 {warmup} 次，计时 {timed} 次
  command: '{arm} 的命令'
  select: 选取行的条件
  expect: 每个回答的校验条件
  methods: 内存与 CPU 的读取方式
limitation:
  cost_only: 这里只测量时间和内存，不能说明准确性，也不能说明节省了 token。
  repeated_requests: 请求存在重复，这对带缓存的辅助进程有利。每轮 {total} 个请求中，不同的请求最多只有 {count} 个。
  all_fallback: 在“{workload}”负载下，{arm} 有一轮的所有请求都走了回退路径，因此该轮无法反映其主路径。
  few_samples: p{percent} 需要每轮有 {needed} 个计时请求，而本计划只有 {count} 个。
  sampled_memory: 该平台不记录峰值，内存数据来自采样，可能漏掉短暂的峰值。
  left_processes: 在 {total} 轮中，{arm} 有 {count} 轮留下了仍在运行的进程，只能强制结束。
  timed_stderr: 在 {total} 轮中，{arm} 有 {count} 轮在计时期间写入了标准错误，读取这些内容会增加往返时间。
  no_echo: '{arm} 的 {total} 轮中有 {count} 轮回显对照失败，因此没有下限数据。'
  busy_machine: '{arm} 的 {total} 轮中有 {count} 轮连回显对照都出现了长尾。机器当时可能很忙，p95 和 p99 更多反映的是这一点，而非辅助进程本身。'
