measure:
  agent: 智能体试验
amount:
  exploration_tokens: 探索 token
metric:
  exploration_tokens: 探索 token 数
  input_tokens: 输入 token 数
  cached_tokens: 缓存命中 token 数
  cache_write_tokens: 缓存写入 token 数
  output_tokens: 输出 token 数
  files_read: 读取的文件数
  files_read_before_edit: 首次修改前读取的文件数
  files_edited: 修改的文件数
  irrelevant_reads: 无关读取数
  irrelevant_read_ratio: 无关读取占比
  recall: 召回率
  success: 成功率
  index_ms: 首次索引
  incremental_index_ms: 增量索引
condition:
  model: 模型
  agent: 智能体
  agent_version: 智能体版本
  code_version: 代码版本
  permissions: 权限
  timing: 计时方式
  expected_files: 预期文件列表
agent:
  demonstration: 这是使用脚本化模型的演示，不能证明任何节省。
  solved_support: 完成的任务：{arm} {arm_rate}，{baseline} {baseline_rate}。
  low_quality: '{arm} 与 {baseline} 因质量不达标而排除的配对：{total} 对中的 {count} 对（{reasons}）。'
  success: 任务完成了吗？
  success_text: 已判定的试验中过半成功，即视为任务完成。超时算作失败；运行框架或服务商的故障不算。
  solved: 完成的任务
  successes: 成功的试验
  unknown: 结果未知
  errors: 出错
  paired: 逐用例比较，{total} 个用例中，{arm} 的成功率有 {wins} 个高于 {baseline}，{losses} 个低于它（精确符号检验，p = {p}）。
  cost: 一次成功的代价
  cost_text: 按全部试验计算，包括失败的试验。
  prices: '{arm} 的价格（每百万 token）：输入 {input}，缓存命中 {cached}，输出 {output}。'
  all_tokens: token 总数
  tokens_per_success: 每次成功的 token 数
  total_cost: 费用
  cached_cost: 其中缓存命中部分
  cost_per_success: 每次成功的费用
  payback: 索引何时回本
  saved: 每个任务净节省的时间
  tasks: 回本所需任务数
  never: 无法回本
  both: 两类证据
  both_text: 有一个检索计划使用相同的用例。若在至少一半用例上有明确的节省，且召回率（检索）或成功率（试验）不低于基线，则证据成立。
  both_hold: 对 {arm} 而言，检索与智能体试验两类证据均成立。
  not_both: 对 {arm} 而言，两类证据并非都成立。检索：{retrieval}。智能体试验：{trials}。
  holds:
    holds: 成立
    fails: 不如基线
    open: 尚未证实
  missed: 遗漏的文件
  trials: 全部试验
  repeat: 重复
  not_passed: 未通过的试验
  reproduce: 自行让智能体完成每个任务，然后记录试验：
  notes: 试验备注
  tests: 测试通过
  reviewer: 评审接受
  wrong_relations: 工具关系图中的错误关系
  answer:
    passed: 是
    failed: 否
  replaced: 被更正的试验
  chart: 各用例的{what}，{arm} 与 {baseline} 对照：{rows}
  chart_key: 各用例的{what}。连线连接计入比较的一对中位数；空心标记是未通过的试验。
  method: 每次试验是一个智能体处理一个任务。探索 token 是发起首次成功修改的那条响应之前，所有模型响应的输入（含缓存）与输出之和。召回率是预期文件中被读取或修改的比例；无关读取是读取的其他文件。试验成功且召回率达标即为通过；一个方案过半试验通过，即通过该用例。
  accept: 判定成功的命令
  command: '{arm} 的命令'
  conditions: '{arm} 的智能体与模型'
  origins: '{arm} 的试验'
  origin:
    launched: 启动 {count} 次
    recorded: 记录 {count} 次
    harbor: 从 Harbor 导入 {count} 次
  labels: 预期文件
limitation:
  demonstration: 模型是脚本化的：这只是演示，其数字不能证明任何节省。
  labels_unconfirmed: 预期文件未经独立确认。
  order_not_alternated: '{arm} 与 {baseline} 没有交替运行：{total} 对中有 {count} 对都是同一方先运行。'
  tool_not_used: '{total} 次试验中有 {count} 次，{arm} 从未调用它应当使用的工具。'
  baseline_used_tool: '{total} 次试验中有 {count} 次，基线 {arm} 调用了被测工具。'
  transcript_gaps: '{arm} 的 {total} 次试验中有 {count} 次，会话记录未能显示全部文件或调用。'
  no_transcript: '{arm} 的 {total} 次试验中有 {count} 次没有可读的会话记录，因此不知道读取了哪些文件。'
  transcript_reused: 有 {count} 次试验重复使用了其他试验的会话记录，不构成独立证据。
  unseen_edits: '{total} 次试验中有 {count} 次，{arm} 修改了会话记录中未显示的文件，因此首次修改的时间存疑。'
  reindex_failed: '{total} 次试验中有 {count} 次，{arm} 未能更新索引。'
  code_unverified: 记录 {arm} 的 {total} 次试验中的 {count} 次时，代码库目录已有改动，因此无法确定它们的起始代码。
  expected_typed: '{arm} 的 {total} 次试验中有 {count} 次，预期文件是事后手动输入的，并非取自用例。'
  success_disputed: '{arm} 的 {total} 次试验中有 {count} 次被记为成功，但测试未通过或评审未接受。'
  carried_over: '{arm} 的 {total} 次试验中有 {count} 次沿用自之前的运行。'
