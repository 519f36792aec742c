site:
  title: 基准测试
  theme: 切换浅色或深色主题
  overview: 概览
  intro: 节省幅度以最强的基线为对照，且只计入双方都通过的用例。
  empty: 尚无测试计划。
  untranslated: 尚无译文，以下为作者原文。
  untranslated_title: 标题尚无译文。
  capped: 共 {total} 行，此处显示 {count} 行。完整数据见原始文件。
  more_limitations: 全部局限（{count}）
measure:
  tokens: Token 效率
heading:
  results: 结果
  arms: 各方案及通过率
  cases: 逐个用例
  losses: 基线占优的用例
  failures: 未通过的用例
  limitations: 局限
  method: 方法
  reproduce: 如何复现
  raw: 原始文件
mark:
  sealed: 已封存
  incomplete: 未完成
  earlier_spec: 按旧版规格测得
  damaged: 已排除损坏的文件
  not_run: 尚未测量
notice:
  not_run: 此计划尚无已保存的运行。测量方法：
  earlier_spec: 本次运行之后规格已有改动，以下数字对应当时的规格。
  damaged: 因损坏或被改动而排除：{name}
verdict:
  fewer: '{baseline} 的{what}是 {arm} 的 {ratio}。'
  more: '{arm} 的{what}更多，是 {baseline} 的 {ratio}。'
  quotient: '{what}：{baseline} 是 {arm} 的 {ratio}。'
  unclear: '{arm} 与 {baseline} 的{what}没有明显差异。'
  difference: '{what}：{arm} 为 {value}，{baseline} 为 {other}。'
  ranges: '{what}：在 {total} 个用例中，{arm} 有 {better} 个优于 {baseline}，{worse} 个不如它，其余无明显差异。'
  none: '{arm} 与 {baseline} 之间没有可用数字：没有用例构成有效比较。'
  alone: '{arm} 通过了 {total} 个用例中的 {passed} 个，没有可对照的方案。'
  few_passed: '{total} 个用例中仅 {count} 个可供比较。在这些用例中：{sentence}'
  support: 参与比较的用例：{pairs}。通过：{arm} {arm_rate}，{baseline} {baseline_rate}。
  unchecked: 参与比较的用例：{pairs}。回答未经检查。
  strongest: '{count} 个基线中 {baseline} 最强。'
  interval: 95% 置信区间 {span}
  no_interval: 用例太少，无法给出置信区间
tone:
  better: 更好
  worse: 更差
  no_clear_difference: 无明显差异
  too_few: 样本太少
  none: 无数字
amount:
  tokens: ' token 用量'
metric:
  tokens: Token 数
  calls: 调用次数
  request_tokens: 请求 token 数
  duration_ms: 耗时
  file_recall: 文件召回率
  file_precision: 文件精确率
task:
  read_one_function: 读取一个函数
  find_callers: 查找调用方
  pre_edit_blast_radius: 修改前的影响范围
  locate_and_inspect: 定位并查看
status:
  ok: 通过
  wrong: 回答错误
  unsupported: 不支持
  error: 出错
  timeout: 超时
  not_started: 未开始
  low_recall: 召回率过低
  failed: 失败
  unknown: 结果未知
  unchecked: 未检查
  not_measured: 未测量
  mixed_sources: 来源不一致
source:
  counted: 实际计数
  estimated: 估算
  provider: 由服务商报告
  typed: 手动输入
unit:
  percent: '{value}%'
  points: '{value} 个百分点'
  span: '{low} 至 {high}'
  labelled: '{value}（{label}）'
  s: '{value} 秒'
  ms: '{value} ms'
  us: '{value} µs'
  bytes: '{value} B'
  kib: '{value} KiB'
  mib: '{value} MiB'
  gib: '{value} GiB'
  usd: '{value} 美元'
column:
  case: 用例
  arm: 方案
  baseline: 基线
  task: 任务
  metric: 指标
  passed: 通过
  ratio: 比值
  interval: 95% 置信区间
  median: 中位数
  mean: 平均值
  geomean: 几何平均
  of_totals: 总量之比
  reduction: 降幅
  range: 范围
  reason: 原因
  status: 结果
  compared: 参与比较
  lost: 落后
  difference: 差值
  verdict: 结论
  total: 合计
  item: 项目
  value: 值
  against: '{arm} 对 {baseline}'
  comparison: 比较
results:
  ratio: 比值是逐个用例用基线的数值除以方案的数值：大于 1× 表示该方案用量更少。
  needs: 需 {count} 个用例
  arms: 每个数字是该方案在有取值的用例上的平均值，因此各行涵盖的用例可能不同。
  cases: 各用例的{what}。点开用例可查看每个方案收到的请求和给出的回答。
  no_limitations: 数据中未发现局限，作者也未列出。
chart:
  ratios: 对数坐标上的比值及其 95% 置信区间：{rows}
  all: 全部用例
  baseline_wins: ← 基线用量更少
  arm_wins: 工具用量更少 →
  key: 小点代表各个用例，大标记是其几何平均，横线是 95% 置信区间。
