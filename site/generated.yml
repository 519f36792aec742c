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
hooks:
- site/theme/search_by_language.py
- site/theme/check_links.py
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
    toggle: Switch between light and dark
    overview: Overview
    not_found: There is no page at this address.
  - code: vi
    name: Tiếng Việt
    theme: vi
    title: Kết quả agentbench
    toggle: Chuyển giao diện sáng hoặc tối
    overview: Tổng quan
    not_found: Không có trang nào ở địa chỉ này.
  - code: zh
    name: 中文
    theme: zh
    title: agentbench 测试结果
    toggle: 切换浅色或深色主题
    overview: 概览
    not_found: 此地址没有对应的页面。
  - code: ko
    name: 한국어
    theme: ko
    title: agentbench 결과
    toggle: 밝은 테마와 어두운 테마 전환
    overview: 개요
    not_found: 이 주소에는 페이지가 없습니다.
nav:
- en:
  - Overview: en/index.md
  - Eight code navigation tools against grep:
    - All corpora: en/tools.md
    - httpx: en/tools.httpx.md
    - fastapi: en/tools.fastapi.md
    - gin: en/tools.gin.md
    - cobra: en/tools.cobra.md
    - hono: en/tools.hono.md
    - zod: en/tools.zod.md
  - Tokens on agentbench&#x27;s own source: en/own-source.md
  - Finding the files for a task in httpx: en/httpx-retrieval.md
  - Verification hints: en/hints.md
  - 'Demonstration: agent trials with a scripted model': en/agent-demo.md
- vi:
  - Tổng quan: vi/index.md
  - Tám công cụ điều hướng mã so với grep:
    - Tất cả kho mã: vi/tools.md
    - httpx: vi/tools.httpx.md
    - fastapi: vi/tools.fastapi.md
    - gin: vi/tools.gin.md
    - cobra: vi/tools.cobra.md
    - hono: vi/tools.hono.md
    - zod: vi/tools.zod.md
  - Token trên mã nguồn của chính agentbench: vi/own-source.md
  - Tìm tệp cho một tác vụ trong httpx: vi/httpx-retrieval.md
  - Gợi ý thứ tự kiểm chứng: vi/hints.md
  - 'Minh họa: lượt thử tác tử với mô hình theo kịch bản': vi/agent-demo.md
- zh:
  - 概览: zh/index.md
  - 八个代码导航工具与 grep 的比较:
    - 全部代码库: zh/tools.md
    - httpx: zh/tools.httpx.md
    - fastapi: zh/tools.fastapi.md
    - gin: zh/tools.gin.md
    - cobra: zh/tools.cobra.md
    - hono: zh/tools.hono.md
    - zod: zh/tools.zod.md
  - agentbench 自身源码上的 token 用量: zh/own-source.md
  - 在 httpx 中为任务查找文件: zh/httpx-retrieval.md
  - 核验顺序提示: zh/hints.md
  - 演示：使用脚本化模型的智能体试验: zh/agent-demo.md
- ko:
  - 개요: ko/index.md
  - 코드 탐색 도구 여덟 가지와 grep 비교:
    - 모든 코드베이스: ko/tools.md
    - httpx: ko/tools.httpx.md
    - fastapi: ko/tools.fastapi.md
    - gin: ko/tools.gin.md
    - cobra: ko/tools.cobra.md
    - hono: ko/tools.hono.md
    - zod: ko/tools.zod.md
  - agentbench 자체 소스의 토큰 사용량: ko/own-source.md
  - httpx에서 작업에 필요한 파일 찾기: ko/httpx-retrieval.md
  - 검증 순서 힌트: ko/hints.md
  - '시연: 스크립트 모델을 사용한 에이전트 시행': ko/agent-demo.md
not_in_nav: '/index.md

  /evidence/

  *~*.md

  '
