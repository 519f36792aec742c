# yaml-language-server: $schema=schemas/retrieval.json
measure: retrieval
title:
  en: Finding the files for a task in httpx
  vi: Tìm tệp cho một tác vụ trong httpx
  zh: 在 httpx 中为任务查找文件
  ko: httpx에서 작업에 필요한 파일 찾기
summary:
  en: >-
    Given a bug report or a feature request, each arm names at most five of httpx's source files.
    Does it keep the files that the change would touch, and how much less is left to read?
  vi: >-
    Với một báo cáo lỗi hoặc yêu cầu tính năng, mỗi phương án nêu tối đa năm tệp mã nguồn của httpx.
    Nó có giữ lại các tệp cần sửa không, và lượng mã phải đọc giảm được bao nhiêu?
  zh: 给定一条缺陷报告或功能请求，每个方案最多列出 httpx 的五个源文件。需要修改的文件是否都在其中？要读的内容又少了多少？
  ko: >-
    버그 보고나 기능 요청이 주어지면 각 방식은 httpx 소스 파일을 최대 다섯 개 고릅니다.
    수정해야 할 파일을 빠뜨리지 않는지, 읽을 양은 얼마나 줄어드는지 측정합니다.
labels:
  source: model
  by:
    en: A language model wrote and labelled the tasks from httpx's source, before any arm ran on them.
    vi: Một mô hình ngôn ngữ đã viết và gán nhãn các tác vụ từ mã nguồn httpx, trước khi chạy bất kỳ phương án nào.
    zh: 任务及其标注由语言模型阅读 httpx 源码后写成，早于任何方案的运行。
    ko: 어떤 방식도 실행하기 전에 언어 모델이 httpx 소스를 읽고 작업을 작성하고 레이블을 붙였습니다.
limitations:
  - en: The tasks are invented, and nobody carried them out; another solution could touch other files.
    vi: Các tác vụ là giả định và chưa được thực hiện; một cách giải khác có thể sửa những tệp khác.
    zh: 这些任务是虚构的，并未实际完成；换一种解法可能会改动别的文件。
    ko: 작업은 가상으로 만든 것이며 실제로 수행하지 않았습니다. 다른 해법은 다른 파일을 고칠 수도 있습니다.
corpus: corpora/httpx-pypi.yaml
cases: cases/httpx-retrieval.yaml
tokenizer: cl100k_base
evidence: digest
limit: 5 # of 23 files; the default of 12 would be half of them
subject: navigator
baselines: [full-scan, filename-search, bm25]
arms:
  full-scan: {use: full-scan}
  filename-search: {use: filename-search}
  bm25: {use: bm25}
  navigator: arms/navigator-route.yaml