method:
  gate: 各方案按用例逐一比较。只有双方都通过时才计入节省，主要数字以最强的基线为对照。不重试，也不丢弃任何结果。
  ratio: 主要数字是各比值的几何平均，其 95% 置信区间由比值的对数按 t 分布算出。置信区间至少需要 6 个用例。
  corpus: 代码库
  files: '{count} 个文件，{size}'
  corpus_digest: 代码库摘要
  cases: 用例数
  repeats: 重复次数
  min_recall: 通过所需的召回率
  tokenizer: 分词器
  version: '{arm} 的版本'
  commit: 提交
  platform: 平台
  cpus: '{count} 个 CPU'
  run: 运行
  seal: 封存
reproduce:
  run: 在存放规格的项目中运行：
raw:
  csv: 全部观测（CSV）
  summary: 比较结果（JSON）
  part: 原始存档：
  specs: 当前规格：
evidence:
  title: 证据
  back: 返回结果
  whole: 完整回答
  cut: 仅显示开头部分。
  digest: 仅保存了校验和：
  repeat: 重复
  more: 其余步骤和重复见原始文件。
tokens:
  by_task: 按任务
  spread: 比值的分布
  head_to_head: 正面比较
  common: 基于所有方案都通过的 {count} 个用例。
  bill: 完整开销
  bill_text: 服务器的工具定义和说明在每次会话中、首次调用之前就会消耗 token。此处的节省已计入请求。
  schema: 工具定义 token 数
  instructions: 说明 token 数
  tools: 工具数
  setup: 准备与索引
  memory: 内存峰值
  saved: 每个任务节省的 token
  break_even: 回本所需任务数
  never: 无法回本
  calls: 每个任务的调用次数
  requests: 每个任务的请求 token 数
  fields: Token 花在哪里：{arm}
  anatomy: 其 JSON 回答共 {tokens} 个 token，其中值本身占 {payload}，其余为键和语法。改用紧凑 JSON 可节省 {saved} 个 token（{share}）。
  anatomy_compact: 其 JSON 回答共 {tokens} 个 token，其中值本身占 {payload}，其余为键和语法。改用紧凑 JSON 不会再有节省。
  redundant: '{field} 在 {count} 个条目中有 {count} 个是多余的（{why}）；去掉可节省 {tokens} 个 token（{share}）。'
  waste:
    empty: 始终为空
    constant: 始终不变
    equal: 始终等于 {sibling}
    prefix: 始终是 {sibling} 的前缀
  redundant_label: 多余
  chart: 各字段的 token 数：{rows}
  method: 每个方案按下列步骤完成每个用例。其开销是全部返回内容的 token 数，回答则对照用例的预期进行检查。
  steps: 步骤
  content: MCP 回答中计数的部分
limitation:
  incomplete: 运行未完成：{total} 次观测中缺少 {count} 次。
  corrected: 有 {count} 次观测被后来的观测取代；全部仍保留在原始文件中。
  typed_values: 部分数值为手动输入，并非测量所得。
  most_excluded: '{arm} 与 {baseline} 的比较排除了多数用例（{total} 个中的 {count} 个），数字只反映少数情况。'
  exclusions: '{arm} 与 {baseline} 的比较排除了 {total} 个用例中的 {count} 个。'
  few_cases: '{arm} 与 {baseline} 的比较仅基于 {count} 个用例；不足 {needed} 个时仅供参考。'
  zero_values: '{arm} 与 {baseline} 的比较中有 {count} 个用例取值为零：计入总量，但没有比值。'
  mixed_sources: '{arm} 与 {baseline} 的数值来源不同，因此排除了 {count} 个用例。'
  conditions_differ: '{arm} 与 {baseline} 的运行条件不同：{condition} 不一致。'
  unchecked: 回答未经检查：没有用例给出预期，简短的错误回答也会显得像是节省。
  some_unchecked: 未检查的用例不计入任何数字：{total} 个中有 {count} 个。
  duplicate_cases: 有 {count} 个用例与其他用例重复，使置信区间显得比实际更窄。
  tool_restarted: '{arm} 重启了 {count} 次。'
  repeats_differ: '{arm} 在 {count} 个用例中各次重复的回答不一致。'
  estimated_tokens: Token 数是按字符数估算的，并非由分词器计数。
  own_repository: 代码库是本项目自己的仓库，工具作者对它十分熟悉。
  one_language: 代码库只有 {language} 一种语言，其他语言的结果可能不同。
  skipped_files: 有 {count} 个文件未纳入代码库，例如链接或过大的文件。
  uncommitted_changes: 项目存在未提交的改动，仅凭该提交可能无法复现本次运行。
  unlisted_tool: 在 {total} 次观测中有 {count} 次，{arm} 调用了服务器未列出的工具；智能体无法发出这种调用。
  non_text_content: 在 {total} 次观测中有 {count} 次，{arm} 返回了非文本内容，这部分未计数。
  weak_baseline: 所有基线都读取整个文件。细心的智能体不会这样做，因此节省很可能被高估。
  no_baseline: 此计划没有基线，因此无法说明任何节省。
  uses_expected: '{arm} 得到了部分预期答案，而真实的智能体不会有这些信息。'
  own_tool: '{arm} 是 agentbench 自带的示例工具，由本基准测试的作者编写。'
  inherited_home: '{arm} 使用了用户的主目录，其中的设置和缓存可能影响结果。'
