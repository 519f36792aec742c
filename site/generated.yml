# Written by `agentbench build`. Put your own settings in mkdocs.yml, which inherits these.
site_name: agentbench results
docs_dir: site/pages
site_dir: site/html
use_directory_urls: false
theme:
  name: material
  custom_dir: site/theme
  language: en
  font: false
  icon:
    logo: material/scale-balance
  palette:
  - media: '(prefers-color-scheme: light)'
    scheme: default
    primary: custom
    accent: custom
    toggle:
      icon: material/weather-night
      name: Switch between light and dark
  - media: '(prefers-color-scheme: dark)'
    scheme: slate
    primary: custom
    accent: custom
    toggle:
      icon: material/weather-sunny
      name: Switch between light and dark
plugins:
  search:
    lang:
    - en
    separator: '[\s\-_,:!=\[\]()\"/，。、：；（）]+|\.(?!\d)|(?=[\u4e00-\u9fff\uac00-\ud7a3])|(?<=[\u4e00-\u9fff\uac00-\ud7a3])'
hooks:
- site/theme/search_by_language.py
markdown_extensions:
  tables: {}
  md_in_html: {}
  toc:
    toc_depth: 3
extra_css:
- assets/agentbench.css
extra_javascript:
- assets/agentbench.js
extra:
  alternate: true
  polyfills:
  - assets/iframe-worker.js
  languages:
  - code: en
    name: English
    theme: en
    title: agentbench results
  - code: vi
    name: Tiếng Việt
    theme: vi
    title: Kết quả agentbench
  - code: zh
    name: 中文
    theme: zh
    title: agentbench 测试结果
  - code: ko
    name: 한국어
    theme: ko
    title: agentbench 결과
nav:
- en:
  - Overview: en/index.md
  - Tokens on httpx: en/httpx.md
  - Tokens on FastAPI: en/fastapi.md
  - Tokens on Django: en/django.md
  - Three MCP servers on httpx: en/servers.md
  - Tokens on agentbench&#x27;s own source: en/own-source.md
  - Finding the files for a task in httpx: en/httpx-retrieval.md
  - Verification hints: en/hints.md
  - 'Demonstration: agent trials with a scripted model': en/agent-demo.md
- vi:
  - Tổng quan: vi/index.md
  - Token trên httpx: vi/httpx.md
  - Token trên FastAPI: vi/fastapi.md
  - Token trên Django: vi/django.md
  - Ba máy chủ MCP trên httpx: vi/servers.md
  - Token trên mã nguồn của chính agentbench: vi/own-source.md
  - Tìm tệp cho một tác vụ trong httpx: vi/httpx-retrieval.md
  - Gợi ý thứ tự kiểm chứng: vi/hints.md
  - 'Minh họa: lượt thử tác tử với mô hình theo kịch bản': vi/agent-demo.md
- zh:
  - 概览: zh/index.md
  - httpx 上的 token 用量: zh/httpx.md
  - FastAPI 上的 token 用量: zh/fastapi.md
  - Django 上的 token 用量: zh/django.md
  - 三个 MCP 服务器在 httpx 上的表现: zh/servers.md
  - agentbench 自身源码上的 token 用量: zh/own-source.md
  - 在 httpx 中为任务查找文件: zh/httpx-retrieval.md
  - 核验顺序提示: zh/hints.md
  - 演示：使用脚本化模型的智能体试验: zh/agent-demo.md
- ko:
  - 개요: ko/index.md
  - httpx 토큰 사용량: ko/httpx.md
  - FastAPI 토큰 사용량: ko/fastapi.md
  - Django 토큰 사용량: ko/django.md
  - httpx에서 비교한 MCP 서버 세 가지: ko/servers.md
  - agentbench 자체 소스의 토큰 사용량: ko/own-source.md
  - httpx에서 작업에 필요한 파일 찾기: ko/httpx-retrieval.md
  - 검증 순서 힌트: ko/hints.md
  - '시연: 스크립트 모델을 사용한 에이전트 시행': ko/agent-demo.md
not_in_nav: '/index.md

  /evidence/

  '
