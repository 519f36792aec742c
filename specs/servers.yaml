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
  - en: Some calls take the defining file from the case (serena's references, code-index's symbol body). An agent would first have to find it.
    vi: Một số lệnh gọi lấy tệp chứa định nghĩa từ trường hợp thử (tìm tham chiếu của serena, đọc thân hàm của code-index). Một agent sẽ phải tìm tệp đó trước.
    zh: 部分调用直接从用例获得定义所在的文件（serena 的引用查找、code-index 的符号正文），而智能体需要先找到它。
    ko: 일부 호출은 정의가 있는 파일을 케이스에서 받습니다(serena의 참조 찾기, code-index의 심볼 본문). 에이전트라면 그 파일부터 찾아야 합니다.
  - en: A longer answer may hold context that saves a later call. The checks only ask that it is not wrong.
    vi: Câu trả lời dài hơn có thể chứa ngữ cảnh giúp bớt một lần gọi sau đó. Phép kiểm tra chỉ yêu cầu câu trả lời không sai.
    zh: 较长的回答可能包含能省去后续调用的上下文。检查只要求回答没有错误。
    ko: 더 긴 답변에는 이후 호출을 줄여 주는 맥락이 담겨 있을 수 있습니다. 검사는 답변이 틀리지 않았는지만 확인합니다.
  - en: Answers about callers are checked by the files that they name, not line by line.
    vi: Câu trả lời về nơi gọi được kiểm tra theo các tệp được nêu tên, không theo từng dòng.
    zh: 关于调用方的回答只按其提到的文件检查，不逐行核对。
    ko: 호출자에 관한 답변은 줄 단위가 아니라 언급한 파일로 검사합니다.
  - en: The cases leave out names that are defined more than once, where an index has most to gain over grep.
    vi: Các trường hợp không gồm những tên được định nghĩa nhiều lần, vốn là nơi chỉ mục có lợi thế nhất so với grep.
    zh: 用例不含被多次定义的名称，而索引相对 grep 的优势恰在此处最大。
    ko: 여러 번 정의된 이름은 케이스에서 제외했습니다. 인덱스가 grep보다 가장 유리한 경우입니다.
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
