git: https://github.com/colinhacks/zod
rev: e516c3baf22615e20934116abebfed6c000222c2
language: typescript
include: ["packages/zod/src/**/*.ts", packages/zod/tsconfig.json, packages/zod/package.json, .configs/tsconfig.base.json]
exclude: [tests/, benchmarks/]
