measure:
  resident: 상주 도우미의 비용
metric:
  rtt_p50_us: 왕복 시간 p50
  rtt_p95_us: 왕복 시간 p95
  rtt_p99_us: 왕복 시간 p99
  echo_p50_us: 에코 하한 p50
  echo_p95_us: 에코 하한 p95
  echo_p99_us: 에코 하한 p99
  first_response_ms: 첫 응답
  peak_rss_bytes: 최대 메모리
  cpu_us_per_request: 요청당 CPU 시간
  requests_validated: 검증된 요청
resident:
  verdict: '{arm}의 왕복 시간 중앙값: {span}({workload}).'
  span: '{low}~{high}'
  no_verdict: '{arm}의 수치는 없습니다. {total}개 회차 중 {passed}개만 통과했습니다.'
  support: '에코 하한: {echo}. 최대 메모리: {memory}. 통과한 회차: {rows}.'
  against:
    better: '{baseline}보다 빠릅니다.'
    worse: '{baseline}보다 느립니다.'
    no_clear_difference: '{baseline} 대비 뚜렷한 차이가 없습니다.'
  workload: 부하
  workloads:
    same: 같은 요청
    distinct: 서로 다른 요청
  chart: '회차별 왕복 시간과 에코 대조군(로그 축). 중앙값: {rows}'
  chart_echo: 에코 대조군
  chart_helper: 도우미
  chart_key: 선 하나가 한 회차입니다. 굵은 막대는 왕복 시간의 가운데 절반, 표식은 중앙값이며, 가는 선은 가장 빠른 값부터 그 회차의 표본으로 구할 수 있는 가장 높은 백분위수까지입니다.
  ranges: 각 수치는 가장 낮은 회차부터 가장 높은 회차까지의 범위이며, 회차의 표본을 합치지 않습니다. 에코 하한은 같은 바이트를 cat에 보낸 결과로, 파이프와 측정 도구 자체의 비용입니다.
  passed: 통과한 회차
  needs: 요청 {count}개 필요
  footprint: 시작, 메모리, CPU
  footprint_text: '첫 응답은 프로세스를 만든 시점부터 잽니다. 제어 프로세스인 agentbench 자체의 최대 메모리는 {memory}, 회차당 CPU 시간은 {cpu}이며 위 수치에는 더하지 않았습니다.'
  compared: 기준선과의 비교
  compared_text: 두 범위가 겹치지 않을 때만 차이로 봅니다.
  requests: 요청
  selection: 선택한 줄은 {selected}개, 제외한 줄은 {excluded}개입니다. 선택한 줄 중 {duplicate}개는 중복이라 보내지 않으며, 서로 다른 요청은 {distinct}개입니다.
  total: 계획한 요청 {planned}개 중 {validated}개가 응답을 받아 검증을 통과했습니다.
  each_row: 회차당 요청 수
  distinct: 서로 다른 요청
  repetitions: 반복 전송
  paths: 응답한 경로
  field: 필드
  answers: 응답 수
  share: 비율
  other_values: 그 밖의 값
  rows: 모든 회차
  rows_text: 실행한 순서대로입니다. 원본 결과에는 단계별 개수와 두 스트림의 체크섬도 있습니다.
  stderr: 표준 오류
  exit: 종료 상태
  samples: 표본
  method: 회차마다 새 프로세스를 띄우고 한 번에 요청 하나만 보냅니다. 왕복 시간은 쓰기 직전부터 응답 한 줄을 다 받을 때까지이며, 응답 검증은 여기에 포함하지 않습니다. 반복할 때마다 실행 순서를 뒤집습니다. 실패한 회차는 다시 시도하지 않고, 그 뒤의 회차는 시작하지 않습니다.
  phases: 회차의 단계
  phase_counts: 첫 응답 1회, 예열 {warmup}회, 측정 {timed}회
  command: '{arm}의 명령'
  select: 줄 선택 조건
  expect: 응답 검증 조건
  methods: 메모리와 CPU를 읽는 방법
limitation:
  cost_only: 시간과 메모리만 측정합니다. 정확도나 토큰 절감을 보여 주는 결과가 아닙니다.
  repeated_requests: 요청이 반복되므로 캐시가 있는 도우미에 유리합니다. 한 회차의 요청 {total}개 중 서로 다른 것은 최대 {count}개입니다.
  all_fallback: “{workload}” 부하에서 {arm}의 한 회차는 모든 요청이 폴백 경로를 탔으므로, 그 회차로는 주 경로를 알 수 없습니다.
  few_samples: p{percent}에는 회차당 측정 요청 {needed}개가 필요하지만 이 계획에는 {count}개뿐입니다.
  sampled_memory: 이 플랫폼은 최댓값을 기록하지 않아 메모리를 표본으로 측정했습니다. 짧은 최고점은 놓칠 수 있습니다.
  left_processes: '{total}개 회차 중 {count}개에서 {arm}의 프로세스가 남아 있어 강제로 종료했습니다.'
  timed_stderr: '{total}개 회차 중 {count}개에서 측정 도중 {arm}의 표준 오류 출력이 있었습니다. 이를 읽는 시간이 왕복 시간에 더해집니다.'
  no_echo: '{arm}의 {total}개 회차 중 {count}개는 에코 대조군이 실패해 하한이 없습니다.'
  busy_machine: '{arm}의 {total}개 회차 중 {count}개에서는 에코 대조군에도 긴 꼬리가 나타났습니다. 머신이 바빴을 가능성이 크며, p95와 p99는 도우미보다 그 영향을 더 반영합니다.'
