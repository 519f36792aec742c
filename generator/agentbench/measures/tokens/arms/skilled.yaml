# What a good agent does with grep and a windowed reader. Its steps are in ../tasks.yaml.
title: {en: skilled grep, vi: grep thành thạo, zh: 熟练的 grep, ko: 숙련된 grep}
version: "2" # raised whenever its steps, or what they do, change
