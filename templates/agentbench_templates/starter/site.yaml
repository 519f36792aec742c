# yaml-language-server: $schema=schemas/site.json
title: {en: Benchmarks, vi: Kết quả đo, zh: 基准测试, ko: 벤치마크}
languages: [en, vi, zh, ko]

# `agentbench build` writes a plan's headline into these files, between the markers
# <!-- agentbench:tokens --> and <!-- /agentbench -->:
# claims: [../README.md]
