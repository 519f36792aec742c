# yaml-language-server: $schema=schemas/resident.json
measure: resident
title:
  en: Verification hints
  vi: Gợi ý thứ tự kiểm chứng
  zh: 核验顺序提示
  ko: 검증 순서 힌트
summary:
  en: >-
    `agentbench.examples.hints` suggests the order in which to verify a few candidates, with no model. Each
    of its four methods is kept running and asked one JSON line at a time. Only requests with three
    candidates are sent, so that all are of a similar size.
  vi: >-
    `agentbench.examples.hints` gợi ý thứ tự kiểm chứng một vài ứng viên mà không dùng mô hình. Mỗi phương
    pháp trong bốn phương pháp của nó được giữ chạy liên tục và nhận từng dòng JSON một. Chỉ những yêu cầu có
    ba ứng viên mới được gửi, để các yêu cầu có kích thước tương đương.
  zh: >-
    `agentbench.examples.hints` 不使用模型，为少量候选项给出核验顺序。它的四种方法各自保持运行，每次接收一行
    JSON。只发送恰有三个候选项的请求，使各请求大小相近。
  ko: >-
    `agentbench.examples.hints`는 모델 없이 후보 몇 개의 검증 순서를 제안합니다. 네 가지 방식을 각각 계속
    실행해 둔 채 JSON을 한 줄씩 보냅니다. 요청의 크기가 비슷하도록 후보가 세 개인 요청만 보냅니다.
limitations:
  - en: >-
      The requests are model-written for this plan, not taken from an agent's work. Half of those sent were
      written to fit the grammar of `narrow_rule`, so its share of fallbacks says nothing about real use.
    vi: >-
      Các yêu cầu do mô hình viết riêng cho kế hoạch này, không lấy từ công việc của một tác tử. Một nửa số
      yêu cầu được gửi được viết cho khớp với ngữ pháp của `narrow_rule`, nên tỷ lệ dùng đường dự phòng không
      phản ánh việc sử dụng thực tế.
    zh: >-
      这些请求由模型专为本计划编写，并非取自智能体的实际工作。所发送的请求中有一半是按 `narrow_rule`
      的语法写成的，因此其回退比例不代表实际使用情况。
    ko: >-
      요청은 이 계획을 위해 모델이 작성한 것이며 에이전트의 실제 작업에서 가져온 것이 아닙니다. 보낸 요청의
      절반은 `narrow_rule`의 문법에 맞게 작성했으므로 폴백 비율은 실제 사용을 나타내지 않습니다.
requests: cases/hints.jsonl
select: "length(candidates) == `3`"
origin: id
distinct_by: "[request, candidates]"
expect:
  json: "status == 'unverified_heuristic'"
  exchange: "sort(response.verification_order[].id) == sort(request.candidates[].id)"
tally: [fallback_reason]
workloads: [same, distinct]
repeats: 3
warmup: 20
timed: 1024
evidence: full
baselines: [bm25]
arms:
  fixed_order:
    command: ["{{ python }}", -P, -m, agentbench.examples.hints, --stream, --baseline, fixed_order]
    files: &pins [../generator/agentbench/examples/hints.py, ../generator/agentbench/examples/words.py]
  bm25:
    command: ["{{ python }}", -P, -m, agentbench.examples.hints, --stream, --baseline, bm25]
    files: *pins
  lexical_ordered:
    command: ["{{ python }}", -P, -m, agentbench.examples.hints, --stream, --baseline, lexical_ordered]
    files: *pins
  narrow_rule:
    command: ["{{ python }}", -P, -m, agentbench.examples.hints, --stream, --baseline, narrow_rule]
    files: *pins
