site:
  title: 벤치마크
  theme: 밝은 테마와 어두운 테마 전환
  overview: 개요
  intro: 절감은 가장 강한 기준선과 비교하며, 양쪽 모두 통과한 케이스만 집계합니다.
  empty: 아직 측정 계획이 없습니다.
  untranslated: 번역이 없어 작성자의 원문을 표시합니다.
  untranslated_title: 제목은 번역되지 않았습니다.
  capped: 전체 {total}행 중 {count}행을 표시합니다. 전체는 원본 파일에 있습니다.
  more_limitations: 모든 한계({count})
measure:
  tokens: 토큰 효율
heading:
  results: 결과
  arms: 방식별 통과율
  cases: 케이스별 결과
  losses: 기준선이 이긴 케이스
  failures: 통과하지 못한 케이스
  limitations: 한계
  method: 방법
  reproduce: 재현 방법
  raw: 원본 파일
mark:
  sealed: 봉인됨
  incomplete: 미완료
  earlier_spec: 이전 명세로 측정됨
  damaged: 손상된 파일 제외됨
  not_run: 아직 측정하지 않음
notice:
  not_run: '이 계획에는 저장된 실행이 없습니다. 측정하려면:'
  earlier_spec: 이 실행 이후 명세가 바뀌었습니다. 수치는 당시 명세에 따른 것입니다.
  damaged: '손상되었거나 수정되어 제외했습니다: {name}'
verdict:
  fewer: '{arm}의 {what} 사용량은 {baseline}보다 {ratio} 적었습니다.'
  more: '{arm}의 {what} 사용량이 더 많아 {baseline}의 {ratio}였습니다.'
  quotient: '{what}: {baseline}의 값은 {arm}의 {ratio}입니다.'
  unclear: '{arm}, {baseline} 사이에 뚜렷한 {what} 차이가 없습니다.'
  difference: '{what}: {arm} {value}, {baseline} {other}.'
  ranges: '{what}: {total}개 케이스 중 {arm} 쪽이 {baseline}보다 나은 것은 {better}개, 못한 것은 {worse}개이며 나머지는 뚜렷한 차이가 없습니다.'
  none: '{arm} 대 {baseline} 수치가 없습니다. 유효하게 비교할 수 있는 케이스가 없습니다.'
  alone: '{arm}: {total}개 케이스 중 {passed}개 통과. 비교 대상은 없습니다.'
  few_passed: '{total}개 케이스 중 {count}개만 비교할 수 있었습니다. 그 안에서는 {sentence}'
  support: '비교한 케이스: {pairs}. 통과: {arm} {arm_rate}, {baseline} {baseline_rate}.'
  unchecked: '비교한 케이스: {pairs}. 응답은 검사하지 않았습니다.'
  strongest: 기준선 {count}개 중 가장 강한 것은 {baseline}입니다.
  interval: 95% 신뢰구간 {span}
  no_interval: 케이스가 적어 신뢰구간 없음
tone:
  better: 더 좋음
  worse: 더 나쁨
  no_clear_difference: 뚜렷한 차이 없음
  too_few: 판단하기엔 부족
  none: 수치 없음
amount:
  tokens: 토큰
metric:
  tokens: 토큰
  calls: 호출 수
  request_tokens: 요청 토큰
  duration_ms: 소요 시간
  file_recall: 파일 재현율
  file_precision: 파일 정밀도
task:
  read_one_function: 함수 하나 읽기
  find_callers: 호출부 찾기
  pre_edit_blast_radius: 수정 전 영향 범위
  locate_and_inspect: 찾아서 살펴보기
status:
  ok: 통과
  wrong: 오답
  unsupported: 미지원
  error: 오류
  timeout: 시간 초과
  not_started: 시작 안 함
  low_recall: 재현율 미달
  failed: 실패
  unknown: 결과 불명
  unchecked: 미검사
  not_measured: 측정 안 함
  mixed_sources: 출처 혼재
source:
  counted: 직접 셈
  estimated: 추정
  provider: 제공자 보고
  typed: 직접 입력
unit:
  percent: '{value}%'
  points: '{value}%p'
  span: '{low} ~ {high}'
  labelled: '{value}({label})'
  s: '{value}초'
  ms: '{value} ms'
  us: '{value} µs'
  bytes: '{value} B'
  kib: '{value} KiB'
  mib: '{value} MiB'
  gib: '{value} GiB'
  usd: '{value}달러'
