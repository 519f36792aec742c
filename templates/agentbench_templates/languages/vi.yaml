site:
  title: Kết quả đo
  theme: Chuyển giao diện sáng hoặc tối
  overview: Tổng quan
  intro: Mức tiết kiệm được so với mốc mạnh nhất và chỉ tính những trường hợp cả hai bên đều đạt.
  empty: Chưa có kế hoạch đo nào.
  untranslated: Chưa có bản dịch; hiển thị nguyên văn của tác giả.
  untranslated_title: Tiêu đề chưa được dịch.
  capped: Hiển thị {count} trên {total} dòng. Tệp dữ liệu gốc có đầy đủ.
  more_limitations: Tất cả hạn chế ({count})
measure:
  tokens: Hiệu quả token
heading:
  results: Kết quả
  arms: Các phương án và tỷ lệ đạt
  cases: Từng trường hợp
  losses: Những chỗ mốc so sánh thắng
  failures: Các trường hợp không đạt
  limitations: Hạn chế
  method: Phương pháp
  reproduce: Cách tái lập
  raw: Tệp dữ liệu gốc
mark:
  sealed: Đã niêm phong
  incomplete: Chưa hoàn tất
  earlier_spec: Đo theo đặc tả cũ
  damaged: Đã bỏ qua tệp bị hỏng
  not_run: Chưa đo
notice:
  not_run: 'Kế hoạch này chưa có lần chạy nào được lưu. Để đo:'
  earlier_spec: Đặc tả đã thay đổi sau lần chạy này. Các con số ứng với đặc tả tại thời điểm đó.
  damaged: 'Bị bỏ qua vì đã hỏng hoặc bị sửa: {name}'
verdict:
  fewer: '{arm} dùng ít {what} hơn {baseline} {ratio}.'
  more: '{arm} dùng nhiều {what} hơn {baseline}: gấp {ratio}.'
  quotient: '{what}: {baseline} bằng {ratio} so với {arm}.'
  unclear: Không có khác biệt rõ ràng về {what} giữa {arm} và {baseline}.
  difference: '{what}: {arm} đạt {value}, so với {other} của {baseline}.'
  ranges: '{what}: {arm} tốt hơn {baseline} ở {better} trên {total} trường hợp và kém hơn ở {worse}; phần còn lại không khác biệt rõ ràng.'
  none: 'Không có số liệu cho {arm} so với {baseline}: không trường hợp nào cho phép so sánh hợp lệ.'
  alone: '{arm} đạt {passed} trên {total} trường hợp. Không có gì để so sánh.'
  few_passed: 'Chỉ so sánh được {count} trên {total} trường hợp. Trong số đó: {sentence}'
  support: 'Số trường hợp được so sánh: {pairs}. Đạt: {arm} {arm_rate}, {baseline} {baseline_rate}.'
  unchecked: 'Số trường hợp được so sánh: {pairs}. Câu trả lời chưa được kiểm tra.'
  strongest: Trong {count} mốc so sánh, {baseline} là mốc mạnh nhất.
  interval: 'Khoảng tin cậy 95%: {span}'
  no_interval: Quá ít trường hợp để tính khoảng tin cậy
tone:
  better: tốt hơn
  worse: kém hơn
  no_clear_difference: không khác biệt rõ
  too_few: quá ít để kết luận
  none: không có số liệu
amount:
  tokens: token
metric:
  tokens: Token
  calls: Số lần gọi
  request_tokens: Token yêu cầu
  duration_ms: Thời gian
  file_recall: Độ bao phủ tệp
  file_precision: Độ chính xác tệp
task:
  read_one_function: Đọc một hàm
  find_callers: Tìm nơi gọi
  pre_edit_blast_radius: Ảnh hưởng trước khi sửa
  locate_and_inspect: Định vị và xem xét
status:
  ok: đạt
  wrong: trả lời sai
  unsupported: không hỗ trợ
  error: lỗi
  timeout: quá thời gian
  not_started: chưa chạy
  low_recall: độ bao phủ thấp
  failed: thất bại
  unknown: chưa rõ kết quả
  unchecked: chưa kiểm tra
  not_measured: không đo
  mixed_sources: nguồn số liệu khác nhau
source:
  counted: đếm trực tiếp
  estimated: ước tính
  provider: do nhà cung cấp báo
  typed: nhập tay
