seal:
  heading: 봉인
  text: 이 실행은 봉인한 계획을 재실행한 것입니다. 계획, 입력, 도구를 미리 기록해 두었으며, 하나라도 바뀌었다면 실행이 거부되었을 것입니다.
  checksum: 봉인의 SHA-256
  sealed: 봉인한 날(작성자의 시계 기준)
  source: 소스 커밋
  dirty: 커밋하지 않은 변경 포함
  holder: 봉인이 담긴 커밋
  none: 없음
  plan: 계획과 회차 순서
  corpus: 입력 자료(요청 원문 또는 파일 해시)
  preparation: 선택하고 제외한 내용
  recipe: 빌드 절차와 플랫폼
  results: 원본 결과
  summary: 요약
  replays: 이 계획의 저장된 재실행은 각각 별개의 실행입니다.
  not_current: 이 페이지의 수치는 봉인하지 않은 이후 실행에서 나온 것입니다.
limitation:
  seal_uncommitted: 재실행 당시 봉인이 어느 커밋에도 없었으므로, 봉인이 결과보다 먼저였다는 근거는 작성자의 말뿐입니다.
  seal_unpinned: '{arm}에는 고정한 파일이 없어, 봉인은 지정한 프로그램만 포함하고 그 프로그램이 불러오는 코드는 포함하지 않습니다.'