column:
  case: 케이스
  arm: 방식
  baseline: 기준선
  task: 작업
  metric: 지표
  passed: 통과
  ratio: 비율
  interval: 95% 신뢰구간
  median: 중앙값
  mean: 평균
  geomean: 기하평균
  of_totals: 합계의 비율
  reduction: 감소율
  range: 범위
  reason: 이유
  status: 결과
  compared: 비교됨
  lost: 패배
  difference: 차이
  verdict: 판정
  total: 합계
  item: 항목
  value: 값
  against: '{arm} 대 {baseline}'
  comparison: 비교
results:
  ratio: 비율은 케이스마다 기준선의 값을 해당 방식의 값으로 나눈 것입니다. 1×보다 크면 그 방식이 덜 씁니다.
  needs: 케이스 {count}개 필요
  arms: 각 수치는 값이 있는 케이스에 대한 평균이므로 행마다 포함된 케이스가 다를 수 있습니다.
  cases: 케이스별 {what}입니다. 케이스를 열면 각 방식이 받은 요청과 응답을 볼 수 있습니다.
  no_limitations: 데이터에서 발견된 한계가 없고 작성자도 밝히지 않았습니다.
chart:
  ratios: '로그 축에 나타낸 비율과 95% 신뢰구간: {rows}'
  all: 전체 케이스
  baseline_wins: ← 기준선이 덜 씀
  arm_wins: 도구가 덜 씀 →
  key: 작은 점은 케이스, 큰 표시는 기하평균, 막대는 95% 신뢰구간입니다.
method:
  gate: 방식은 케이스별로 비교합니다. 절감은 양쪽 모두 통과한 경우에만 집계하고, 대표 수치는 가장 강한 기준선과 비교합니다. 재시도하거나 버린 결과는 없습니다.
  ratio: 대표 수치는 비율의 기하평균이며, 로그 비율에 대한 스튜던트 t 95% 신뢰구간을 함께 제시합니다. 신뢰구간에는 케이스 6개가 필요합니다.
  corpus: 코드베이스
  files: 파일 {count}개, {size}
  corpus_digest: 코드베이스 다이제스트
  cases: 케이스 수
  repeats: 반복 횟수
  min_recall: 통과에 필요한 재현율
  tokenizer: 토크나이저
  version: '{arm} 버전'
  commit: 커밋
  platform: 플랫폼
  cpus: CPU {count}개
  run: 실행
  seal: 봉인
reproduce:
  run: '명세가 있는 프로젝트에서 실행하세요:'
raw:
  csv: 전체 관측값(CSV)
  summary: 비교 결과(JSON)
  part: '저장된 원본:'
  specs: '현재 명세:'
evidence:
  title: 증거
  back: 결과로 돌아가기
  whole: 전체 응답
  cut: 앞부분만 표시합니다.
  digest: '체크섬만 저장됨:'
  repeat: 반복
  more: 나머지 단계와 반복은 원본 파일에 있습니다.
tokens:
  by_task: 작업별
  spread: 비율의 분포
  head_to_head: 맞대결
  common: 모든 방식이 통과한 케이스 {count}개 기준입니다.
  bill: 전체 비용
  bill_text: 서버의 도구 스키마와 지침은 세션마다 첫 호출 전에 토큰을 씁니다. 여기서의 절감량에는 요청도 포함됩니다.
  schema: 스키마 토큰
  instructions: 지침 토큰
  tools: 도구 수
  setup: 준비 및 색인
  memory: 최대 메모리
  saved: 작업당 절감 토큰
  break_even: 손익분기 작업 수
  never: 도달 불가
  calls: 작업당 호출 수
  requests: 작업당 요청 토큰
  fields: '토큰이 쓰이는 곳: {arm}'
  anatomy: JSON 응답은 모두 {tokens}토큰입니다. 그중 값 자체는 {payload}이고 나머지는 키와 구문입니다. 압축 JSON을 쓰면 {saved}토큰({share})을 아낄 수 있습니다.
  anatomy_compact: JSON 응답은 모두 {tokens}토큰입니다. 그중 값 자체는 {payload}이고 나머지는 키와 구문입니다. 압축 JSON으로 더 아낄 것은 없습니다.
  redundant: '{field} 필드는 {count}개 항목 중 {count}개에서 불필요합니다({why}). 빼면 {tokens}토큰({share})을 아낍니다.'
  waste:
    empty: 항상 비어 있음
    constant: 항상 같은 값
    equal: 항상 {sibling} 값과 같음
    prefix: 항상 {sibling}의 앞부분
  redundant_label: 불필요
  chart: '필드별 토큰: {rows}'
  method: 각 방식은 아래 단계로 각 케이스를 수행합니다. 비용은 돌아온 모든 내용의 토큰 수이며, 응답은 케이스의 기대값과 대조해 검사합니다.
  steps: 단계
  content: MCP 응답에서 세는 부분
