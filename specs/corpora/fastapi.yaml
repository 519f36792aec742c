git: https://github.com/fastapi/fastapi
rev: 1f442c454f2f74c7419f83c203e6333955399528 # 0.135.3
language: python
include: ["fastapi/**/*.py"]
