git: https://github.com/spf13/cobra
rev: adbc8813901bba65827259daa8e22ff94ec1f30e
language: go
include: ["*.go", /go.mod]
exclude: ["*_test.go"]
