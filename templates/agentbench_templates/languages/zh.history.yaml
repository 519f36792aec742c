history:
  heading: 更新
  runs: 历次结果
  current: 当前
  superseded: 已被取代
  first: 首次测量。
  folded: 此后又测量 {count} 次，未发现变化，最近一次在{date}。
  releases: 发布版本：{names}。
  older: 更早的更新未列出。以下命令可说明任意两次运行的差异：
  note: 作者说明（{date}）
  csv: 全部运行及其原始文件目录（CSV）
  date: 日期
  release: 版本或提交
  result: 结果
  state: 状态
  chart: 最近 {count} 次运行的{what}，最新值：{rows}。序列中断 {breaks} 处。
  chart_key: 每个点代表一次运行。虚线表示中断：两侧数字测量的对象不同。空心点表示未完成的运行。
  more: 另外 {count} 个
  unchanged: 结果没有变化。
  undetected: 未检测到变化。
  incomplete: 两次运行中有未完成的。
  break: 序列在此中断：前后数字测量的对象不同。
  same: 未改变：{names}。
  part:
    corpus: 代码库
    cases: 用例
    tool: 已固定的工具
    tokenizer: 分词器
  shift: '{arm} 相对 {baseline} 的结果从 {before} 变为 {after}。'
  shift_still: '{arm} 相对 {baseline}：未检测到变化（此前 {before}，现在 {after}）。'
  no_figure: 无数字
  from_baseline: 基线带来的倍数为 {factor}：{name} 的{what}从 {before} 变为 {after}。
  from_arm: 工具带来的倍数为 {factor}：{name} 的{what}从 {before} 变为 {after}。
  side_same: '{name} 没有影响：其{what}保持在 {after}。'
  from_cases: 仅在其中一次运行中计入的用例带来的倍数为 {factor}。
  typical: 以上数量是两次运行均计入的 {count} 个用例的几何平均值。
  move: '{arm} 的{what}：从 {before} 变为 {after}（{count} 个用例的平均值）。'
  move_range: '{arm} 在 {case} 上的{what}：从 {before} 变为 {after}（中位数；两个范围不重叠）。'
  move_mixed: '{arm} 的{what}：个别用例有变化，但平均值仍为 {after}。'
  more_moves: 另有 {count} 项数字发生变化。
  lost: '{arm} 不再通过：{names}。'
  gained: '{arm} 现已通过：{names}。'
  cause:
    measure: 测量方式从 {before} 改为 {after}。
    tokenizer: 分词器从 {before} 改为 {after}。
    settings: 计划的设置有改动：{names}。
    machine: 机器从 {before} 换为 {after}。
    corpus: 代码库有改动。
    cases_added: 新增用例：{names}。
    cases_removed: 删除的用例：{names}。
    cases_edited: 输入或预期有改动的用例：{names}。
    arm_added: 新增方案 {arm}。
    arm_removed: 删除了方案 {arm}。
    steps: '{arm} 的步骤有改动。'
    tool: '{arm} 的工具有改动。'
    version: '{arm} 的工具从 {before} 变为 {after}。'
    conditions: '{arm} 的运行条件不同：{names}。'
    baseline: '{arm} 的最强基线现为 {after}，此前为 {before}。'
    unrecorded: '{arm} 的回答变了，但记录中没有相关改动：其工具未完全固定，或回答本身不稳定。'
  demonstration: 演示
badge:
  link: 主要结果的徽章（SVG）
  versus: '{figure}（对比 {baseline}）'
  passed: 通过 {share}
  compared: 可比较 {share}
claim:
  sentence: '{text}。'
  figure: 数值为 {text}。
  measured: 测量于{date}。
  caveat: 注意：{text}
