# What an agent does when it takes no care. Its steps are in ../tasks.yaml.
title: {en: naive cat and grep, vi: cat và grep đơn giản, zh: 朴素的 cat 与 grep, ko: 단순 cat·grep}
