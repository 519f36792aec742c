measure:
  agent: 에이전트 시행
amount:
  exploration_tokens: 탐색 토큰
metric:
  exploration_tokens: 탐색 토큰
  input_tokens: 입력 토큰
  cached_tokens: 캐시된 토큰
  cache_write_tokens: 캐시에 쓴 토큰
  output_tokens: 출력 토큰
  files_read: 읽은 파일
  files_read_before_edit: 첫 수정 전에 읽은 파일
  files_edited: 수정한 파일
  irrelevant_reads: 불필요하게 읽은 파일
  irrelevant_read_ratio: 불필요한 읽기 비율
  recall: 재현율
  success: 성공률
  index_ms: 최초 색인
  incremental_index_ms: 증분 색인
condition:
  model: 모델
  agent: 에이전트
  agent_version: 에이전트 버전
  code_version: 코드 버전
  permissions: 권한
  timing: 시간 측정 방법
  expected_files: 예상 파일 목록
agent:
  demonstration: 스크립트 모델을 사용한 시연이며, 어떤 절감도 입증하지 않습니다.
  solved_support: '해결한 작업: {arm} {arm_rate}, {baseline} {baseline_rate}.'
  low_quality: '품질 미달로 제외된 {arm} 대 {baseline} 쌍: {total}개 중 {count}개({reasons}).'
  success: 작업은 해결되었나?
  success_text: 판정된 시행의 절반 넘게 성공하면 해결한 작업으로 봅니다. 시간 초과는 실패로 치지만 실행 도구나 제공자의 오류는 그렇지 않습니다.
  solved: 해결한 작업
  successes: 성공한 시행
  unknown: 결과 불명
  errors: 오류
  paired: 케이스별로 보면 {total}개 중 {arm}의 성공률이 {baseline}보다 높은 것은 {wins}개, 낮은 것은 {losses}개입니다(정확 부호 검정, p = {p}).
  cost: 성공 한 번의 비용
  cost_text: 실패한 것을 포함한 모든 시행을 합산했습니다.
  prices: '{arm}의 100만 토큰당 가격: 입력 {input}, 캐시 {cached}, 출력 {output}.'
  all_tokens: 전체 토큰
  tokens_per_success: 성공당 토큰
  total_cost: 비용
  cached_cost: 그중 캐시된 토큰
  cost_per_success: 성공당 비용
  payback: 색인 비용을 회수하는 시점
  saved: 작업당 순 절감 시간
  tasks: 회수에 필요한 작업 수
  never: 회수 불가
  both: 두 종류의 근거
  both_text: 같은 케이스를 쓰는 검색 계획이 있습니다. 케이스의 절반 이상에서 절감이 뚜렷하고 재현율(검색) 또는 성공률(시행)이 기준선보다 낮지 않으면 근거가 성립합니다.
  both_hold: '{arm}에 대해 검색과 에이전트 시행의 근거가 모두 성립합니다.'
  not_both: '{arm}에 대해 두 근거가 모두 성립하지는 않습니다. 검색: {retrieval}. 에이전트 시행: {trials}.'
  holds:
    holds: 성립
    fails: 기준선보다 나쁨
    open: 입증되지 않음
  missed: 놓친 파일
  trials: 모든 시행
  repeat: 반복
  not_passed: 통과하지 못한 시행
  reproduce: '작업마다 에이전트를 직접 실행한 뒤 시행을 기록합니다:'
  notes: 시행 메모
  tests: 테스트 통과
  reviewer: 리뷰어 승인
  wrong_relations: 도구 그래프의 잘못된 관계
  answer:
    passed: 예
    failed: 아니요
  replaced: 정정된 시행
  chart: '케이스별 {what}, {arm} 대 {baseline}: {rows}'
  chart_key: 케이스별 {what}. 선은 집계된 쌍의 중앙값을 잇고, 속이 빈 표시는 통과하지 못한 시행입니다.
  method: 시행 하나는 에이전트가 작업 하나를 수행한 것입니다. 탐색 토큰은 처음 성공한 수정을 요청한 응답 이전까지의 모델 입력(캐시 포함)과 출력의 합입니다. 재현율은 예상 파일 중 읽거나 수정한 파일의 비율이고, 그 밖에 읽은 파일은 불필요한 읽기입니다. 성공하고 재현율을 채운 시행이 통과하며, 시행의 절반 넘게 통과하면 그 방식은 케이스를 통과합니다.
  accept: 성공을 판정하는 명령
  command: '{arm}의 명령'
  conditions: '{arm}의 에이전트와 모델'
  origins: '{arm}의 시행'
  origin:
    launched: 직접 실행 {count}건
    recorded: 기록 {count}건
    harbor: Harbor에서 가져온 {count}건
  labels: 예상 파일
limitation:
  demonstration: 모델이 스크립트로 동작합니다. 시연일 뿐이며 수치는 어떤 절감도 입증하지 않습니다.
  labels_unconfirmed: 예상 파일이 독립적으로 확인되지 않았습니다.
  order_not_alternated: '{arm}, {baseline}의 순서를 번갈아 하지 않았습니다. {total}쌍 중 {count}쌍에서 같은 쪽이 먼저 실행되었습니다.'
  tool_not_used: 시행 {total}건 중 {count}건에서 {arm} 쪽이 써야 할 도구를 한 번도 호출하지 않았습니다.
  baseline_used_tool: 시행 {total}건 중 {count}건에서 기준선 {arm} 쪽이 평가 대상 도구를 호출했습니다.
  transcript_gaps: '{arm}의 시행 {total}건 중 {count}건은 세션 기록에 일부 파일이나 호출이 드러나지 않습니다.'
  no_transcript: '{arm}의 시행 {total}건 중 {count}건은 읽을 수 있는 세션 기록이 없어 무엇을 읽었는지 알 수 없습니다.'
  transcript_reused: 시행 {count}건이 다른 시행의 세션 기록을 다시 사용했으므로 독립적인 근거가 아닙니다.
  unseen_edits: 시행 {total}건 중 {count}건에서 {arm} 쪽이 세션 기록에 없는 파일을 바꿔 첫 수정 시점이 불확실합니다.
  reindex_failed: 시행 {total}건 중 {count}건에서 {arm} 쪽이 색인 갱신에 실패했습니다.
  code_unverified: '{arm}의 시행 {total}건 중 {count}건은 기록할 때 코드베이스 폴더가 바뀌어 있어 시작 시점의 코드를 확인할 수 없습니다.'
  expected_typed: '{arm}의 시행 {total}건 중 {count}건은 예상 파일을 케이스에서 가져오지 않고 나중에 직접 입력했습니다.'
  success_disputed: '{arm}의 시행 {total}건 중 {count}건은 테스트에 실패했거나 리뷰어가 거절했는데도 성공으로 기록되었습니다.'
  carried_over: '{arm}의 시행 {total}건 중 {count}건은 이전 실행에서 가져왔습니다.'