unit:
  percent: '{value}%'
  points: '{value} điểm %'
  span: '{low} đến {high}'
  labelled: '{value} ({label})'
  s: '{value} giây'
  ms: '{value} ms'
  us: '{value} µs'
  bytes: '{value} B'
  kib: '{value} KiB'
  mib: '{value} MiB'
  gib: '{value} GiB'
  usd: '{value} USD'
column:
  case: Trường hợp
  arm: Phương án
  baseline: Mốc so sánh
  task: Tác vụ
  metric: Chỉ số
  passed: Đạt
  ratio: Tỷ số
  interval: Khoảng tin cậy 95%
  median: Trung vị
  mean: Trung bình
  geomean: Trung bình nhân
  of_totals: Tỷ số của tổng
  reduction: Mức giảm
  range: Khoảng giá trị
  reason: Lý do
  status: Kết quả
  compared: Đã so sánh
  lost: Thua
  difference: Chênh lệch
  verdict: Kết luận
  total: Tổng
  item: Mục
  value: Giá trị
  against: '{arm} so với {baseline}'
  comparison: Phép so sánh
results:
  ratio: 'Tỷ số là giá trị của mốc so sánh chia cho giá trị của phương án, tính theo từng trường hợp: trên 1× nghĩa là phương án tốn ít hơn.'
  needs: cần {count} trường hợp
  arms: Mỗi con số là trung bình của phương án trên các trường hợp có giá trị, nên các dòng có thể không cùng tập trường hợp.
  cases: '{what} của từng trường hợp. Mở một trường hợp để xem mỗi phương án được hỏi gì và trả lời ra sao.'
  no_limitations: Không phát hiện hạn chế nào từ dữ liệu và tác giả cũng không nêu.
chart:
  ratios: 'Các tỷ số kèm khoảng tin cậy 95% trên trục logarit: {rows}'
  all: Mọi trường hợp
  baseline_wins: ← mốc so sánh tốn ít hơn
  arm_wins: công cụ tốn ít hơn →
  key: Chấm nhỏ là từng trường hợp. Dấu lớn là trung bình nhân, thanh ngang là khoảng tin cậy 95%.
method:
  gate: Các phương án được so sánh theo từng trường hợp. Mức tiết kiệm chỉ được tính khi cả hai bên đều đạt, và con số chính được so với mốc mạnh nhất. Không có gì được chạy lại hay loại bỏ.
  ratio: Con số chính là trung bình nhân của các tỷ số, với khoảng tin cậy 95% theo phân phối t của Student trên logarit của chúng. Cần 6 trường hợp để có khoảng tin cậy.
  corpus: Kho mã
  files: '{count} tệp, {size}'
  corpus_digest: Mã băm kho mã
  cases: Số trường hợp
  repeats: Số lần lặp
  min_recall: Độ bao phủ cần để đạt
  tokenizer: Bộ tách token
  version: Phiên bản {arm}
  commit: Commit
  platform: Nền tảng
  cpus: '{count} CPU'
  run: Lần chạy
  seal: Niêm phong
reproduce:
  run: 'Trong dự án chứa các đặc tả:'
raw:
  csv: Mọi quan sát, dạng CSV
  summary: Các phép so sánh, dạng JSON
  part: 'Bản lưu gốc:'
  specs: 'Đặc tả hiện tại:'
evidence:
  title: Bằng chứng
  back: Quay lại kết quả
  whole: Toàn bộ câu trả lời
  cut: Chỉ hiển thị phần đầu.
  digest: 'Chỉ lưu mã kiểm tra:'
  repeat: Lần lặp
  more: Các bước và lần lặp còn lại nằm trong tệp dữ liệu gốc.
