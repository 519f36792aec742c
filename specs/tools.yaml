# yaml-language-server: $schema=schemas/tokens.json
measure: tokens
manual: true # it installs the tools; docs/comparison.md gives the method
title:
  en: Code navigation tools against grep
  vi: Các công cụ điều hướng mã so với grep
  zh: 代码导航工具与 grep 的比较
  ko: 코드 탐색 도구와 grep 비교
summary:
  en: Four everyday tasks, drawn at random from six public code bases in Python, Go and TypeScript. Every answer is checked, and every tool's version is pinned.
  vi: Bốn tác vụ thường gặp, lấy ngẫu nhiên từ sáu kho mã công khai viết bằng Python, Go và TypeScript. Mọi câu trả lời đều được kiểm tra, và phiên bản của mỗi công cụ được cố định.
  zh: 四类日常任务，随机抽自六个公开代码库，语言为 Python、Go 和 TypeScript。每个回答都经过检查，每个工具的版本均已固定。
  ko: Python, Go, TypeScript로 된 공개 코드베이스 여섯 곳에서 네 가지 일상 작업을 무작위로 뽑았습니다. 모든 답변을 검사하며, 각 도구의 버전은 고정했습니다.
limitations:
  - en: The calls were chosen by this project from each tool's documentation, not by the tools' authors, who may know cheaper ones.
    vi: Các lệnh gọi do dự án này chọn theo tài liệu của từng công cụ, không phải do tác giả công cụ; họ có thể biết cách gọi ít tốn kém hơn.
    zh: 调用方式由本项目依据各工具的文档选定，而非出自工具作者；他们可能知道更省的用法。
    ko: 호출 방식은 도구 개발자가 아니라 이 프로젝트가 각 도구의 문서를 보고 골랐습니다. 개발자는 더 저렴한 호출을 알고 있을 수 있습니다.
  - en: A longer answer may hold context that saves a later call. The checks only ask that it is not wrong.
    vi: Câu trả lời dài hơn có thể chứa ngữ cảnh giúp bớt một lần gọi sau đó. Phép kiểm tra chỉ yêu cầu câu trả lời không sai.
    zh: 较长的回答可能包含能省去后续调用的上下文。检查只要求回答没有错误。
    ko: 더 긴 답변에는 이후 호출을 줄여 주는 맥락이 담겨 있을 수 있습니다. 검사는 답변이 틀리지 않았는지만 확인합니다.
  - en: The code bases are libraries of modest size, without their tests or dependencies. In a larger one, grep finds more that is beside the point.
    vi: Các kho mã là thư viện cỡ vừa, không kèm kiểm thử hay thư viện phụ thuộc. Trong kho mã lớn hơn, grep tìm ra nhiều kết quả không liên quan hơn.
    zh: 这些代码库都是规模不大的库，且不含测试和依赖。在更大的代码库中，grep 会找到更多无关结果。
    ko: 코드베이스는 크지 않은 라이브러리이며 테스트와 의존성은 뺐습니다. 더 큰 코드베이스에서는 grep이 관련 없는 결과를 더 많이 찾습니다.
corpora:
  httpx: {corpus: corpora/httpx.yaml, cases: cases/httpx.yaml}
  fastapi: {corpus: corpora/fastapi.yaml, cases: cases/fastapi.yaml}
  gin: {corpus: corpora/gin.yaml, cases: cases/gin.yaml}
  cobra: {corpus: corpora/cobra.yaml, cases: cases/cobra.yaml}
  hono: {corpus: corpora/hono.yaml, cases: cases/hono.yaml}
  zod: {corpus: corpora/zod.yaml, cases: cases/zod.yaml}
tokenizer: cl100k_base
evidence: digest # the answers quote other people's code
baselines: [naive, skilled]
arms:
  naive: {use: naive}
  skilled: {use: skilled}
  awk: {use: awk}
  ast-grep: {use: ast-grep}
  code-index: {use: code-index}
  code-review-graph: {use: code-review-graph}
  codegraph: {use: codegraph}
  codegraph-tuned: {use: codegraph-tuned}
  ctags: {use: ctags}
  jcodemunch: {use: jcodemunch}
  serena: {use: serena}
