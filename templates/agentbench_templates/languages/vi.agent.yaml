measure:
  agent: Lượt thử với tác tử
amount:
  exploration_tokens: token khám phá
metric:
  exploration_tokens: Token khám phá
  input_tokens: Token đầu vào
  cached_tokens: Token đọc từ bộ nhớ đệm
  cache_write_tokens: Token ghi vào bộ nhớ đệm
  output_tokens: Token đầu ra
  files_read: Số tệp đã đọc
  files_read_before_edit: Số tệp đọc trước lần sửa đầu
  files_edited: Số tệp đã sửa
  irrelevant_reads: Số tệp đọc thừa
  irrelevant_read_ratio: Tỷ lệ đọc thừa
  recall: Độ bao phủ
  success: Thành công
  index_ms: Lập chỉ mục lần đầu
  incremental_index_ms: Cập nhật chỉ mục
condition:
  model: mô hình
  agent: tác tử
  agent_version: phiên bản tác tử
  code_version: phiên bản mã
  permissions: quyền hạn
  timing: cách đo thời gian
  expected_files: danh sách tệp mong đợi
agent:
  demonstration: Đây là bản minh họa với mô hình theo kịch bản, không chứng minh mức tiết kiệm nào.
  solved_support: 'Tác vụ giải được: {arm} {arm_rate}, {baseline} {baseline_rate}.'
  low_quality: 'Số cặp giữa {arm} và {baseline} bị loại vì chất lượng thấp: {count} trên {total} ({reasons}).'
  success: Tác vụ có được hoàn thành không?
  success_text: Một tác vụ được coi là giải được khi hơn một nửa số lượt thử đã chấm là thành công. Quá thời gian tính là thất bại; lỗi của bộ chạy hoặc nhà cung cấp thì không.
  solved: Tác vụ giải được
  successes: Lượt thử thành công
  unknown: Chưa rõ kết quả
  errors: Lỗi
  paired: Xét từng trường hợp, {arm} thành công nhiều hơn {baseline} ở {wins} và ít hơn ở {losses} trên {total} trường hợp (kiểm định dấu chính xác, p = {p}).
  cost: Chi phí cho một lần thành công
  cost_text: Tính trên mọi lượt thử, kể cả lượt thất bại.
  prices: 'Giá cho {arm}, tính trên một triệu token: đầu vào {input}, từ bộ nhớ đệm {cached}, đầu ra {output}.'
  all_tokens: Tổng token
  tokens_per_success: Token cho mỗi lần thành công
  total_cost: Chi phí
  cached_cost: Trong đó, token từ bộ nhớ đệm
  cost_per_success: Chi phí mỗi lần thành công
  payback: Khi nào chỉ mục hoàn vốn
  saved: Thời gian tiết kiệm ròng mỗi tác vụ
  tasks: Số tác vụ để hoàn vốn
  never: không bao giờ
  both: Cả hai loại bằng chứng
  both_text: Có một kế hoạch truy xuất dùng cùng các trường hợp. Bằng chứng đứng vững khi mức tiết kiệm rõ ràng trên ít nhất một nửa số trường hợp, và độ bao phủ (với truy xuất) hoặc tỷ lệ thành công (với lượt thử) không thấp hơn mốc so sánh.
  both_hold: 'Cả hai loại bằng chứng đều đứng vững với {arm}: truy xuất và lượt thử với tác tử.'
  not_both: 'Với {arm}, không phải cả hai loại bằng chứng đều đứng vững. Truy xuất: {retrieval}. Lượt thử với tác tử: {trials}.'
  holds:
    holds: đứng vững
    fails: kém hơn mốc so sánh
    open: chưa được chứng minh
  missed: Tệp bị bỏ sót
  trials: Từng lượt thử
  repeat: Lần lặp
  not_passed: Các lượt thử không đạt
  reproduce: 'Tự chạy tác tử trên từng tác vụ rồi ghi lại lượt thử:'
  notes: Ghi chú về các lượt thử
  tests: Kiểm thử đạt
  reviewer: Người duyệt chấp nhận
  wrong_relations: Quan hệ sai trong đồ thị của công cụ
  answer:
    passed: có
    failed: không
  replaced: Các lượt thử đã được sửa lại
  chart: '{what} của từng trường hợp, {arm} đặt cạnh {baseline}: {rows}'
  chart_key: '{what} của từng trường hợp. Đường thẳng nối hai trung vị của một cặp được tính; dấu rỗng là lượt thử không đạt.'
  method: Mỗi lượt thử là một tác tử làm một tác vụ. Token khám phá là tổng đầu vào (kể cả bộ nhớ đệm) và đầu ra của các phản hồi trước phản hồi yêu cầu lần sửa thành công đầu tiên. Độ bao phủ là tỷ lệ tệp mong đợi đã được đọc hoặc sửa; tệp đọc thừa là những tệp khác đã được đọc. Một lượt thử đạt khi thành công và đủ độ bao phủ; một phương án đạt một trường hợp khi hơn nửa số lượt thử của nó đạt.
  accept: Lệnh quyết định thành công
  command: Lệnh của {arm}
  conditions: Tác tử và mô hình của {arm}
  origins: Lượt thử của {arm}
  origin:
    launched: '{count} lượt được khởi chạy'
    recorded: '{count} lượt được ghi lại'
    harbor: '{count} lượt nhập từ Harbor'
  labels: Tệp mong đợi
limitation:
  demonstration: 'Mô hình chạy theo kịch bản: đây chỉ là minh họa, các con số không chứng minh mức tiết kiệm nào.'
  labels_unconfirmed: Các tệp mong đợi chưa được xác nhận độc lập.
  order_not_alternated: '{arm} và {baseline} không luân phiên: cùng một bên chạy trước ở {count} trên {total} cặp.'
  tool_not_used: Ở {count} trên {total} lượt thử, {arm} không hề gọi công cụ mà nó phải dùng.
  baseline_used_tool: Ở {count} trên {total} lượt thử, mốc so sánh {arm} đã gọi công cụ đang được đánh giá.
  transcript_gaps: Ở {count} trên {total} lượt thử của {arm}, bản ghi không cho thấy đủ mọi tệp hoặc lệnh gọi.
  no_transcript: '{count} trên {total} lượt thử của {arm} không để lại bản ghi đọc được, nên không rõ chúng đã đọc gì.'
  transcript_reused: 'Số lượt thử dùng lại bản ghi của lượt khác: {count}. Chúng không phải bằng chứng độc lập.'
  unseen_edits: Ở {count} trên {total} lượt thử, {arm} đã sửa những tệp không có trong bản ghi, nên thời điểm sửa lần đầu không chắc chắn.
  reindex_failed: Ở {count} trên {total} lượt thử, {arm} không cập nhật được chỉ mục.
  code_unverified: Thư mục kho mã đã thay đổi khi ghi lại {count} trên {total} lượt thử của {arm}, nên không xác định được chúng bắt đầu từ mã nào.
  expected_typed: Với {count} trên {total} lượt thử của {arm}, các tệp mong đợi được nhập tay về sau chứ không lấy từ trường hợp.
  success_disputed: '{count} trên {total} lượt thử của {arm} được ghi là thành công dù kiểm thử không đạt hoặc người duyệt từ chối.'
  carried_over: '{count} trên {total} lượt thử của {arm} được chuyển từ một lần chạy trước.'
