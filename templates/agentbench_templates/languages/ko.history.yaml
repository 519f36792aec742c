history:
  heading: 업데이트
  runs: 모든 결과
  current: 현재
  superseded: 대체됨
  first: 첫 측정입니다.
  folded: 이후 {count}회 더 측정했으나 변화가 없었습니다. 마지막 측정일은 {date}입니다.
  releases: '릴리스: {names}.'
  older: '더 오래된 업데이트는 표시하지 않습니다. 다음 명령으로 임의의 두 실행을 비교할 수 있습니다:'
  note: 작성자 메모({date})
  csv: 모든 실행과 원본 파일 폴더(CSV)
  date: 날짜
  release: 릴리스 또는 커밋
  result: 결과
  state: 상태
  chart: '최근 {count}회 실행의 {what}. 마지막 값: {rows}. 추이가 끊긴 지점: {breaks}곳.'
  chart_key: 점 하나가 실행 한 번입니다. 점선은 추이가 끊긴 지점으로, 양쪽 수치는 서로 다른 것을 측정한 값입니다. 속이 빈 점은 미완료 실행입니다.
  more: 그 외 {count}개
  unchanged: 결과는 바뀌지 않았습니다.
  undetected: 감지되는 변화가 없습니다.
  incomplete: 두 실행 중 미완료 실행이 있습니다.
  break: 여기서 추이가 끊깁니다. 전후 수치는 같은 것을 측정한 값이 아닙니다.
  same: '바뀌지 않은 것: {names}.'
  part:
    corpus: 코드베이스
    cases: 케이스
    tool: 고정된 도구
    tokenizer: 토크나이저
  shift: '{arm} 대 {baseline} 수치가 바뀌었습니다: {before} → {after}.'
  shift_still: '{arm} 대 {baseline}: 감지되는 변화가 없습니다(이전 {before}, 현재 {after}).'
  no_figure: 수치 없음
  from_baseline: '기준선에서 비롯된 배수는 {factor}입니다: {name}의 {what} {before} → {after}.'
  from_arm: '도구에서 비롯된 배수는 {factor}입니다: {name}의 {what} {before} → {after}.'
  side_same: '{name}의 영향은 없습니다: {what} {after} 그대로입니다.'
  from_cases: 두 실행 중 한쪽에서만 집계된 케이스에서 비롯된 배수는 {factor}입니다.
  typical: 위 값은 두 실행 모두에서 집계된 케이스 {count}개의 기하평균입니다.
  move: '{arm}의 {what}: {before} → {after}(케이스 {count}개 평균).'
  move_range: '{arm}({case})의 {what}: {before} → {after}(중앙값, 범위가 겹치지 않음).'
  move_mixed: '{arm}의 {what}: 개별 케이스는 달라졌지만 평균은 {after} 그대로입니다.'
  more_moves: '그 밖에 달라진 수치: {count}개.'
  lost: '{arm} 쪽이 더는 통과하지 못하는 케이스: {names}.'
  gained: '{arm} 쪽이 새로 통과한 케이스: {names}.'
  cause:
    measure: '측정 방법이 바뀌었습니다: {before} → {after}.'
    tokenizer: '토크나이저가 바뀌었습니다: {before} → {after}.'
    settings: '계획의 설정이 바뀌었습니다: {names}.'
    machine: '측정 장비가 바뀌었습니다: {before} → {after}.'
    corpus: 코드베이스가 바뀌었습니다.
    cases_added: '추가된 케이스: {names}.'
    cases_removed: '삭제된 케이스: {names}.'
    cases_edited: '입력이나 기대값이 바뀐 케이스: {names}.'
    arm_added: '추가된 방식: {arm}.'
    arm_removed: '삭제된 방식: {arm}.'
    steps: '{arm}의 단계가 바뀌었습니다.'
    tool: '{arm}의 도구가 바뀌었습니다.'
    version: '{arm}의 도구가 바뀌었습니다: {before} → {after}.'
    conditions: '{arm}의 실행 조건이 달라졌습니다: {names}.'
    baseline: '{arm}의 가장 강한 기준선이 바뀌었습니다: {before} → {after}.'
    unrecorded: 기록된 변경은 없지만 {arm}의 응답이 달라졌습니다. 도구가 완전히 고정되지 않았거나 응답이 일정하지 않습니다.
  demonstration: 시연
badge:
  link: 대표 결과 배지(SVG)
  versus: '{baseline} 대비 {figure}'
  passed: '{share} 통과'
  compared: '{share} 비교'
claim:
  sentence: '{text}.'
  figure: '수치: {text}.'
  measured: '측정일: {date}.'
  caveat: '유의 사항: {text}'
