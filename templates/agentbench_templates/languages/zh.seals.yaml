seal:
  heading: 封存
  text: 本次运行是对封存计划的重放。计划、输入和工具都已事先记录，其中任何一项有变动，运行都会被拒绝。
  checksum: 封存的 SHA-256
  sealed: 封存日期（以作者的时钟为准）
  source: 源代码提交
  dirty: 含未提交的改动
  holder: 包含封存文件的提交
  none: 无
  plan: 计划及各轮顺序
  corpus: 语料：请求原文或文件摘要
  preparation: 选中和排除的内容
  recipe: 构建步骤与平台
  results: 原始结果
  summary: 汇总
  replays: 本计划已保存的每次重放都是一次独立的运行。
  not_current: 本页数据来自之后一次未经封存的运行。
limitation:
  seal_uncommitted: 重放时封存文件尚未提交，因此封存先于结果这一点只有作者的说法为证。
  seal_unpinned: '{arm} 没有固定任何文件，封存只涵盖它指定的程序，不涵盖这些程序加载的代码。'
