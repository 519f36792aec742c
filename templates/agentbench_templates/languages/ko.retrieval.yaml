measure:
  retrieval: 필요한 파일 찾기
amount:
  estimated_context_tokens: 추정 컨텍스트 토큰
metric:
  precision: 정밀도
  candidates: 후보 파일 수
  candidate_reduction: 파일 수 감소율
  estimated_context_tokens: 컨텍스트 토큰
  estimated_token_reduction: 토큰 감소율
  reciprocal_rank: 역순위
  ndcg_at_10: nDCG@10
  answer_tokens: 응답 토큰
  query_ms: 질의 시간
retrieval:
  figure: '{ratio}, 케이스 {pairs}, 재현율 {recall}'
  recall_alone: 재현율 {recall}
  verdict: '{arm}의 재현율은 {recall}, {baseline}의 재현율은 {other}입니다. {saving}'
  estimate: 컨텍스트 토큰은 후보 파일의 바이트 수를 {divisor}(으)로 나누어 올림한 값입니다. 재현 가능한 크기 추정치일 뿐 제공업체의 청구량이 아니며, 캐싱, 프로토콜 부담, 시스템 프롬프트는 빠져 있습니다. 같은 파일을 토크나이저로 센 값을 옆에 함께 적었습니다.
  savings: 두 방식 모두 재현율 {recall}에 이른 케이스의 절감
  paired_recall: 전체 케이스의 재현율 짝 비교
  quality: 후보의 품질
  quality_text: 통과 여부와 관계없이 각 방식이 응답한 케이스의 평균입니다. 전체 스캔은 순서가 없어 순위 지표도 없습니다.
  answered: 응답
  size: 후보의 크기
  size_text: 같은 케이스의 평균입니다. 절감량이 아니라 크기입니다. 파일을 놓친 방식도 작아 보입니다.
  by_tokens: 토큰 예산에 따른 재현율
  by_tokens_text: 다음 파일이 예산을 넘기 전까지 후보를 순서대로 통째로 읽습니다. 왼쪽 위에 있을수록 좋습니다. 코드베이스 전체는 추정 {tokens} 토큰입니다.
  tokens_axis: 읽은 추정 토큰 (로그 눈금)
  by_rank: 읽은 파일 수에 따른 재현율
  rank_axis: 상위 k개 후보
  chart: '{title}. 최종 재현율: {rows}'
  cost: 인덱스 비용
  cost_text: 인덱싱 시간은 각각 한 번 측정한 값이며, 도구의 첫 인덱싱에는 시작 시간이 포함됩니다. 증분 인덱싱은 파일 하나를 고친 뒤에 측정합니다. 내장 방식은 프로세스 안에서, 도구는 파이프나 소켓을 거쳐 응답합니다.
  first_index: 첫 인덱싱
  update: 파일 하나를 고친 뒤
  median_query: 질의 시간 중앙값
  cached: 캐시된 인덱스를 만들 때 측정
  rebuilds: 전체를 다시 인덱싱
  missed: 놓친 파일
  labels: 레이블 출처
  labels_line: '예상 파일의 레이블 출처: {labels}'
  source:
    people: 사람
    model: 언어 모델
    history: git 이력
    tool: 측정 대상 도구
    unknown: 밝히지 않음
  confirmed: 독립적으로 확인됨
  method: 각 방식은 글로 쓴 작업을 받아 후보 파일을 제시합니다. 중복을 뺀 처음 {limit}개 경로를 케이스의 예상 파일과 대조해 채점하며, 전체 스캔은 자르지 않습니다. 존재하지 않는 경로는 정밀도를 낮춥니다.
  arm:
    full-scan: 코드베이스의 모든 파일.
    filename-search: 작업의 단어를 파일 이름과 폴더 이름에만 대조.
    bm25: 식별자를 나눈 뒤 경로와 내용에 BM25 적용.
limitation:
  labels_unknown: 예상 파일을 누가 정했는지 계획에 나와 있지 않습니다.
  labels_from_tool: 예상 파일이 측정 대상 도구에서 나왔으므로, 그 재현율은 도구가 자기 자신과 일치한다는 것만 보여 줍니다.
  labels_by_model: 예상 파일은 모델이 레이블을 붙였으며 독립적으로 확인되지 않았습니다.
  labels_from_history: 예상 파일은 커밋이 바꾼 파일입니다. 작업에는 다른 파일도 읽어야 할 수 있습니다.
  full_scan_only: 유일한 기준선이 코드베이스 전체를 읽습니다. 그렇게 하는 에이전트는 없으므로 절감이 부풀려져 있습니다.
  small_corpus: 파일이 {total}개뿐인데 방식마다 {limit}개를 고를 수 있어, 무작위로 골라도 예상 파일을 꽤 찾게 됩니다.
  limit_too_low: 예상 파일이 너무 많아 한도 {limit}개 안에서는 통과할 수 없는 케이스가 {count}개 있습니다.
  task_names_file: 케이스 {total}개 중 {count}개는 작업에 예상 파일의 경로가 그대로 적혀 있어 찾기 쉽습니다.
  recorded_run: '{arm}의 결과는 TREC 파일에서 읽었습니다. 그 파일을 어떤 코드로 어떻게 만들었는지는 확인하지 않았습니다.'
  missing_query: '{arm}의 TREC 파일에 관측 {total}개 중 {count}개의 줄이 없어 0점으로 처리했습니다.'
  unknown_queries: '{arm}의 TREC 파일에서 이 계획의 케이스가 아닌 질의 {count}개(예: “{query}”)는 제외했습니다.'
  unknown_paths: 관측 {total}개 중 {count}개에서 {arm}의 답에 코드베이스에 없는 경로가 있었습니다. 그만큼 정밀도가 낮아집니다.
  no_candidates: 관측 {total}개 중 {count}개는 {arm}의 응답에서 경로를 찾지 못해 0점으로 처리했습니다.
  update_failed: 파일을 고친 뒤 {arm}의 인덱스 갱신이 실패해 그 시간은 빠져 있습니다.
