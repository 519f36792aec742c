git: https://github.com/honojs/hono
rev: 28a9c128912de19f3fb28b00ae289c9b93f6f392
language: typescript
include: ["src/**/*.ts", /tsconfig.json, /tsconfig.base.json, /tsconfig.build.json]
exclude: ["*.test.ts"]