limitation:
  incomplete: 실행이 끝나지 않았습니다. 관측 {total}건 중 {count}건이 없습니다.
  corrected: 관측 {count}건이 나중 것으로 대체되었습니다. 모두 원본 파일에 남아 있습니다.
  typed_values: 일부 값은 측정하지 않고 직접 입력한 것입니다.
  most_excluded: '{arm} 대 {baseline} 비교에서 대부분의 케이스({total}개 중 {count}개)가 제외되어 수치는 일부만 나타냅니다.'
  exclusions: '{arm} 대 {baseline} 비교에서 케이스 {total}개 중 {count}개가 제외되었습니다.'
  few_cases: '{arm} 대 {baseline} 비교는 케이스 {count}개에 근거합니다. {needed}개 미만이면 참고용으로만 보세요.'
  zero_values: '{arm} 대 {baseline} 비교에서 케이스 {count}개는 값이 0이어서 합계에는 들어가지만 비율은 없습니다.'
  mixed_sources: '{arm}, {baseline}의 값 출처가 달라 케이스 {count}개를 제외했습니다.'
  conditions_differ: '{arm}, {baseline}의 실행 조건이 다릅니다: {condition}.'
  unchecked: 응답을 검사하지 않았습니다. 정답 조건이 있는 케이스가 없어 짧은 오답도 절감처럼 보일 수 있습니다.
  some_unchecked: '검사하지 않은 케이스는 어떤 수치에도 넣지 않았습니다: {total}개 중 {count}개.'
  duplicate_cases: 케이스 {count}개가 다른 케이스와 중복되어 신뢰구간이 실제보다 좁아 보입니다.
  tool_restarted: '{arm} 도구를 {count}번 다시 시작해야 했습니다.'
  repeats_differ: 케이스 {count}개에서 {arm}의 응답이 반복마다 달랐습니다.
  estimated_tokens: 토큰 수는 토크나이저로 센 것이 아니라 문자 수로 추정한 값입니다.
  own_repository: 코드베이스가 프로젝트 자체 저장소여서 도구 작성자에게 익숙합니다.
  one_language: 코드베이스의 언어가 {language} 하나뿐이어서 다른 언어에서는 결과가 다를 수 있습니다.
  skipped_files: 링크나 너무 큰 파일 등 {count}개 파일을 코드베이스에서 제외했습니다.
  uncommitted_changes: 커밋하지 않은 변경이 있어 해당 커밋만으로는 이 실행을 재현하지 못할 수 있습니다.
  unlisted_tool: 관측 {total}건 중 {count}건에서 {arm} 쪽이 서버 목록에 없는 도구를 호출했습니다. 에이전트는 할 수 없는 호출입니다.
  non_text_content: 관측 {total}건 중 {count}건에서 {arm} 쪽이 텍스트가 아닌 내용을 보냈으며 이는 세지 않았습니다.
  weak_baseline: 모든 기준선이 파일을 통째로 읽습니다. 신중한 에이전트는 그러지 않으므로 절감이 과장되었을 수 있습니다.
  no_baseline: 기준선이 없는 계획이므로 절감을 보여 주지 않습니다.
  uses_expected: '{arm} 쪽에 기대 답의 일부가 주어졌습니다. 실제 에이전트는 알 수 없는 정보입니다.'
  own_tool: '{arm} 도구는 벤치마크 작성자가 만든 agentbench 자체 예제입니다.'
  inherited_home: '{arm} 도구는 사용자의 홈 폴더로 실행되어 그곳의 설정과 캐시에 영향을 받았을 수 있습니다.'
