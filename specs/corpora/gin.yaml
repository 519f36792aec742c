git: https://github.com/gin-gonic/gin
rev: dcaa4296d111981ffb31ac3eba90bb63e1eb5ab9
language: go
include: ["*.go", /go.mod]
exclude: ["*_test.go", testdata/]