tokens:
  by_task: Theo tác vụ
  spread: Độ phân tán của tỷ số
  head_to_head: So sánh trực tiếp
  common: Trên {count} trường hợp mà mọi phương án đều đạt.
  bill: Toàn bộ chi phí
  bill_text: Lược đồ công cụ và chỉ dẫn của máy chủ tốn token trong mỗi phiên, trước cả lần gọi đầu tiên. Mức tiết kiệm ở đây đã tính cả yêu cầu.
  schema: Token lược đồ
  instructions: Token chỉ dẫn
  tools: Số công cụ
  setup: Thiết lập và lập chỉ mục
  memory: Bộ nhớ đỉnh
  saved: Token tiết kiệm mỗi tác vụ
  break_even: Số tác vụ để hòa vốn
  never: không bao giờ
  calls: Số lần gọi mỗi tác vụ
  requests: Token yêu cầu mỗi tác vụ
  fields: 'Token dùng vào đâu: {arm}'
  anatomy: Các câu trả lời JSON tốn tổng cộng {tokens} token. Riêng phần giá trị chiếm {payload}; còn lại là khóa và cú pháp. JSON rút gọn sẽ tiết kiệm {saved} token ({share}).
  anatomy_compact: Các câu trả lời JSON tốn tổng cộng {tokens} token. Riêng phần giá trị chiếm {payload}; còn lại là khóa và cú pháp. JSON rút gọn không tiết kiệm thêm.
  redundant: '{field} là thừa ở {count} trên {count} mục ({why}); bỏ đi sẽ tiết kiệm {tokens} token ({share}).'
  waste:
    empty: luôn rỗng
    constant: luôn giống nhau
    equal: luôn bằng {sibling}
    prefix: luôn là phần đầu của {sibling}
  redundant_label: thừa
  chart: 'Token theo trường: {rows}'
  method: Mỗi phương án thực hiện từng trường hợp theo các bước dưới đây. Chi phí là số token của mọi thứ được trả về, và câu trả lời được đối chiếu với kỳ vọng của trường hợp đó.
  steps: Các bước
  content: Phần được đếm trong câu trả lời MCP
limitation:
  incomplete: 'Lần chạy chưa hoàn tất: thiếu {count} trên {total} quan sát.'
  corrected: '{count} quan sát đã được thay bằng bản sau; tất cả vẫn còn trong tệp gốc.'
  typed_values: Một số giá trị được nhập tay chứ không phải đo.
  most_excluded: Phần lớn trường hợp ({count} trên {total}) bị loại khi so {arm} với {baseline}, nên con số chỉ phản ánh thiểu số.
  exclusions: '{count} trên {total} trường hợp bị loại khi so {arm} với {baseline}.'
  few_cases: So sánh {arm} với {baseline} chỉ dựa trên {count} trường hợp; dưới {needed} thì chỉ nên xem là gợi ý.
  zero_values: '{count} trường hợp khi so {arm} với {baseline} có giá trị 0: được tính vào tổng nhưng không có tỷ số.'
  mixed_sources: '{arm} và {baseline} lấy giá trị theo cách khác nhau; số trường hợp bị loại vì thế: {count}.'
  conditions_differ: '{arm} và {baseline} không chạy trong cùng điều kiện: khác nhau về {condition}.'
  unchecked: 'Câu trả lời chưa được kiểm tra: không trường hợp nào nêu đáp án đúng, nên một câu trả lời ngắn mà sai vẫn trông như tiết kiệm.'
  some_unchecked: 'Các trường hợp chưa kiểm tra không được tính vào con số nào: {count} trên {total}.'
  duplicate_cases: '{count} trường hợp trùng với trường hợp khác, khiến khoảng tin cậy trông hẹp hơn thực tế.'
  tool_restarted: '{arm} phải khởi động lại {count} lần.'
  repeats_differ: '{arm} trả lời khác nhau giữa các lần lặp ở {count} trường hợp.'
  estimated_tokens: Số token được ước tính từ số ký tự, không phải đếm bằng bộ tách token.
  own_repository: Kho mã là của chính dự án, vốn rất quen thuộc với tác giả công cụ.
  one_language: Kho mã chỉ dùng một ngôn ngữ là {language}; ngôn ngữ khác có thể cho kết quả khác.
  skipped_files: '{count} tệp không được đưa vào kho mã, chẳng hạn liên kết hoặc tệp quá lớn.'
  uncommitted_changes: Dự án có thay đổi chưa commit, nên chỉ riêng commit có thể không tái lập được lần chạy này.
  unlisted_tool: Ở {count} trên {total} quan sát, {arm} gọi một công cụ mà máy chủ không liệt kê; không tác tử nào gọi được như vậy.
  non_text_content: Ở {count} trên {total} quan sát, {arm} gửi nội dung không phải văn bản và phần đó không được đếm.
  weak_baseline: Mọi mốc so sánh đều đọc nguyên cả tệp. Một tác tử cẩn thận sẽ không làm vậy, nên mức tiết kiệm có lẽ bị phóng đại.
  no_baseline: Kế hoạch không có mốc so sánh nên không cho thấy mức tiết kiệm nào.
  uses_expected: '{arm} được cho biết một phần đáp án, điều mà tác tử thật không có.'
  own_tool: '{arm} là công cụ mẫu của chính agentbench, do tác giả của bộ đo viết.'
  inherited_home: '{arm} chạy với thư mục cá nhân của người dùng; thiết lập và bộ nhớ đệm ở đó có thể ảnh hưởng đến kết quả.'
