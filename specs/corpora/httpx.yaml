git: https://github.com/encode/httpx
rev: 26d48e0634e6ee9cdc0533996db289ce4b430177 # 0.28.1
language: python
include: ["httpx/**/*.py"]
