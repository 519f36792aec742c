# yaml-language-server: $schema=schemas/tokens.json
measure: tokens
title:
  en: Tokens on Django
  vi: Token trên Django
  zh: Django 上的 token 用量
  ko: Django 토큰 사용량
summary:
  en: Four everyday tasks on Django 3.2, done with shell commands and with one call to the navigator.
  vi: Bốn tác vụ thường gặp trên Django 3.2, thực hiện bằng lệnh shell và bằng một lần gọi navigator.
  zh: 在 Django 3.2 上完成四类日常任务，分别使用 shell 命令和一次 navigator 调用。
  ko: Django 3.2에서 네 가지 일상 작업을 셸 명령과 navigator 호출 한 번으로 각각 수행합니다.
corpus: corpora/django.yaml
tokenizer: cl100k_base
evidence: digest # the answers quote Django's source
cases: cases/django.yaml
subject: navigator
baselines: [naive, skilled]
arms:
  naive: {use: naive}
  skilled: {use: skilled}
  navigator: arms/navigator.yaml
budgets:
  - {arm: navigator, metric: pass_rate, at_least: 0.95}
  - {arm: navigator, metric: tokens, max_increase: 5%}
