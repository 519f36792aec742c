# yaml-language-server: $schema=schemas/tokens.json
measure: tokens
manual: true # needs `make servers`
title:
  en: Three MCP servers on httpx
  vi: Ba máy chủ MCP trên httpx
  zh: 三个 MCP 服务器在 httpx 上的表现
  ko: httpx에서 비교한 MCP 서버 세 가지
summary:
  en: codegraph, code-index-mcp and serena at pinned versions, on the cases of the httpx plan. `make servers` installs them.
  vi: codegraph, code-index-mcp và serena ở các phiên bản cố định, trên các trường hợp của kế hoạch httpx. Cài đặt bằng `make servers`.
  zh: 固定版本的 codegraph、code-index-mcp 和 serena，用例与 httpx 方案相同。可用 `make servers` 安装。
  ko: 버전을 고정한 codegraph, code-index-mcp, serena를 httpx 계획과 같은 케이스로 측정합니다. `make servers`로 설치합니다.
limitations:
  - en: The calls were chosen by this project, not by the servers' authors, who may know cheaper ones.
    vi: Các lệnh gọi do dự án này chọn, không phải do tác giả các máy chủ; họ có thể biết cách gọi ít tốn kém hơn.
    zh: 调用方式由本项目选定，而非各服务器的作者；他们可能知道更省的用法。
    ko: 호출 방식은 서버 개발자가 아니라 이 프로젝트가 골랐습니다. 개발자는 더 저렴한 호출을 알고 있을 수 있습니다.
  - en: A longer answer may hold context that saves a later call. The checks only ask that it is not wrong.
    vi: Câu trả lời dài hơn có thể chứa ngữ cảnh giúp bớt một lần gọi sau đó. Phép kiểm tra chỉ yêu cầu câu trả lời không sai.
    zh: 较长的回答可能包含能省去后续调用的上下文。检查只要求回答没有错误。
    ko: 더 긴 답변에는 이후 호출을 줄여 주는 맥락이 담겨 있을 수 있습니다. 검사는 답변이 틀리지 않았는지만 확인합니다.
corpus: corpora/httpx.yaml
tokenizer: cl100k_base
evidence: digest # the answers quote httpx's source
cases: cases/httpx.yaml
baselines: [naive, skilled]
arms:
  naive: {use: naive}
  skilled: {use: skilled}
  codegraph: arms/codegraph.yaml
  codegraph-targeted: arms/codegraph-targeted.yaml
  code-index: arms/code-index.yaml
  serena: arms/serena.yaml
  navigator: arms/navigator.yaml
