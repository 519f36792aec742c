# yaml-language-server: $schema=schemas/tokens.json
measure: tokens
title:
  en: Tokens on FastAPI
  vi: Token trên FastAPI
  zh: FastAPI 上的 token 用量
  ko: FastAPI 토큰 사용량
summary:
  en: Four everyday tasks on FastAPI 0.135.3, done with shell commands and with one call to the navigator.
  vi: Bốn tác vụ thường gặp trên FastAPI 0.135.3, thực hiện bằng lệnh shell và bằng một lần gọi navigator.
  zh: 在 FastAPI 0.135.3 上完成四类日常任务，分别使用 shell 命令和一次 navigator 调用。
  ko: FastAPI 0.135.3에서 네 가지 일상 작업을 셸 명령과 navigator 호출 한 번으로 각각 수행합니다.
limitations:
  - en: Answers about callers are checked by the files that they name, not line by line.
    vi: Câu trả lời về nơi gọi được kiểm tra theo các tệp được nêu tên, không theo từng dòng.
    zh: 关于调用方的回答只按其提到的文件检查，不逐行核对。
    ko: 호출자에 관한 답변은 줄 단위가 아니라 언급한 파일로 검사합니다.
  - en: The cases leave out names that are defined more than once, where an index has most to gain over grep.
    vi: Các trường hợp không gồm những tên được định nghĩa nhiều lần, vốn là nơi chỉ mục có lợi thế nhất so với grep.
    zh: 用例不含被多次定义的名称，而索引相对 grep 的优势恰在此处最大。
    ko: 여러 번 정의된 이름은 케이스에서 제외했습니다. 인덱스가 grep보다 가장 유리한 경우입니다.
corpus: corpora/fastapi.yaml
tokenizer: cl100k_base
evidence: digest # the answers quote FastAPI's source
cases: cases/fastapi.yaml
baselines: [naive, skilled]
arms:
  naive: {use: naive}
  skilled: {use: skilled}
  navigator: arms/navigator.yaml
budgets:
  - {arm: navigator, metric: pass_rate, at_least: 0.95}
  - {arm: navigator, metric: tokens, max_increase: 5%}
