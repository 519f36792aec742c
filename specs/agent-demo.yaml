# yaml-language-server: $schema=schemas/agent.json
# Needs `make agent-tools`. It calls no model and costs nothing.
measure: agent
demonstration: true
title:
  en: "Demonstration: agent trials with a scripted model"
  vi: "Minh họa: lượt thử tác tử với mô hình theo kịch bản"
  zh: 演示：使用脚本化模型的智能体试验
  ko: "시연: 스크립트 모델을 사용한 에이전트 시행"
summary:
  en: >-
    The Codex CLI, its shell and the navigator are real; the model is a script that searches, reads what it
    finds and applies a prepared edit. One edit is wrong on purpose, to show how a failed task is excluded.
  vi: >-
    Codex CLI, shell của nó và navigator đều là thật; mô hình chỉ là một kịch bản: tìm kiếm, đọc những gì tìm
    thấy rồi áp dụng một bản sửa có sẵn. Một bản sửa được cố ý làm sai để cho thấy tác vụ thất bại bị loại ra sao.
  zh: Codex CLI、它的 shell 和 navigator 都是真实的；模型只是一段脚本：先搜索，再读取搜到的文件，最后应用事先写好的修改。其中一处修改故意写错，用来展示失败的任务如何被排除。
  ko: >-
    Codex CLI와 그 셸, navigator는 실제 프로그램입니다. 모델은 검색하고, 찾은 파일을 읽고, 준비된 수정을 적용하는
    스크립트입니다. 실패한 작업이 어떻게 제외되는지 보이려고 수정 하나는 일부러 틀리게 했습니다.
limitations:
  - en: The scripted model reports one token for every four bytes, and the prices are made up. To run it, install Codex with `make agent-tools`.
    vi: Mô hình theo kịch bản tính mỗi bốn byte là một token, và giá chỉ là giả định. Để chạy, hãy cài Codex bằng `make agent-tools`.
    zh: 脚本化模型按每四个字节一个 token 上报，价格也是虚构的。运行前请先用 `make agent-tools` 安装 Codex。
    ko: 스크립트 모델은 4바이트를 토큰 하나로 보고하며, 가격은 임의로 정한 값입니다. 실행하려면 `make agent-tools`로 Codex를 설치하세요.
labels:
  source: model
  by:
    en: A language model wrote the code, the tasks and their expected files.
    vi: Một mô hình ngôn ngữ đã viết mã, các tác vụ và danh sách tệp mong đợi.
    zh: 代码、任务及预期文件均由语言模型编写。
    ko: 코드와 작업, 예상 파일은 언어 모델이 작성했습니다.
corpus: {path: agent-demo/code}
cases: agent-demo/cases.yaml
repeats: 2
accept: ["{{ python }}", -c, "{{ check }}"]
timeout: 300
prices: {input: 1, cached: 0.1, output: 10}
subject: navigator
baselines: [grep]
arms:
  grep:
    files: [agent-demo/scripted.py, agent-demo/script.json]
    run:
      - "{{ python }}"
      - &scripted "{{ project }}/specs/agent-demo/scripted.py"
      - "{{ id }}"
      - grep
      - &codex "{{ project }}/.tools/codex/node_modules/.bin/codex"
      - "{{ task }}"
    transcript: &transcript "{{ home }}/.codex/sessions/**/rollout-*.jsonl"
  navigator:
    files:
      - agent-demo/scripted.py
      - agent-demo/script.json
      - ../generator/agentbench/examples/navigator/*.py
      - ../generator/agentbench/examples/words.py
    run: ["{{ python }}", *scripted, "{{ id }}", navigator, *codex, "{{ task }}"]
    transcript: *transcript
    uses: ["mcp__navigator__*"]
    reads: {mcp__navigator__source: file}
