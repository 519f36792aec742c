measure:
  retrieval: 查找所需文件
amount:
  estimated_context_tokens: 估算上下文 token 数
metric:
  precision: 精确率
  candidates: 候选文件数
  candidate_reduction: 文件数缩减率
  estimated_context_tokens: 上下文 token
  estimated_token_reduction: token 缩减率
  reciprocal_rank: 倒数排名
  ndcg_at_10: nDCG@10
  answer_tokens: 回答本身的 token
  query_ms: 查询耗时
retrieval:
  figure: '{ratio}，{pairs} 个用例，召回率 {recall}'
  recall_alone: 召回率 {recall}
  verdict: '{arm} 的召回率为 {recall}，{baseline} 为 {other}。{saving}'
  estimate: 上下文 token 是候选文件的字节数除以 {divisor} 后向上取整。这是可重复的大小估算，不是服务商的账单：不含缓存、协议开销和系统提示词。旁边列出的是分词器对同一批文件的计数。
  savings: 双方召回率均达到 {recall} 时的节省
  paired_recall: 全部用例上的召回率配对比较
  quality: 候选文件的质量
  quality_text: 各方案在已作答用例上的平均值，不论是否通过。全量扫描没有顺序，因此没有排名指标。
  answered: 已作答
  size: 候选文件的大小
  size_text: 同一批用例上的平均值。这些是大小而非节省：漏掉文件的方案同样显得小。
  by_tokens: 召回率与 token 预算
  by_tokens_text: 按顺序整份读取候选文件，直到下一个超出预算为止。越靠左上越好。整个代码库估算为 {tokens} 个 token。
  tokens_axis: 已读 token（估算，对数刻度）
  by_rank: 召回率与已读文件数
  rank_axis: 前 k 个候选文件
  chart: '{title}。最终召回率：{rows}'
  cost: 索引的开销
  cost_text: 每项索引耗时只测量一次，工具的首次索引包含启动时间。增量索引在修改一个文件后测量。内置方案在进程内作答，工具则经由管道或套接字。
  first_index: 首次索引
  update: 修改一个文件后
  median_query: 查询耗时中位数
  cached: 测于缓存索引建立之时
  rebuilds: 全部重建
  missed: 漏掉的文件
  labels: 标注来源
  labels_line: 预期文件的标注来源：{labels}
  source:
    people: 人工
    model: 语言模型
    history: git 历史
    tool: 被测工具本身
    unknown: 未说明
  confirmed: 已经独立确认
  method: 每个方案根据一段任务描述给出候选文件。取其前 {limit} 个不重复的路径，与用例的预期文件对照评分；全量扫描不截断。不存在的路径会拉低精确率。
  arm:
    full-scan: 代码库中的全部文件。
    filename-search: 只用任务中的词匹配文件名和目录名。
    bm25: 对路径和内容做 BM25 检索，并拆分标识符。
limitation:
  labels_unknown: 计划未说明预期文件由谁选定。
  labels_from_tool: 预期文件来自被测工具本身，其召回率只能说明它与自己一致。
  labels_by_model: 预期文件由模型标注，未经独立确认。
  labels_from_history: 预期文件是各次提交改动过的文件；完成任务可能还需阅读其他文件。
  full_scan_only: 唯一的基线会读取整个代码库。没有智能体会这样做，因此节省被夸大了。
  small_corpus: 总共只有 {total} 个文件，而每个方案可列出 {limit} 个，随机挑选也能找到不少预期文件。
  limit_too_low: 有 {count} 个用例的预期文件过多，在 {limit} 个的上限内无法通过。
  task_names_file: '{total} 个用例中有 {count} 个的任务直接写出了预期文件的路径，因而很容易找到。'
  recorded_run: '{arm} 读自 TREC 文件；该文件如何生成、基于哪份代码，均未经核实。'
  missing_query: '{total} 条观测中有 {count} 条在 {arm} 的 TREC 文件里没有对应行，记为 0 分。'
  unknown_queries: '{arm} 的 TREC 文件中有 {count} 条查询不是本计划的用例（如“{query}”），已略去。'
  unknown_paths: '{total} 条观测中有 {count} 条，{arm} 给出了代码库中不存在的路径，这会拉低其精确率。'
  no_candidates: '{total} 条观测中有 {count} 条，{arm} 的回答里找不到任何路径，记为 0 分。'
  update_failed: '{arm} 在文件修改后未能更新索引，因此缺少这项耗时。'
